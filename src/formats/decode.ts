import { TurnwiseError } from "../model/error.js";

/** The text of a file in UTF-8 or UTF-16, without its byte-order mark. */
export function decodeText(data: string | Uint8Array): string {
  if (typeof data === "string") return data.replace(/^\ufeff/, "");
  const text = new TextDecoder(encodingOf(data)).decode(data);
  if (text.includes("\0")) {
    throw new TurnwiseError("BAD_MAP", "The data is of an unknown kind: it isn't text in UTF-8 or UTF-16.");
  }
  return text;
}

/** UTF-16 without a mark shows by its zeros, since the characters of a map are nearly all ASCII. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zero = bytes.subarray(0, 1024).indexOf(0);
  if (zero < 0) return "utf-8";
  return zero % 2 === 1 ? "utf-16le" : "utf-16be";
}
