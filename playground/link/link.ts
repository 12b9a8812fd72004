import { Problem } from "../page/problem.js";
import { readVersion1 } from "./version-1.js";
import { fromVersion1, readVersion2 } from "./version-2/work.js";
import { fromVersion2, readVersion3, writeVersion3 } from "./version-3.js";
import type { Work } from "./work.js";

/** Every version that was ever released. */
const READERS: ReadonlyMap<string, (stored: unknown) => Work> = new Map([
  ["1", (stored) => fromVersion2(fromVersion1(readVersion1(stored)))],
  ["2", (stored) => fromVersion2(readVersion2(stored))],
  ["3", readVersion3],
]);
const MOST_UNPACKED_BYTES = 2 ** 26;

/** The part of a share link after its `#`: a version, and JSON in zlib's format, whose checksum shows any damage. */
export async function writeLink(work: Work): Promise<string> {
  const bytes = await pump(new Blob([writeJson(work)]), new CompressionStream("deflate"));
  const base64 = btoa(
    Array.from(new Uint8Array(await bytes.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""),
  );
  return `v3.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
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
    return read(JSON.parse(await (await pump(new Blob([bytes]), new DecompressionStream("deflate"))).text()));
  } catch {
    throw damaged;
  }
}

/** What a link packs. Unlike a link it is ready at once, which a page that is closing needs. */
export function writeJson(work: Work): string {
  return JSON.stringify(writeVersion3(work), (_, value) =>
    value === Infinity || typeof value === "bigint" ? String(value) : value,
  );
}

/** Whether a kept drawing is JSON, and not a link. */
export function isBare(text: string): boolean {
  return text.startsWith("{");
}

/** Reads a kept drawing, which is a link or a link's bare JSON. Version 1 put no version in its JSON. */
export async function readKept(text: string): Promise<Work> {
  try {
    if (!isBare(text)) return await readLink(text);
    const stored = JSON.parse(text);
    const read = READERS.get(String(stored.version ?? 1));
    if (read !== undefined) return read(stored);
  } catch {
    // Whatever the cause, the words about a link don't fit.
  }
  throw new Problem("A kept drawing can't be opened. It is damaged, or from a newer turnwise than this one.");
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
