import { gridOfRows } from "../model/grid.js";
import { readLegend } from "../model/legend.js";
import type { Point } from "../model/point.js";
import { byLine, charactersOf, splitLines } from "../model/rows.js";
import type { MapContent } from "./map.js";

export function readText(text: string): MapContent {
  const lines = splitLines(text);
  const first = lines.findIndex((line) => line !== "");
  const rows = lines.slice(first, lines.findLastIndex((line) => line !== "") + 1);
  const meaning = readLegend({}, { walls: "#@X█", open: ". SGE" });
  const grid = gridOfRows(rows.map(charactersOf), meaning, byLine(first + 1));
  return { grid, starts: findMarks(rows, /S/g), goals: findMarks(rows, /[GE]/g) };
}

function findMarks(rows: readonly string[], mark: RegExp): Point[] {
  return rows.flatMap((row, y) => Array.from(row.matchAll(mark), ({ index }) => ({ x: index, y })));
}
