import { checkGridSize } from "../../../model/limits.js";
import { quote } from "../../../model/quote.js";
import { splitLines } from "../../../model/rows.js";
import { badMap, type Source } from "../../map.js";
import type { Numbered } from "../numbered-rows.js";
import { isMarkLine, isPostLine } from "./post-line.js";

export type Line = Numbered<string>;

/** Where a maze's posts and cells lie in its text. */
export interface Drawing {
  /** The column of the first posts, from 0. */
  readonly left: number;
  /** The columns from one post to the next. */
  readonly pitch: number;
  readonly width: number;
  /** The lines that hold posts, from the top: one more than the rows. */
  readonly posts: readonly Line[];
  /** For each row, the lines that it is drawn on. */
  readonly rows: readonly (readonly Line[])[];
  /** The lines of nothing but marks that touch the top wall and the bottom one. */
  readonly marksAbove: Line | undefined;
  readonly marksBelow: Line | undefined;
}

export function readDrawing(source: Source): Drawing {
  const posts: Line[] = [];
  const rows: Line[][] = [];
  const { lines, ...marks } = mazeLines(source);
  checkTabs(lines);
  for (const line of lines) {
    if (/^\s*[-o+]|[-+]/.test(line.cells)) {
      posts.push(line);
      rows.push([]);
    } else {
      rows[rows.length - 1].push(line);
    }
  }
  rows.pop();
  checkRows(posts, rows, source);
  const { left, pitch, width } = measure(posts);
  checkGridSize(width, rows.length);
  return { left, pitch, width, posts, rows, ...marks };
}

/** The lines from the top wall to the bottom one, less blank ones and the spaces at their ends. */
function mazeLines(source: Source): { lines: Line[] } & Pick<Drawing, "marksAbove" | "marksBelow"> {
  const lines = withoutBanner(
    splitLines(source.text())
      .map((cells, index) => ({ cells: cells.trimEnd(), line: index + 1 }))
      .filter(({ cells }) => cells !== ""),
  );
  const arePosts = lines.map(({ cells }) => isPostLine(cells));
  const [first, last] = [arePosts.indexOf(true), arePosts.lastIndexOf(true)];
  if (first < 0) throw badMap('The maze has no line of posts, such as "+--+--+" or "o---o---o".');
  const [above, below] = [lines.slice(0, first), lines.slice(last + 1)];
  const isDrawn = ({ cells }: Line): boolean => /^\s*(\||[o+]-)|^[\sSGE]*\|[\s|SGE]*$/.test(cells);
  const stray = above.find(isDrawn) ?? below.find(isDrawn);
  if (stray !== undefined || first === last) {
    const { line } = stray ?? lines[first];
    const side = line < lines[first].line ? "above" : "below";
    throw badMap(`Line ${line} has no whole line of posts ${side} it. The maze may be cut short.`);
  }
  const [marksAbove, marksBelow] = [above.at(-1), below.at(0)].map((line) =>
    line !== undefined && isMarkLine(line.cells) ? line : undefined,
  );
  const note = below.find((line) => line !== marksBelow);
  if (note !== undefined) source.warn(`Line ${note.line}, ${quote(note.cells)}, is below the maze, and was not read.`);
  return { lines: lines.slice(first, last + 1), marksAbove, marksBelow };
}

/** A title may have a frame of posts and walls. Its words tell it from a maze of one cell. */
function withoutBanner(lines: Line[]): Line[] {
  const top = lines.findIndex(({ cells }) => isPostLine(cells));
  const bottom = lines.findIndex(({ cells }, i) => i > top && isPostLine(cells));
  if (bottom < 0 || !/^\s*\+-+\+$/.test(lines[top].cells) || lines[bottom].cells !== lines[top].cells) return lines;
  const hasWords = lines.slice(top + 1, bottom).some(({ cells }) => /[^\s.*|SGE]/.test(cells));
  const rest = lines.slice(bottom + 1);
  return hasWords && rest.length > 0 && isPostLine(rest[0].cells) ? rest : lines;
}

/** Editors differ on a tab's width, so one is harmless only in the indent that all lines share. */
function checkTabs(lines: readonly Line[]): void {
  const left = lines[0].cells.search(/\S/);
  for (const { cells, line } of lines) {
    const column = cells.indexOf("\t", left);
    if (column < 0) continue;
    throw badMap(`The tab at line ${line}, column ${column + 1} hides where the walls after it stand. Use spaces.`);
  }
}

/** Rows of unequal height mean a lost line. A row with no wall at all is a blank line, and so has no height. */
function checkRows(posts: readonly Line[], rows: readonly Line[][], source: Source): void {
  const usual = rows.find((row) => row.length > 0)?.length ?? 0;
  for (const [y, { length }] of rows.entries()) {
    const [above, below] = [posts[y], posts[y + 1]];
    const between = `the posts of lines ${above.line} and ${below.line}`;
    if (length === 0 && below.line === above.line + 1) throw badMap(`A row of cells is missing between ${between}.`);
    if (length === usual) continue;
    if (length > 0) {
      const found = `There are ${length} lines between ${between}, and ${usual} in the first row`;
      throw badMap(`${found}. A line of the maze may be lost.`);
    }
    if (!/\s/.test(above.cells.trim() + below.cells.trim())) {
      throw badMap(
        `The maze ends at line ${above.line}, and another begins at line ${below.line}. Keep one to a file.`,
      );
    }
    source.warn(`Line ${above.line + 1} is blank, and was taken for a row with no walls.`);
  }
}

/** Some generators leave out the posts of a straight wall, so the pitch is what divides all their distances. */
function measure(posts: readonly Line[]): Pick<Drawing, "left" | "pitch" | "width"> {
  const top = posts[0];
  const left = top.cells.search(/\S/);
  let pitch = 0;
  for (const { cells, line } of posts) {
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] !== "+" && cells[column] !== "o") continue;
      pitch = commonDivisor(pitch, Math.abs(column - left));
      if (pitch !== 1 && column >= left) continue;
      throw badMap(`The post at line ${line}, column ${column + 1} is out of step. Posts must be evenly spaced.`);
    }
    if (cells.length !== top.cells.length) {
      const ends = `Line ${line} ends at column ${cells.length}, but line ${top.line} at column ${top.cells.length}`;
      throw badMap(`${ends}. Lines of posts must be equal.`);
    }
  }
  const width = (top.cells.length - 1 - left) / pitch;
  if (Number.isInteger(width)) return { left, pitch, width };
  throw badMap(`Line ${top.line} doesn't end with a post. The maze may be cut short.`);
}

function commonDivisor(a: number, b: number): number {
  return a === 0 ? b : commonDivisor(b % a, a);
}
