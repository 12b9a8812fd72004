import { Problem } from "../page/problem.js";
import { readVersion1, writeVersion1 } from "./version-1.js";
import type { Work } from "./work.js";

/** Every version that was ever released. */
const READERS: ReadonlyMap<string, (json: string) => Work> = new Map([["1", readVersion1]]);
const MOST_UNPACKED_BYTES = 2 ** 26;

/** The part of a share link after its `#`: a version, and JSON in zlib's format, whose checksum shows any damage. */
export async function writeLink(work: Work): Promise<string> {
  const bytes = await pump(new Blob([writeVersion1(work)]), new CompressionStream("deflate"));
  const base64 = btoa(
    Array.from(new Uint8Array(await bytes.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export async function readLink(fragment: string): Promise<Work> {
  // A sentence's last mark, or the break of a wrapped line, often comes along when a link is copied.
  const [, version, packed] = /^v(\d{1,4})\.([\w-]*)[.,;:!?)\]]*$/.exec(fragment.replace(/%0A|%0D|%20|\s/gi, "")) ?? [];
  const read = READERS.get(version);
  if (read === undefined && Number(version) > READERS.size) {
    throw new Problem(`This link is of version ${version}, from a newer turnwise than this one. Update to open it.`);
  }
  const damaged = new Problem("This link is damaged, so nothing was opened. It may have been cut short on its way.");
  if (read === undefined) throw damaged;
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return read(await (await pump(new Blob([bytes]), new DecompressionStream("deflate"))).text());
  } catch {
    throw damaged;
  }
}

/** Passes bytes through a stream, and gives up as soon as too many come out. */
async function pump(input: Blob, stream: GenericTransformStream): Promise<Blob> {
  const reader = input.stream().pipeThrough<Uint8Array<ArrayBuffer>>(stream).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_UNPACKED_BYTES; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new Problem("This is too large for a link.");
}
