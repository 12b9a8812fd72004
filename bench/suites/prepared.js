// A planner beside findRoute and l1-path-finder: queries, what preparing costs, and how it stands up to edits.
import assert from "node:assert/strict";
import { findRoute, prepare } from "../../dist/index.js";
import { randomNumbers } from "../mazes.js";
import {
  atLeast,
  bytesHeld,
  digits,
  geometricMean,
  gridOfCosts,
  milliseconds,
  ratioRow,
  sum,
  table,
  timeQueries,
  times,
} from "../measure.js";
import { l1 } from "../peers.js";
import { costOf } from "../reference.js";
import { costsOf, MAPS, sample } from "../six-maps.js";

const KINDS = {
  "4-way": { options: {} },
  "8-way": { options: { piece: "8-way" } },
  "4-way, turnCost 3": { options: { turnCost: 3 } },
  "8-way, turnCost 1": { options: { piece: "8-way", turnCost: 1 } },
  "4-way, terrain": { options: {}, patch: 16 },
};
const EDITS = 4000;
const CALLS_TO_CATCH_UP = 200;

const header = (first) => [first, "mean", ...MAPS];
const sameCost = (a, b) => assert(a === null ? b === null : Math.abs(a.cost - b.cost) <= 1e-9 * a.cost);

/** The times of findRoute and of a planner, for each query, with the answers checked. */
function versus(grid, options, queries) {
  const planner = prepare(grid, options);
  const plain = ({ from, to, more }) => findRoute(grid, from, to, more ? { ...options, ...more } : options);
  const prepared = ({ from, to, more }) => planner.findRoute(from, to, more);
  for (const query of queries) sameCost(plain(query), prepared(query));
  return timeQueries(queries, plain, prepared);
}

function cellsOf(costs, isWanted) {
  return costs.flatMap((line, y) => line.flatMap((cost, x) => (isWanted(cost) ? [{ x, y }] : [])));
}

function pickerOf(cells, random) {
  return () => cells[Math.floor(random() * cells.length)];
}

function queriesAndBuilds() {
  const rows = MAPS.map((map) => {
    const costs = costsOf(map);
    const [grid, queries] = [gridOfCosts(costs), sample(map)];
    const [{ from, to }] = queries;
    const builders = [() => prepare(grid), () => l1(costs)];
    const built = [];
    const builds = builders.map((build) => milliseconds(() => built.push(build())));
    const bytes = builders.map((build) => bytesHeld(build) / (grid.width * grid.height));
    const [planner, peer] = built;
    for (const query of queries) {
      const theirs = costOf(costs, peer.corners(peer.solve(query.from, query.to)));
      assert(planner.findRoute(query.from, query.to).cost <= theirs);
    }
    const [ours, theirs] = timeQueries(
      queries,
      (query) => planner.findRoute(query.from, query.to),
      (query) => peer.solve(query.from, query.to),
    ).map((each) => sum(each) / queries.length);
    const pick = pickerOf(cellsOf(costs, Number.isFinite), randomNumbers(1));
    const edits = Array.from({ length: 500 }, pick).filter(({ x, y }) => x !== from.x && x !== to.x && y > 0);
    const editing = milliseconds(() => {
      for (const { x, y } of edits) {
        grid.setCost(x, y, Infinity);
        planner.findRoute(from, from);
      }
    });
    const pair = (values) => values.map(digits).join(" / ");
    const cells = [map, pair([ours, theirs]), times(theirs / ours), pair(builds), pair(bytes)];
    return { ratio: theirs / ours, cells: [...cells, pair([editing / edits.length, builds[1]])] };
  });
  const columns = ["map", "query, ms", "ratio", "build, ms", "bytes a cell", "a new wall, ms"];
  table(
    "4-way: a planner / l1-path-finder",
    columns,
    rows.map(({ cells }) => cells),
  );
  const ratios = rows.map(({ ratio }) => ratio);
  atLeast("Against l1-path-finder, on the mean", geometricMean(ratios), 3);
  atLeast("On the worst map", Math.min(...ratios), 1);
}

function kinds() {
  const rows = Object.entries(KINDS).map(([name, { options, patch }]) => {
    const results = MAPS.map((map) => {
      const grid = gridOfCosts(costsOf(map, patch));
      const [plain, prepared] = versus(grid, options, sample(map));
      const saved = (sum(plain) - sum(prepared)) / plain.length;
      const worst = Math.min(...plain.map((ms, i) => ms / prepared[i]));
      return { ratio: sum(plain) / sum(prepared), worst, pays: milliseconds(() => prepare(grid, options)) / saved };
    });
    const pays = results.map((result) => result.pays).sort((a, b) => a - b);
    const worst = times(Math.min(...results.map((result) => result.worst)));
    return [
      ...ratioRow(
        name,
        results.map(({ ratio }) => ratio),
      ),
      worst,
      `${digits(pays[0])} to ${digits(pays[5])}`,
    ];
  });
  table("A planner, in times findRoute", [...header("question"), "worst query", "queries to pay back"], rows);
}

const FEATURES = {
  "a cell in 100 is one-way": ({ grid, pick }) => {
    for (let left = (grid.width * grid.height) / 100; left > 0; left--) {
      const { x, y } = pick();
      grid.setExits(x, y, ["north", "east", "south"]);
    }
  },
  "a wall parts the map in two": ({ grid }) => {
    for (let x = 0; x < grid.width; x++) grid.setCost(x, grid.height >> 1, Infinity);
  },
  "size 2": ({ options }) => Object.assign(options, { size: 2 }),
  "20 points to avoid": ({ queries, pick }) => {
    for (const query of queries) query.more = { avoid: Array.from({ length: 20 }, pick) };
  },
  "5 goals": ({ queries, pick }) => {
    for (const query of queries) query.to = Array.from({ length: 5 }, pick);
  },
};

function features() {
  const rows = Object.entries(FEATURES).map(([name, apply]) => {
    const ratios = MAPS.map((map) => {
      const costs = costsOf(map);
      const [grid, options, queries] = [gridOfCosts(costs), { piece: "8-way" }, sample(map)];
      apply({ grid, options, queries, pick: pickerOf(cellsOf(costs, Number.isFinite), randomNumbers(2)) });
      const fits = ({ from }) => findRoute(grid, from, from, { ...options, openEnds: "start" }) !== null;
      const [plain, prepared] = versus(grid, options, queries.filter(fits));
      return sum(plain) / sum(prepared);
    });
    return ratioRow(name, ratios);
  });
  table("8-way with more in play, in times findRoute", header("with"), rows);
}

/** Each takes the map and gives the next edit, as a cell and its new cost. */
const EDITORS = {
  "a random cell is flipped": (costs, random) => {
    const pick = pickerOf(
      cellsOf(costs, () => true),
      random,
    );
    return (grid, cell = pick()) => [cell, grid.costAt(cell.x, cell.y) === Infinity ? 1 : Infinity];
  },
  "a wall is added, or an old one removed, by turns": (costs, random) => {
    const picks = [Number.isFinite, (cost) => cost === Infinity].map((is) => pickerOf(cellsOf(costs, is), random));
    let turn = 0;
    return () => (turn++ % 2 === 0 ? [picks[0](), Infinity] : [picks[1](), 1]);
  },
};

function underEdits(map, editor) {
  const costs = costsOf(map);
  const options = { piece: "8-way" };
  const [grid, twin, queries] = [gridOfCosts(costs), gridOfCosts(costs), sample(map)];
  const ends = new Set(queries.flatMap(({ from, to }) => [from, to].map(({ x, y }) => `${x},${y}`)));
  const planner = prepare(grid, options);
  const solvers = [({ from, to }) => findRoute(twin, from, to, options), ({ from, to }) => planner.findRoute(from, to)];
  timeQueries(queries, ...solvers);
  const nextEdit = editor(costs, randomNumbers(3));
  const spent = [[], []];
  for (let i = 0; i < EDITS; i++) {
    const [{ x, y }, cost] = nextEdit(grid);
    if (!ends.has(`${x},${y}`)) for (const each of [grid, twin]) each.setCost(x, y, cost);
    const routes = [];
    for (const which of [0, 1])
      spent[which].push(milliseconds(() => routes.push(solvers[which](queries[i % queries.length]))));
    sameCost(...routes);
  }
  const catchingUp = milliseconds(() => {
    for (let i = 0; i < CALLS_TO_CATCH_UP; i++) solvers[1](queries[i % queries.length]);
  });
  const fresh = prepare(grid, options);
  const [worn, renewed] = timeQueries(queries, solvers[1], ({ from, to }) => fresh.findRoute(from, to));
  return {
    ratio: sum(spent[0]) / sum(spent[1]),
    after: sum(renewed) / sum(worn),
    catchingUp,
    longest: Math.max(...spent[1]),
  };
}

function edits() {
  const rows = Object.entries(EDITORS).flatMap(([name, editor]) => {
    const results = MAPS.map((map) => underEdits(map, editor));
    return [
      ratioRow(
        `${name}: times findRoute`,
        results.map(({ ratio }) => ratio),
      ),
      [`the next ${CALLS_TO_CATCH_UP} calls, ms in all`, "", ...results.map(({ catchingUp }) => digits(catchingUp))],
      ratioRow(
        "after those: times a fresh planner",
        results.map(({ after }) => after),
      ),
      ["the longest call, ms", "", ...results.map(({ longest }) => digits(longest))],
    ];
  });
  table(`8-way, with an edit before each of ${EDITS} queries`, header("edit"), rows);
}

function scaling() {
  const tile = costsOf("8room_000");
  const rows = [512, 1620].map((side) => {
    const lines = Array.from({ length: side }, (_, y) =>
      Array.from({ length: side }, (_, x) => tile[1 + (y % 504)][1 + (x % 504)]),
    );
    const grid = gridOfCosts(lines);
    const builds = Object.values(KINDS)
      .slice(0, 4)
      .map(({ options }) => digits(milliseconds(() => prepare(grid, options))));
    return [`${side}²`, ...builds, digits(bytesHeld(() => prepare(grid)) / side ** 2)];
  });
  table("Preparing a map of rooms, ms", ["cells", ...Object.keys(KINDS).slice(0, 4), "bytes a cell"], rows);
}

const PARTS = { queriesAndBuilds, kinds, features, edits, scaling };
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) PARTS[part]();
