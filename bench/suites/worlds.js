// Hexagons beside rot.js, and diagonals, fences and links beside the plain grids that they most resemble.
import assert from "node:assert/strict";
import { Path } from "rot-js";
import { definePiece, findRoute, flowTo, Grid } from "../../dist/index.js";
import { isClose } from "../../test/support/rules.js";
import { MAZES, randomNumbers } from "../mazes.js";
import { digits, gridOf, gridOfCosts, ratioRow, sum, table, timeQueries, times } from "../measure.js";
import { costsOf, MAPS, sample } from "../six-maps.js";

const meanTimes = (queries, ...solvers) => timeQueries(queries, ...solvers).map((each) => sum(each) / queries.length);

function openPointsOf(grid, random) {
  return function pick() {
    const point = { x: Math.floor(random() * grid.width), y: Math.floor(random() * grid.height) };
    return grid.costAt(point.x, point.y) < Infinity ? point : pick();
  };
}

/** A flow is found by other code than a route is. */
function check(grid, [{ from, to }], options) {
  const measure = [options.minimize ?? "cost"].flat()[0];
  const value = findRoute(grid, from, to, options)?.[measure] ?? Infinity;
  assert(isClose(flowTo(grid, to, options).valueAt(from.x, from.y), value));
}

function hexagons() {
  const random = randomNumbers(1);
  const grid = Grid.from(512, 512, () => (random() < 0.1 ? Infinity : 1), { layout: "odd-r" });
  const open = Uint8Array.from({ length: 512 * 512 }, (_, i) => grid.costAt(i % 512, i >> 9) === 1);
  const pick = openPointsOf(grid, random);
  const queries = Array.from({ length: 20 }, () => ({ from: pick(), to: pick() }));
  // rot.js counts half cells along a row.
  const doubled = ({ x, y }) => [2 * x + (y & 1), y];
  const passable = (x, y) => x >= 0 && x < 1024 && y >= 0 && open[512 * y + (x >> 1)] === 1;
  const theirs = ({ from, to }) => {
    let cells = 0;
    new Path.AStar(...doubled(to), passable, { topology: 6 }).compute(...doubled(from), () => cells++);
    return cells - 1;
  };
  const ours = ({ from, to }) => findRoute(grid, from, to).cost;
  for (const query of queries) assert.equal(ours(query), theirs(query));
  const [own, peer] = meanTimes(queries, ours, theirs);
  table(
    "Hexagons, 512², a tenth walls: ms a query",
    ["turnwise", "rot.js A*", "ratio"],
    [[digits(own), digits(peer), times(peer / own)]],
  );
}

function diagonals() {
  const rows = [1, 1.5, 2].map((length) => {
    const piece = {
      moves: [
        { dx: 1, dy: 0 },
        { dx: 1, dy: 1, length },
      ],
      corners: "block",
    };
    const options = { piece: definePiece(piece) };
    const ratios = MAPS.map((map) => {
      const [grid, queries] = [gridOfCosts(costsOf(map)), sample(map)];
      check(grid, queries.slice(-1), options);
      const [priced, plain] = meanTimes(
        queries,
        ...[options, { piece: "8-way" }].map(
          (each) =>
            ({ from, to }) =>
              findRoute(grid, from, to, each),
        ),
      );
      return priced / plain;
    });
    return ratioRow(length, ratios);
  });
  table("A priced diagonal: the time, against ordinary 8-way", ["length", "mean", ...MAPS], rows);
}

function fences() {
  const drawn = gridOf(MAZES.perfect(1023));
  const fenced = new Grid(512, 512);
  for (let y = 0; y < 512; y++) {
    for (let x = 0; x < 512; x++) {
      fenced.setFence(x, y, "east", drawn.costAt(2 * x + 1, 2 * y) === Infinity);
      fenced.setFence(x, y, "south", drawn.costAt(2 * x, 2 * y + 1) === Infinity);
    }
  }
  const pick = openPointsOf(fenced, randomNumbers(2));
  const queries = Array.from({ length: 10 }, () => ({ from: pick(), to: pick() }));
  const twice = ({ x, y }) => ({ x: 2 * x, y: 2 * y });
  const questions = {
    "4-way": {},
    "turnCost 3": { turnCost: 3 },
    "fewest turns": { minimize: "turns" },
    "8-way": { piece: "8-way" },
    "cost, then turns": { minimize: ["cost", "turns"] },
  };
  const rows = Object.entries(questions).map(([name, options]) => {
    const solvers = [
      ({ from, to }) => findRoute(fenced, from, to, options),
      ({ from, to }) => findRoute(drawn, twice(from), twice(to), options),
    ];
    for (const query of queries) assert.equal(2 * solvers[0](query).distance, solvers[1](query).distance);
    const [ours, walls] = meanTimes(queries, ...solvers);
    return [name, digits(ours), digits(walls), times(ours / walls)];
  });
  table(
    "A perfect maze of 512²: ms a query",
    ["question", "fences", "wall cells, at twice the size", "the time"],
    rows,
  );
}

const LINKS = {
  "10 at cost 5": (grid, pick) => Array.from({ length: 10 }, () => grid.setLink(pick(), pick(), 5)),
  "10 free": (grid, pick) => Array.from({ length: 10 }, () => grid.setLink(pick(), pick(), 0)),
  "100 at cost 5": (grid, pick) => Array.from({ length: 100 }, () => grid.setLink(pick(), pick(), 5)),
  "10,000 free": (grid, pick) => Array.from({ length: 10_000 }, () => grid.setLink(pick(), pick(), 0)),
  "edges that wrap": (grid) => {
    const [right, bottom] = [grid.width - 1, grid.height - 1];
    const pairs = [
      ...Array.from({ length: grid.height }, (_, y) => [
        { x: 0, y },
        { x: right, y },
      ]),
      ...Array.from({ length: grid.width }, (_, x) => [
        { x, y: 0 },
        { x, y: bottom },
      ]),
    ];
    for (const [one, other] of pairs)
      for (const ends of [
        [one, other],
        [other, one],
      ])
        grid.setLink(...ends, 1);
  },
};
const piece = "8-way";
const LINKED = [
  ["4-way", {}, "10 at cost 5"],
  ...Object.keys(LINKS).map((links) => ["8-way", { piece }, links]),
  ["4-way, terrain", {}, "10 at cost 5", 16],
  ["4-way, turnCost 3", { turnCost: 3 }, "10 at cost 5"],
  ["8-way, turnCost 1", { piece, turnCost: 1 }, "10 at cost 5"],
  ["4-way, fewest turns", { minimize: "turns" }, "10 at cost 5"],
  ["knight's moves", { piece: "knight", minimize: "moves" }, "10 at cost 5"],
];

function links() {
  const rows = LINKED.map(([name, options, kind, patch]) => {
    const ratios = MAPS.map((map) => {
      const costs = costsOf(map, patch);
      const [linked, plain, queries] = [gridOfCosts(costs), gridOfCosts(costs), sample(map, 10)];
      LINKS[kind](linked, openPointsOf(linked, randomNumbers(3)));
      check(linked, queries.slice(-1), options);
      const [withLinks, without] = meanTimes(
        queries,
        ...[linked, plain].map(
          (grid) =>
            ({ from, to }) =>
              findRoute(grid, from, to, options),
        ),
      );
      return withLinks / without;
    });
    return [name, ...ratioRow(kind, ratios)];
  });
  table("Links: the time, against the same map without them", ["question", "links", "mean", ...MAPS], rows);
}

const PARTS = { hexagons, diagonals, fences, links };
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) PARTS[part]();
