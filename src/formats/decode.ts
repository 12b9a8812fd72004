import { printable } from "../model/quote.js";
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
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1] ?? (/end of/i.test(message) ? text.length : undefined);
    if (position === undefined) throw badMap(`The JSON is not valid: ${printable(message)}.`);
    const lines = text.slice(0, Number(position)).split("\n");
    const fault = Number(position) >= text.trimEnd().length ? "is cut short" : "is not valid";
    throw badMap(`The JSON ${fault} at line ${lines.length}, column ${lines[lines.length - 1].length + 1}.`);
  }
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
