import type { Move } from "./piece.js";
import { quote } from "./quote.js";

/** Each atom's leaps, as two digits each. R, B and Q slide unless a number follows. */
const ATOMS: Readonly<Record<string, readonly string[]>> = {
  W: ["10"],
  F: ["11"],
  D: ["20"],
  N: ["21"],
  A: ["22"],
  H: ["30"],
  C: ["31"],
  Z: ["32"],
  G: ["33"],
  K: ["10", "11"],
  R: ["10"],
  B: ["11"],
  Q: ["10", "11"],
};

/** The moves of a piece in Betza notation, or a sentence on why the text isn't that. */
export function parseBetza(text: string): Move[] | string {
  const moves: Move[] = [];
  for (const { 1: atom, 2: doubled, 3: digits, index } of text.matchAll(/(.)(\1?)(\d*)/gsu)) {
    if (!Object.hasOwn(ATOMS, atom)) {
      const atoms = Object.keys(ATOMS).join(" ");
      return `Betza notation has the atoms ${atoms}, each doubled or with a range, but no ${quote(atom)} (character ${index + 1}).`;
    }
    const slides = doubled !== "" || "RBQ".includes(atom);
    const range = digits === "" ? (slides ? Infinity : 1) : Number(digits) || Infinity;
    for (const [dx, dy] of ATOMS[atom]) moves.push({ dx: Number(dx), dy: Number(dy), range });
  }
  return moves.length > 0 ? moves : "Betza notation needs at least one atom.";
}
