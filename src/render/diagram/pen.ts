import { bow, GLYPHS } from "../shapes/lettering.js";
import type { Line } from "../shapes/picture.js";
import { ACCENTS, STROKES, TWINS } from "./alphabet.js";
import { FONT_SIZE, widthOf } from "./text.js";

/** The alphabet's unit, in the diagram's. */
const UNIT = 0.068 * FONT_SIZE;
const LETTER_GAP = 2.3;
const SPACE = 3.6;
const SMALL_TOP = 2.8;
/** Stands for a character that the alphabet lacks. */
const UNKNOWN = "0,1 6,1 6,10 0,10 0,1";

/** A letter's strokes with their left edge at 0, and how far on the next letter starts. */
interface Type {
  readonly strokes: readonly Line[];
  readonly advance: number;
}

const parsed: Map<string, Line[]> = new Map();
const plainTypes: Map<string, Type> = new Map();

export const PEN_WIDTH: number = 1.2 * UNIT;

/**
 * The strokes of a row of text about its centre, no wider than the room that `wrap` gave it.
 * A point within `step` of the one before is left out.
 */
export function write(text: string, x: number, y: number, step: number = 0): number[][] {
  const letters = lettersOf(text).map(([letter, accents]) => typeFor(letter, accents));
  const length = letters.reduce((sum, { advance }) => sum + advance, 0);
  const across = Math.min(UNIT, widthOf(text) / length);
  const written: number[][] = [];
  let left = -(length - LETTER_GAP) / 2;
  for (const { strokes, advance } of letters) {
    for (const stroke of strokes) {
      const line: number[] = [];
      for (let i = 0; i < stroke.length; i += 2) {
        const pointX = x + (left + stroke[i]) * across;
        const pointY = y + (stroke[i + 1] - 5.2) * UNIT;
        const end = line.length;
        const isInner = i > 0 && i < stroke.length - 2;
        if (isInner && (pointX - line[end - 2]) ** 2 + (pointY - line[end - 1]) ** 2 < step * step) continue;
        line.push(pointX, pointY);
      }
      written.push(line);
    }
    left += advance;
  }
  return written;
}

function typeFor(letter: string, accents: string): Type {
  if (letter === " ") return { strokes: [], advance: SPACE };
  const known = accents === "" ? plainTypes.get(letter) : undefined;
  if (known) return known;
  const own = glyphOf(accents && letter === "i" ? "ı" : letter);
  const glyph = own ?? parse(UNKNOWN);
  const [xs, ys] = [0, 1].map((axis) => glyph.flat().filter((_, i) => i % 2 === axis));
  const [least, most] = [Math.min(...xs), Math.max(...xs)];
  const strokes = moved(glyph, -least, 0);
  for (const accent of accents) {
    const mark = parse(ACCENTS[accent] ?? "");
    strokes.push(...moved(mark, (most - least) / 2, mark[0][1] > 5 ? 0 : Math.min(...ys) - 1.7));
  }
  const type = { strokes, advance: most - least + LETTER_GAP };
  if (own && accents === "") plainTypes.set(letter, type);
  return type;
}

/** The characters of a text that `write` draws as empty boxes. */
export function unwritable(text: string): string[] {
  return lettersOf(text).flatMap(([letter]) => (letter === " " || glyphOf(letter) ? [] : letter.normalize()));
}

/** Each letter with its accents. Controls, which an SVG doesn't show either, are left out. */
function lettersOf(text: string): [letter: string, accents: string][] {
  if (/^[ -~]*$/.test(text)) return text.split("").map((letter) => [letter, ""]);
  const plain = Array.from(text.normalize("NFKD").replace(/[\p{Cc}\p{Cf}]/gu, ""), twinOf).join("");
  return Array.from(plain.matchAll(/(\P{M})(\p{M}*)/gu), ([, letter, accents]) => [letter, accents]);
}

function twinOf(character: string): string {
  if (character <= "~") return character;
  return (
    TWINS.split(" ")
      .find((pair) => pair[0] === character)
      ?.slice(1) ?? character
  );
}

/** A small letter with no strokes of its own is its capital, made small. */
function glyphOf(letter: string): readonly Line[] | undefined {
  if (/\d/.test(letter)) return GLYPHS[letter];
  if (Object.hasOwn(STROKES, letter)) return parse(STROKES[letter]);
  const capital = STROKES[twinOf(letter.toUpperCase())];
  const shrunk = (v: number, i: number): number => (i % 2 ? SMALL_TOP + v * (1 - SMALL_TOP / 10) : 0.78 * v);
  return capital === undefined ? undefined : parse(capital).map((line) => line.map(shrunk));
}

function parse(strokes: string): readonly Line[] {
  if (!parsed.has(strokes)) parsed.set(strokes, linesOf(strokes));
  return parsed.get(strokes) as Line[];
}

function linesOf(strokes: string): Line[] {
  return strokes.split("|").map((stroke) =>
    stroke
      .split(" ")
      .filter(Boolean)
      .flatMap((item) => {
        const numbers = item.split(",").map(Number);
        return numbers.length === 2 ? numbers : bow(...(numbers as Parameters<typeof bow>));
      }),
  );
}

function moved(lines: readonly Line[], dx: number, dy: number): Line[] {
  return lines.map((line) => line.map((v, i) => v + (i % 2 ? dy : dx)));
}
