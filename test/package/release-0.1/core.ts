import {
  definePiece,
  findRoute,
  Grid,
  type PlaneOptions,
  planeRoute,
  type ReachOptions,
  type Route,
  type RouteOptions,
  reach,
} from "turnwise";
import { at, check, codeOf, present } from "./check.js";

const origin = at(0, 0);
const costsOf = (grid: Grid): number[] => Array.from({ length: grid.width }, (_, x) => grid.costAt(x, 0));

// Grids
const legend = { walls: [4], open: ["a"], costs: { 2: 5 } };
const row = [4, "a", 2];
check(costsOf(Grid.fromRows([row], legend)), [Infinity, 1, 5]);
check(costsOf(Grid.fromRows([[0, 1, 2]], { costs: { 2: 5 } })), [1, Infinity, 5]);
check(costsOf(Grid.fromText("\n  .#\n  ..\n")), [1, Infinity]);
check(costsOf(Grid.fromText("T.~", { walls: "T", open: ".", costs: { "~": 3 } })), [Infinity, 1, 3]);
check(costsOf(Grid.from(2, 1, (x, y) => 1 + x + y)), [1, 2]);

const street = new Grid(3, 1);
check([street.width, street.height, street.costAt(-1, 0)], [3, 1, Infinity]);
const compass = ["north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"];
check(street.exitsAt(1, 0), compass);
street.setCost(1, 0, 2.5);
street.setExits(1, 0, ["east"]);
check(street.exitsAt(1, 0), ["east"]);
check(findRoute(street, origin, at(2, 0)), { cost: 3.5, distance: 2 });
check(findRoute(street, at(2, 0), origin), null);

// A corridor has one route, so all of it is fixed.
const corridor = Grid.fromText("..#\n#.#\n#..");
const end = at(2, 2);
const way = [origin, at(1, 0), at(1, 1), at(1, 2), end];
const waypoints = [origin, at(1, 0), at(1, 2), end];
const route: Route = present(findRoute(corridor, origin, end));
const measures = { cost: 4, distance: 4, turns: 2, moves: 4, reached: true, waypoints };
for (const copy of [route, { ...route }, structuredClone(route), JSON.parse(JSON.stringify(route))])
  check(copy, measures);
check([route.cells(), route.stops()], [way, way]);
check(findRoute(corridor, origin, end, { piece: "rook" })?.stops(), waypoints);
check(findRoute(corridor, [origin, at(1, 0)], [end, at(1, 2), at(0, 2)])?.waypoints, [at(1, 0), at(1, 2)]);
check(findRoute(corridor, end, end), { moves: 0, turns: 0, waypoints: [end] });

// Options
const inCorridor: [RouteOptions, Partial<Route> | null][] = [
  [{ minimize: "turns" }, { turns: 2 }],
  [{ minimize: ["turns", "cost"] }, { turns: 2, cost: 4 }],
  [{ turnCost: 3 }, { cost: 10, distance: 4 }],
  [{ turnCost: (degrees) => degrees / 45 }, { cost: 8 }],
  [{ turnCost: Infinity }, null],
  [{ heading: "north", arrive: "south" }, { turns: 4 }],
  [{ maxCost: 4, maxTurns: 2, maxMoves: 4 }, { cost: 4 }],
  [{ maxCost: 3 }, null],
  [{ maxTurns: 1 }, null],
  [{ maxMoves: 3 }, null],
  [{ avoid: [at(1, 2)] }, null],
  [
    { maxMoves: 3, nearest: true },
    { reached: false, cost: 3 },
  ],
  [{ minRun: 1, maxRun: 2 }, { cost: 4 }],
  [{ minRun: 2 }, null],
];
for (const [options, expected] of inCorridor) check(findRoute(corridor, origin, end, options), expected);
check(findRoute(corridor, origin, at(2, 0), { openEnds: "goal" }), { cost: 2 });
check(findRoute(corridor, at(2, 0), origin, { openEnds: "start" }), { cost: 2 });
check(findRoute(corridor, at(2, 0), at(0, 2), { openEnds: true }), { cost: 4 });
check(findRoute(new Grid(4, 2), origin, at(2, 0), { size: 2 }), { cost: 2 });
check(findRoute(new Grid(4, 2), origin, at(3, 0), { size: 2 }), null);

// Pieces
const board = new Grid(8, 8);
const fewestMoves = [
  ["4-way", 14],
  ["8-way", 7],
  ["8-way-cut", 7],
  ["king", 7],
  ["knight", 6],
  ["bishop", 1],
  ["rook", 2],
  ["queen", 1],
  ["super-ryuma", 1],
] as const;
for (const [piece, moves] of fewestMoves) {
  check(findRoute(board, origin, at(7, 7), { piece, minimize: "moves" }), { moves });
  check(planeRoute(origin, at(7, 7), { piece }), { moves: BigInt(moves) });
}
const pastOneWall = [
  ["block", 2],
  ["cut", Math.SQRT2],
  ["ignore", Math.SQRT2],
] as const;
for (const [corners, cost] of pastOneWall) {
  const piece = {
    moves: [
      { dx: 1, dy: 0 },
      { dx: 1, dy: 1 },
    ],
    corners,
  };
  check(findRoute(corridor, origin, at(1, 1), { piece }), { cost });
}
const slide = { dx: 0, dy: 1, range: Infinity };
const lance = definePiece({ moves: [slide], symmetric: false });
for (const piece of [lance, structuredClone(lance)]) {
  check(findRoute(board, origin, at(0, 7), { piece }), { moves: 1 });
  check(findRoute(board, at(0, 7), origin, { piece }), null);
}
const rider = { piece: definePiece("NR3"), minimize: "moves" } as const;
check(
  [at(1, 2), at(3, 0), at(4, 0)].map((to) => findRoute(board, origin, to, rider)?.moves),
  [1, 1, 2],
);

// Fields
const field = reach(corridor, origin);
check([field.valueAt(2, 2), field.valueAt(0, 2), field.cells(), field.routeTo(end)], [4, Infinity, way, measures]);
const shared: ReachOptions = {
  piece: "4-way",
  minimize: ["cost", "turns"],
  turnCost: 1,
  heading: "west",
  maxCost: 4,
  maxTurns: 3,
  maxMoves: 9,
  size: 1,
  avoid: [origin],
  openEnds: "start",
};
const near = reach(corridor, [at(2, 0)], shared);
check([near.valueAt(1, 2), near.valueAt(0, 0), near.routeTo(end)], [4, Infinity, null]);
check([end].map(field.routeTo), [measures]);
check(findRoute(corridor, at(2, 0), at(1, 2), shared), { cost: 4 });
corridor.setCost(1, 1, Infinity);
check([findRoute(corridor, origin, end), field.routeTo(end), route.cells()], [null, measures, way]);

// The unbounded board
const far = { x: 10n ** 30n, y: 0 };
const asRook: PlaneOptions = { piece: definePiece("R") };
const leg = { dx: 1n, dy: 0n, times: 10n ** 30n };
const stepped = { moves: leg.times, legs: [leg] };
check(planeRoute(origin, far), stepped);
check(planeRoute(origin, far, asRook), { moves: 1n });
check(planeRoute(origin, at(1, 0), { piece: "bishop" }), null);

// Errors
const refused: [string, () => unknown][] = [
  ["OUTSIDE_GRID", () => findRoute(corridor, origin, at(3, 0))],
  ["START_ON_WALL", () => reach(corridor, at(2, 0))],
  ["BAD_POINT", () => corridor.costAt(0.5, 0)],
  ["BAD_OPTION", () => findRoute(corridor, origin, end, { turnCost: -1 })],
  ["BAD_PIECE", () => definePiece({ moves: [{ dx: 0, dy: 0 }] })],
  ["BAD_MAP", () => Grid.fromText("..\n.")],
  ["TOO_LARGE", () => new Grid(1e9, 1e9)],
];
for (const [code, call] of refused) check(codeOf(call), code);
