// Whether each algorithm earns its place: the time of its questions without it, against their time with it.
// ONLY=pattern picks algorithms.
import assert from "node:assert/strict";
import { MAZES } from "../mazes.js";
import { atLeast, geometricMean, milliseconds, race, table, times } from "../measure.js";
import { byAngle } from "../questions.js";
import { costsOf, MAPS, paintedGrid, sample } from "../six-maps.js";
import { importSource } from "../source.js";

const { FASTEST_FIRST, FLOODS_FASTEST_FIRST, PASS, Grid, findRoute, flowTo, reach } = await importSource(`
  export * from "./index.js";
  export * from "./search/algorithms/fastest-first.js";
  export * from "./search/algorithms/floods.js";
  export * from "./search/problem/algorithm.js";`);
const ALGORITHMS = { ...FASTEST_FIRST, ...FLOODS_FASTEST_FIRST };

const painted =
  (terrains, maps = MAPS) =>
  () =>
    maps.map((map) => ({ grid: paintedGrid(Grid, map, terrains), queries: sample(map, 4) }));
const generated = (name, options) => () => {
  const { width, height, walls, from, to } = MAZES[name](512);
  const grid = Grid.from(width, height, (x, y) => (walls[y * width + x] ? Infinity : 1), options);
  return [{ grid, queries: [{ from, to }] }];
};
const withDearLink = (world) => () =>
  world().map(({ grid, queries }) => {
    grid.setLink(queries[0].from, queries[0].to, 5000);
    return { grid, queries };
  });
const WORLDS = {
  plain: painted([]),
  noise: painted([], ["random512-10-0"]),
  lakes: painted(["lakes"]),
  roads: painted(["roads"]),
  patches: painted(["patches"]),
  "noise with a dear link": withDearLink(painted([], ["random512-10-0"])),
  "patches with a dear link": withDearLink(painted(["patches"])),
  "a town": painted([], ["Berlin_0_256"]),
  "a town's patches": painted(["patches"], ["Berlin_0_256"]),
  "an open floor": generated("open"),
  "a perfect maze": generated("perfect"),
  "hexagons in noise": () => {
    const costs = costsOf("random512-10-0");
    const grid = Grid.from(512, 512, (x, y) => costs[y][x], { layout: "odd-r" });
    return [{ grid, queries: sample("random512-10-0") }];
  },
};

const piece = "8-way";
const turns = { minimize: "turns" };
const route =
  (options) =>
  (grid, { from, to }) =>
    findRoute(grid, from, to, options)?.[firstMeasure(options)];
const field =
  (options) =>
  (grid, { from, to }) =>
    reach(grid, from, options).valueAt(to.x, to.y);
const flow =
  (options) =>
  (grid, { from, to }) =>
    flowTo(grid, to, options).valueAt(from.x, from.y);
const straightest = (grid, query) => route({ ...turns, maxCost: 1.1 * route({})(grid, query) })(grid, query);
const firstMeasure = ({ minimize = "cost" }) => [minimize].flat()[0];

/** For each algorithm but the last of its list: questions that it answers, and where to ask them. */
const QUESTIONS = {
  looseLimits: [["a limit that doesn't bind", route({ maxTurns: 1000 }), "plain", "patches"]],
  directRoute: [["8-way, turnCost 1", route({ piece, turnCost: 1 }), "an open floor"]],
  corridorWalk: [
    ["turns", route(turns), "a perfect maze"],
    ["8-way turns", route({ ...turns, piece: "8-way" }), "a perfect maze"],
  ],
  blockFill: [
    ["turns", route(turns), "plain"],
    ["turns then cost", route({ minimize: ["turns", "cost"] }), "noise", "patches"],
    ["a queen's moves", route({ piece: "queen", minimize: "moves" }), "plain"],
  ],
  jumpSearch: [
    ["4-way", route({}), "plain", "lakes", "roads"],
    ["8-way", route({ piece }), "plain", "lakes", "roads", "patches"],
  ],
  hexagonDive: [["cost", route({}), "hexagons in noise"]],
  contourSearch: [["4-way, turnCost 3", route({ turnCost: 3 }), "noise", "noise with a dear link"]],
  cornerSearch: [
    ["4-way, turnCost 3", route({ turnCost: 3 }), "plain", "lakes"],
    ["8-way, turnCost 1", route({ piece, turnCost: 1 }), "plain", "lakes"],
  ],
  dialSearch: [["4-way, turnCost 3", route({ turnCost: 3 }), "roads", "patches"]],
  raySearch: [
    ["8-way, turnCost 1", route({ piece, turnCost: 1 }), "roads", "patches"],
    ["4-way, turnCost 500", route({ turnCost: 500 }), "patches"],
  ],
  raysPastLinks: [["4-way, turnCost 3", route({ turnCost: 3 }), "patches with a dear link"]],
  cellSearch: [["a knight's cost", route({ piece: "knight" }), "plain", "patches"]],
  moveSearch: [["a knight's moves", route({ piece: "knight", minimize: "moves" }), "plain"]],
  roundSearch: [["the straightest route at most 10% dearer", straightest, "a town's patches"]],
  headingSearch: [["8-way, a price by angle", route({ piece, turnCost: byAngle }), "a town's patches"]],
  looseFlood: [["reach, a limit that doesn't bind", field({ maxTurns: 1000 }), "a town's patches"]],
  stepFlood: [["reach", field({}), "a town"]],
  rayFlood: [["reach, 8-way", field({ piece }), "a town", "a town's patches"]],
  priceFlood: [["flowTo, turnCost 3", flow({ turnCost: 3 }), "a town", "a town's patches"]],
  levelFlood: [["reach, turns", field(turns), "a town"]],
  roundFlood: [["reach, maxTurns 6", field({ maxTurns: 6 }), "a town's patches"]],
  headingFlood: [["flowTo, 8-way, a price by angle", flow({ piece, turnCost: byAngle }), "a town"]],
};

function without(algorithm, call) {
  const { solve } = algorithm;
  algorithm.solve = () => PASS;
  const result = call();
  algorithm.solve = solve;
  return result;
}

function gainOf(algorithm, ask, { grid, queries }) {
  const answers = () => queries.map((query) => ask(grid, query));
  const [own, others] = [answers(), without(algorithm, answers)];
  assert(own.every((answer, i) => answer === others[i] || Math.abs(answer - others[i]) <= 1e-9 * answer));
  const timed = () => milliseconds(answers);
  const [fast, slow] = race(4, timed, () => without(algorithm, timed));
  return slow / fast;
}

const names = Object.keys(QUESTIONS).filter((name) => new RegExp(process.env.ONLY ?? "").test(name));
const results = names.flatMap((name) =>
  QUESTIONS[name].flatMap(([question, ask, ...worlds]) =>
    worlds.map((world) => {
      const gain = geometricMean(WORLDS[world]().map((each) => gainOf(ALGORITHMS[name], ask, each)));
      return { name, question, world, gain };
    }),
  ),
);
table(
  "Time without an algorithm, against the time with it",
  ["algorithm", "question", "maps", "gain"],
  results.map(({ name, question, world, gain }) => [name, question, world, times(gain)]),
);
for (const name of names) {
  atLeast(name, Math.max(...results.filter((result) => result.name === name).map(({ gain }) => gain)), 1.5);
}
