import { bitsOf } from "../../../model/direction.js";
import { type Grid, terrainOf } from "../../../model/grid.js";
import type { Point } from "../../../model/point.js";
import { quote } from "../../../model/quote.js";
import { badMap, type Source } from "../../map.js";
import type { Drawing, Line } from "./drawing.js";

type Side = "north" | "east" | "south" | "west";

/** A gap in the outer wall, and the cell behind it. */
interface Gap extends Point {
  readonly side: Side;
}

interface Mark extends Point {
  readonly isStart: boolean;
}

/** A maze's starts and goals: its marks, and for those that it lacks, its only two gaps. */
export function endsOf(drawing: Drawing, grid: Grid, source: Source): { starts: Point[]; goals: Point[] } {
  const gaps = gapsOf(grid);
  const atBottom = gaps.filter(({ side }) => side === "south").length;
  if (atBottom > 2 && gaps.length - atBottom < 2) {
    const { line } = drawing.posts[grid.height];
    source.warn(`The bottom wall, at line ${line}, has ${atBottom} gaps. The maze may be cut short.`);
  }
  const marks = marksOf(drawing, grid, source);
  if (gaps.length === 2) marks.push(...impliedBy(gaps, marks));
  return {
    starts: cellsOf(marks.filter(({ isStart }) => isStart)),
    goals: cellsOf(marks.filter(({ isStart }) => !isStart)),
  };
}

/** Of two gaps the upper is the start, unless the only mark is at one of them. The other is then the other end. */
function impliedBy(gaps: readonly Gap[], marks: readonly Mark[]): Mark[] {
  if (marks.length === 0) return gaps.map(({ x, y }, i) => ({ x, y, isStart: i === 0 }));
  const others = gaps.filter((gap) => rowByRow(gap, marks[0]) !== 0);
  return marks.length === 1 && others.length === 1 ? [{ ...others[0], isStart: !marks[0].isStart }] : [];
}

/** A mark in a gap of the outer wall, or just outside one, belongs to the cell behind it. */
function marksOf(drawing: Drawing, grid: Grid, source: Source): Mark[] {
  const { left, pitch, width, posts, rows, marksAbove, marksBelow } = drawing;
  const marks: Mark[] = [];
  const read = ({ cells, line }: Line, y: number, beyond?: Side): void => {
    for (const { 0: letter, index } of cells.matchAll(/[SGE]/g)) {
      const place = `The mark at line ${line}, column ${index + 1}`;
      const across = (index - left) / pitch;
      const x = Math.max(0, Math.min(Math.floor(across), width - 1));
      const side = beyond ?? (across < 0 ? "west" : across > width ? "east" : undefined);
      if (side !== undefined && !isOpen(grid, { x, y, side })) {
        // Above or below, a lone letter may be a title or a note.
        if (beyond === undefined)
          throw badMap(`${quote(letter)} at line ${line}, column ${index + 1} is outside the maze, at no gap.`);
        source.warn(`${place} is outside the maze and at no gap, and was not read.`);
      } else if (Number.isInteger(across) && across > 0 && across < width) {
        throw badMap(`${place} is between two cells. Move it into one.`);
      } else {
        marks.push({ x, y, isStart: letter === "S" });
      }
    }
  };
  const bottom = rows.length - 1;
  if (marksAbove !== undefined) read(marksAbove, 0, "north");
  read(posts[0], 0);
  for (const [y, row] of rows.entries()) for (const line of row) read(line, y);
  read(posts[bottom + 1], bottom);
  if (marksBelow !== undefined) read(marksBelow, bottom, "south");
  return marks;
}

/** Row by row. */
function gapsOf(grid: Grid): Gap[] {
  const gaps: Gap[] = [];
  const look = (gap: Gap): void => {
    if (isOpen(grid, gap)) gaps.push(gap);
  };
  for (let x = 0; x < grid.width; x++) {
    look({ x, y: 0, side: "north" });
    look({ x, y: grid.height - 1, side: "south" });
  }
  for (let y = 0; y < grid.height; y++) {
    look({ x: 0, y, side: "west" });
    look({ x: grid.width - 1, y, side: "east" });
  }
  return gaps.sort(rowByRow);
}

function isOpen(grid: Grid, { x, y, side }: Gap): boolean {
  const terrain = terrainOf(grid);
  return (terrain.fencesOf(terrain.cellAt(x, y)) & bitsOf([side])) === 0;
}

/** Each cell once, row by row. */
function cellsOf(points: readonly Point[]): Point[] {
  const cells = points.map(({ x, y }) => ({ x, y })).sort(rowByRow);
  return cells.filter((cell, i) => i === 0 || rowByRow(cells[i - 1], cell) !== 0);
}

function rowByRow(a: Point, b: Point): number {
  return a.y - b.y || a.x - b.x;
}
