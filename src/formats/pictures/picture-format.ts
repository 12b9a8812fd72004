import { refuseBinary } from "../decoding/other-kinds.js";
import type { Source } from "../map.js";

/** The format of a picture, by its signature. */
export function pictureFormat(source: Source): "png" | "pgm" | undefined {
  const start = String.fromCharCode(...source.bytes(32));
  if (start.startsWith("\x89PNG") || start.startsWith("ï¿½PNG")) return "png";
  if (/^(ï»¿)?\s*P[25]\s*[\s#]/.test(start)) return "pgm";
  refuseBinary(start);
  return undefined;
}
