import { TurnwiseError } from "../model/error.js";
import type { Point } from "../model/point.js";
import { quote } from "../model/quote.js";

export function parseBigPoint(text: string, flag: string): { x: bigint; y: bigint } {
  const match = /^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(text);
  if (match !== null) return { x: BigInt(match[1]), y: BigInt(match[2]) };
  throw new TurnwiseError("BAD_POINT", `${flag} can't be ${quote(text)}. Give two whole numbers as X,Y, such as 3,0.`);
}

export function parsePoint(text: string, flag: string): Point {
  const { x, y } = parseBigPoint(text, flag);
  return { x: Number(x), y: Number(y) };
}
