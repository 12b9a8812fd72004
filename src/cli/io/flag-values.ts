import { definePiece } from "../../model/define-piece.js";
import { TurnwiseError } from "../../model/error.js";
import { badPiece, type Piece, type PieceDefinition } from "../../model/piece.js";
import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";

export function parseBigPoint(text: string, flag: string): { x: bigint; y: bigint } {
  const match = /^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/.exec(text);
  if (match !== null) return { x: BigInt(match[1]), y: BigInt(match[2]) };
  throw new TurnwiseError("BAD_POINT", `${flag} can't be ${quote(text)}. Give two whole numbers as X,Y, such as 3,0.`);
}

/** Past 2^53 it rounds, which leaves the point outside any grid all the same. */
export function parsePoint(text: string, flag: string): Point {
  const { x, y } = parseBigPoint(text, flag);
  return { x: Number(x), y: Number(y) };
}

export function parseLength(text: string, flag: string): number {
  return parseNumber(text, flag, "a number such as 1.5, with no unit");
}

export function parseNumber(text: string, flag: string, right: string = "a number such as 3, 0.5 or Infinity"): number {
  if (/^\s*inf(inity)?\s*$/i.test(text)) return Infinity;
  if (/^\s*[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?\s*$/i.test(text)) return Number(text);
  throw badFlag(flag, text, right);
}

export function parseOptionalNumber(text: string | undefined, flag: string): number | undefined {
  return text === undefined ? undefined : parseNumber(text, flag);
}

/** A list such as "45=1,90=3", as keys and numbers. */
export function parsePairs(text: string, flag: string, example: string): [string, number][] {
  return text.split(",").map((pair) => {
    const split = pair.lastIndexOf("=");
    if (split < 1) throw badFlag(flag, text, `pairs such as ${example}`);
    return [pair.slice(0, split), parseNumber(pair.slice(split + 1), flag)];
  });
}

/** A name, Betza notation, or a definition in JSON, where a slide's range is "Infinity". */
export function parsePiece(text: string): Piece {
  if (!text.trimStart().startsWith("{")) return definePiece(text);
  let definition: PieceDefinition;
  try {
    definition = JSON.parse(text, (_, value) => (value === "Infinity" ? Infinity : value));
  } catch {
    throw badPiece(
      `--piece ${quote(text)} is not valid JSON. An example: {"moves":[{"dx":0,"dy":-1}],"symmetric":false}`,
    );
  }
  return definePiece(definition);
}

export function badFlag(flag: string, text: string, right: string): TurnwiseError {
  return new TurnwiseError("BAD_OPTION", `${flag} can't be ${quote(text)}. Give ${right}.`);
}
