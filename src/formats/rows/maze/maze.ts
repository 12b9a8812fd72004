import { bitsOf } from "../../../model/direction.js";
import { Grid, terrainOf } from "../../../model/grid.js";
import { quote } from "../../../model/quote.js";
import { byLine } from "../../../model/rows.js";
import { checkDecoded } from "../../decoding/decode.js";
import { badMap, type MapContent, type Source } from "../../map.js";
import { type Drawing, type Line, readDrawing } from "./drawing.js";
import { endsOf } from "./ends.js";

const [NORTH, EAST, SOUTH, WEST] = /* @__PURE__ */ (["north", "east", "south", "west"] as const).map((side) =>
  bitsOf([side]),
);

const AS_TEXT = "To read each character as a cell, give `walls`.";

/** A maze of posts and thin walls, as micromouse files and maze generators draw it. Each square is a cell. */
export function readMaze(source: Source): MapContent {
  const drawing = readDrawing(source);
  const { width, posts, rows } = drawing;
  if (width * rows.length === 1 && (drawing.pitch > 4 || rows[0].length > 1)) {
    throw badMap(`The drawing is a frame with no posts between its corners, and so a maze of one cell. ${AS_TEXT}`);
  }
  const grid = new Grid(width, rows.length);
  const terrain = terrainOf(grid);
  let above = wallsAcross(posts[0], drawing);
  for (const [y, row] of rows.entries()) {
    const [sides, below] = [wallsDown(row, drawing), wallsAcross(posts[y + 1], drawing)];
    for (let x = 0; x < width; x++) {
      const fences = above[x] * NORTH + sides[x + 1] * EAST + below[x] * SOUTH + sides[x] * WEST;
      terrain.setFences(terrain.cellAt(x, y), fences);
    }
    above = below;
  }
  return { grid, ...endsOf(drawing, grid, source) };
}

/** 1 for each cell that has a wall on this line of posts. */
function wallsAcross(line: Line, drawing: Drawing): Uint8Array {
  const { left, pitch, width, posts } = drawing;
  const isOuter = line === posts[0] || line === posts[posts.length - 1];
  checkCharacters(line, drawing, isOuter ? /[^-\s.*o+|SGE]/ : /[^-\s.*o+|]/);
  const known = new Map<string, number>();
  return new Uint8Array(width).map((_, x) => {
    const column = left + x * pitch + 1;
    const stretch = line.cells.slice(column, column + pitch - 1);
    let wall = known.get(stretch);
    if (wall === undefined) {
      wall = +/^(-+| -+ )$/.test(stretch);
      if (wall === 0 && /[-|]/.test(stretch)) {
        throw badMap(`${quote(stretch)} at line ${line.line}, column ${column + 1} is neither a whole wall nor a gap.`);
      }
      known.set(stretch, wall);
    }
    return wall;
  });
}

/** 1 for each column of posts at which this row has a wall. */
function wallsDown(row: readonly Line[], drawing: Drawing): Uint8Array {
  const { left, pitch, width } = drawing;
  const walls = new Uint8Array(width + 1);
  for (const line of row) {
    checkCharacters(line, drawing, /[^\s.*|SGE]/);
    const fault = (column: number, problem: string): Error =>
      badMap(`The wall at line ${line.line}, column ${column + 1} ${problem}.`);
    for (let column = line.cells.indexOf("|"); column >= 0; column = line.cells.indexOf("|", column + 1)) {
      if ((column - left) % pitch !== 0) throw fault(column, "is not in line with the posts");
    }
    for (let x = 0; x <= width; x++) {
      const wall = +(line.cells[left + x * pitch] === "|");
      if (line !== row[0] && wall !== walls[x]) throw fault(left + x * pitch, "is on only some lines of its row");
      walls[x] = wall;
    }
  }
  return walls;
}

/** Dots and stars are the trail of a solution, and count as spaces. Only marks may stand beside the maze. */
function checkCharacters({ cells, line }: Line, { left, pitch, width }: Drawing, stray: RegExp): void {
  const end = left + width * pitch + 1;
  const [before, after] = [cells.slice(0, left), cells.slice(end)].map((margin) => margin.search(/[^\sSGE]/));
  const outside = before < 0 && after >= 0 ? end + after : before;
  const column = outside >= 0 ? outside : cells.search(stray);
  if (column < 0) return;
  checkDecoded([cells], byLine(line, 1));
  const found = `${quote(String.fromCodePoint(cells.codePointAt(column) as number))} at line ${line}, column ${column + 1}`;
  if (outside >= 0) throw badMap(`${found} is outside the maze.`);
  throw badMap(`${found} has no place in a maze of posts, "-" and "|", whose cells may hold S, G or E. ${AS_TEXT}`);
}
