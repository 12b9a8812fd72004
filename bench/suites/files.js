// The time and the peak memory of reading each format, and how they grow with the map.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { parseMap } from "../../dist/formats/index.js";
import { intGrid, ldtk, pngFile, postMaze, tmx } from "../../test/support/files.js";
import { dataPath } from "../../test/support/shared-data.js";
import { randomMaze } from "../mazes.js";
import { atMost, BARE_ENV, digits, here, race, runNode, table, times } from "../measure.js";

console.log("\n### turnwise route perfect2k.png, from start to exit\n");
for (const [name, env] of [
  ["This machine's Node settings", process.env],
  ["No Node settings", BARE_ENV],
]) {
  const route = () => runNode([here("../dist/cli/main.cjs"), "route", dataPath("png/perfect2k.png")], "", env);
  assert.match(route().out, /distance 24668,/);
  const [bare, whole] = race(
    12,
    () => runNode(["-e", "0"], "", env).ms,
    () => route().ms,
  );
  atMost(`${name}, ${digits(whole)} ms against ${digits(bare)} ms for node -e 0`, whole / bare, 10);
}

const rows = ({ width, height, walls }, symbols, separator = "") =>
  Array.from({ length: height }, (_, y) =>
    Array.from(walls.subarray(y * width, (y + 1) * width), (wall) => symbols[wall]).join(separator),
  );
const greys = ({ walls }) => walls.map((wall) => (wall ? 0 : 255));
const layer = (maze, data) =>
  tmx(`<layer name="Ground">${data}</layer>`, `width="${maze.width}" height="${maze.height}"`);

const WRITERS = {
  text: (maze) => rows(maze, ".#").join("\n"),
  CSV: (maze) => rows(maze, "01", ",").join("\n"),
  JSON: (maze) => `[[${rows(maze, "01", ",").join("],[")}]]`,
  MovingAI: (maze) => `type octile\nheight ${maze.height}\nwidth ${maze.width}\nmap\n${rows(maze, ".@").join("\n")}`,
  PGM: (maze) => Buffer.concat([Buffer.from(`P5 ${maze.width} ${maze.height} 255\n`), greys(maze)]),
  PNG: (maze) => pngFile(maze, Buffer.from(`\0${rows(maze, "\xff\0").join("\0")}`, "latin1")),
  "Tiled, CSV": (maze) => layer(maze, `<data encoding="csv">${rows(maze, "12", ",").join(",\n")}</data>`),
  "Tiled, hexagons and a legend": (maze) =>
    WRITERS["Tiled, CSV"](maze).replace('"orthogonal"', '"hexagonal" hexsidelength="8"'),
  "Tiled, zlib": (maze) => {
    const packed = deflateSync(Uint32Array.from(maze.walls, (wall) => wall + 1)).toString("base64");
    return layer(maze, `<data encoding="base64" compression="zlib">${packed}</data>`);
  },
  LDtk: (maze) => JSON.stringify(ldtk({ Maze: [intGrid("Walls", rows(maze, "01").join("/"))] })),
  "digits as costs": (maze) => rows(maze, "30").join("\n"),
  // A fence on the west of each cell stands for its wall.
  "posts and walls": (maze) =>
    postMaze(maze, (x, y, side) => side === "north" || x === maze.width || maze.walls[y * maze.width + x] === 1),
};
const OPTIONS = {
  "Tiled, hexagons and a legend": { walls: [2] },
  "digits as costs": { valuesAsCosts: true, walls: [0] },
};

const hasWall = ({ format, grid }, x, y) =>
  format === "maze" ? grid.fencesAt(x, y).includes("west") : grid.costAt(x, y) === Infinity;

/** The processor's time, which a busy machine changes less than the clock's. */
function workOf(call) {
  const before = process.cpuUsage();
  call();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The most memory that a process holds while it reads a file. Its own start is the same for an empty map. */
function peakBytes(file, options) {
  mkdirSync(here("../build"), { recursive: true });
  writeFileSync(here("../build/map"), file);
  return Number(runNode([here("peak-memory.js"), here("../build/map"), JSON.stringify(options)]).out);
}

const mazes = [1000, 3163].map((size) => randomMaze(size, 0.3));
const results = Object.entries(WRITERS).map(([name, write]) => {
  const options = OPTIONS[name] ?? {};
  const files = mazes.map((maze) => Buffer.from(write(maze)));
  for (const [i, { walls, width }] of mazes.entries()) {
    const map = parseMap(files[i], options);
    assert(walls.every((wall, cell) => hasWall(map, cell % width, Math.floor(cell / width)) === (wall === 1)));
  }
  const timer = (file) => () => {
    globalThis.gc();
    return workOf(() => parseMap(file, options));
  };
  const [small, large] = race(8, ...files.map(timer));
  const base = peakBytes(write(randomMaze(30, 0.3)), options);
  const [little, much] = files.map((file) => peakBytes(file, options) - base);
  const row = [name, digits(small), times(large / small), digits(little / 2 ** 20), times(much / little)];
  return { row, time: large / small, memory: much / little };
});
table(
  "Reading 1000 × 1000 cells, and ten times as many",
  ["format", "ms", "growth", "peak MiB", "growth"],
  results.map(({ row }) => row),
);
atMost("Time", Math.max(...results.map(({ time }) => time)), 15);
atMost("Memory", Math.max(...results.map(({ memory }) => memory)), 15);
