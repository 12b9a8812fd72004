import type { TurnwiseError } from "../model/error.js";
import { printable } from "../model/quote.js";
import { splitLines } from "../model/rows.js";
import { badMap } from "./map.js";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, without its byte-order mark. */
export function decodeText(data: string | Uint8Array): string {
  const text = typeof data === "string" ? data : decodeBytes(data);
  if (text.includes("\0")) throw badMap("The data is of an unknown kind: it is neither text, a PNG nor a PGM.");
  return text.replace(/^\ufeff+/, "");
}

/** Whether text begins as a JSON array of rows does. */
export function isJsonArray(text: string): boolean {
  return /^\s*\[\s*["[\]\d-]/.test(text);
}

/** A fault is `BAD_MAP`, with its line and column where the engine gives a position. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const slip = fenceFault(text.trim()) ?? slipIn(text);
    if (slip !== undefined) throw slip;
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1] ?? (/end of/i.test(message) ? text.length : undefined);
    if (position === undefined) throw badMap(`The JSON is not valid: ${printable(message)}.`);
    const lines = splitLines(text.slice(0, Number(position)));
    const fault = Number(position) >= text.trimEnd().length ? "is cut short" : "is not valid";
    throw badMap(`The JSON ${fault} at line ${lines.length}, column ${lines[lines.length - 1].length + 1}.`);
  }
}

/** The refusal of trimmed text that was copied with the fence of a Markdown code block. */
export function fenceFault(text: string): TurnwiseError | undefined {
  if (!/^```+[\w-]*[ \t]*[\r\n]/m.test(text.slice(0, 4096)) || !/^[ \t]*```+[ \t]*$/m.test(text.slice(-4096))) {
    return undefined;
  }
  return badMap(
    "The map is inside a Markdown code fence. Remove the lines of backticks, and all that is outside them.",
  );
}

/** What people write into JSON by hand, and engines report only as a stray character. */
function slipIn(text: string): TurnwiseError | undefined {
  const lineOf = (index: number): number => splitLines(text.slice(0, index)).length;
  const start = text.search(/^[ \t]*[{[]/m);
  if (start > 0 && /^\s*[^\s/]/.test(text.slice(0, start))) {
    return badMap(`The JSON begins at line ${lineOf(start)}, under other text. Remove what is above it.`);
  }
  // Strings are matched only to be stepped over.
  for (const { 0: found, index } of text.matchAll(/"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,999}"?|\/[/*]|,\s*[}\]]/g)) {
    if (found[0] === '"') continue;
    const slip = found[0] === "/" ? `a ${found} comment` : "a comma after its last item";
    return badMap(`The JSON has ${slip} at line ${lineOf(index)}, which JSON doesn't allow. Remove it.`);
  }
  return undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    if (encoding === "utf-8") return new TextDecoder("windows-1252").decode(bytes);
    throw badMap("The data is of an unknown kind, or is UTF-16 text that is cut short.");
  }
}

/** UTF-16 without a mark shows by its zeros, since the characters of a map are nearly all ASCII. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zero = bytes.subarray(0, 1024).indexOf(0);
  if (zero < 0) return "utf-8";
  return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}
