import type { Rect } from "../../connectors/rect.js";
import type { Point } from "../../model/point.js";

export const FONT_SIZE: number = 14;
export const LINE_HEIGHT: number = 17;
/** The room that a box or a label leaves beside its text, on both sides together. */
export const PADDING: number = 6;

/** A row of text, by its centre. */
export interface Row extends Point {
  readonly text: string;
}

/** By the first pattern that a character matches, about what the widest of the usual sans-serif fonts gives it. */
const EMS: readonly (readonly [RegExp, number])[] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/[ijlI.,:;'!| ‘’]/, 0.32],
  [/[tfr()[\]/\\-]/, 0.4],
  [/[MWmw@%]/, 0.98],
  [/[A-Z&#+<=>^~]/, 0.76],
  [/[cszkvxy]/, 0.57],
  [/[ -~]/, 0.635],
  [/[ÆŒæœЖШЩЫЮФМ]/, 1.1],
  [/[\p{Lu}жшщыюфмω]/u, 0.85],
  [/[\u00df-\u052f]/, 0.65],
  [/\p{Extended_Pictographic}/u, 1.3],
];

const asciiEms: number[] = [];

/** A generous guess at a text's width, since an SVG can't wrap text itself. */
export function widthOf(text: string): number {
  let ems = 0;
  for (const character of text) {
    const code = character.charCodeAt(0);
    if (code < 128) asciiEms[code] ??= emsOf(character);
    ems += code < 128 ? asciiEms[code] : emsOf(character);
  }
  return ems * FONT_SIZE;
}

function emsOf(character: string): number {
  return EMS.find(([pattern]) => pattern.test(character))?.[1] ?? 1.05;
}

/**
 * Breaks a text into at most `most` rows of at most `width`, at spaces where it can. Where it is too long its blank
 * rows go first, and then an ellipsis marks the cut. There are no rows where not even that fits.
 */
export function wrap(text: string, width: number, most: number): string[] {
  if (width < widthOf("…")) return [];
  // Most texts are one tidy row.
  if (!/^$|^ | $| {2}|[^\S ]/.test(text) && widthOf(text) <= width) return [text];
  const paragraphs = text
    .trim()
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim());
  const spaced = rowsOf(paragraphs, width, most);
  const rows = spaced.length <= most ? spaced : rowsOf(paragraphs.filter(Boolean), width, most);
  if (rows.length <= most) return rows;
  const last = [...rows[most - 1]];
  for (let over = widthOf(`${rows[most - 1]}…`) - width; over > 0 && last.length > 0; )
    over -= widthOf(last.pop() as string);
  return [...rows.slice(0, most - 1), `${last.join("").trimEnd()}…`];
}

/** Rows one under another, about a centre. */
export function rowsAbout(texts: readonly string[], x: number, y: number): Row[] {
  return texts
    .map((text, i) => ({ text, x, y: y + (i - (texts.length - 1) / 2) * LINE_HEIGHT }))
    .filter(({ text }) => text !== "");
}

export function rowRect({ text, x, y }: Row): Rect {
  const [across, down] = [widthOf(text) / 2, LINE_HEIGHT / 2];
  return [x - across, y - down, x + across, y + down];
}

/** It stops soon after `most` rows. */
function rowsOf(paragraphs: readonly string[], width: number, most: number): string[] {
  const rows: string[] = [];
  for (const paragraph of paragraphs) {
    let [row, used] = ["", 0];
    for (const character of paragraph) {
      const more = widthOf(character);
      while (row !== "" && character !== " " && more > 0 && used + more > width) {
        const space = row.lastIndexOf(" ");
        if (rows.push(space < 0 ? row : row.slice(0, space)) > most) return rows;
        row = space < 0 ? "" : row.slice(space + 1);
        used = widthOf(row);
      }
      row += character;
      used += more;
    }
    if (rows.push(row) > most) break;
  }
  return rows;
}
