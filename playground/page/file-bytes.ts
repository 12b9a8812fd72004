import { Problem } from "./problem.js";

const MOST_BYTES = 2 ** 28;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MOST_BYTES) throw new Problem(`${file.name} is past the limit of 256 MiB.`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Problem(`${file.name} can't be read. If it has changed, open it again. For a folder, drop its files.`);
  }
}
