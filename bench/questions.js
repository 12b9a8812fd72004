// What bench/release.js asks of two commits. A question has options, and may have a `terrain` of the public data, or
// the side of a `patch` of random costs. A `flood` covers the whole map, and a `prepared` question goes to a planner.
// A `fresh` one is the first query of a new process. `target` is the least ratio wanted, where that is more than 0.9.
export const byAngle = (degrees) => degrees / 45;
export const noReversing = (degrees) => (degrees === 180 ? Infinity : degrees / 45);
const facing = { heading: "east", arrive: "north" };
const piece = "8-way";
const CLUTTERED = ["random512-10-0", "8room_000"];
const [costThenTurns, turnsThenCost] = [{ minimize: ["cost", "turns"] }, { minimize: ["turns", "cost"] }];

export const QUESTIONS = {
  "4-way, turnCost 3, heading and arrive": { options: { turnCost: 3, ...facing } },
  "4-way, by angle, no reversing": { options: { turnCost: noReversing } },
  "8-way, turnCost 1, terrain": { options: { piece, turnCost: 1 }, patch: 16 },
  "8-way, by angle, heading": { options: { piece, turnCost: byAngle, heading: "east" } },
  "4-way, turns, heading": { options: { minimize: "turns", heading: "east" } },
  "4-way, turnCost 3": { options: { turnCost: 3 } },
  "4-way, cost then turns": { options: { minimize: ["cost", "turns"] } },
  "4-way, turns then cost": { options: { minimize: ["turns", "cost"] } },
  "8-way, cost then turns": { options: { piece, minimize: ["cost", "turns"] } },
  "8-way, turnCost 1": { options: { piece, turnCost: 1 } },
  "8-way, turns": { options: { piece, minimize: "turns" } },
  ...Object.fromEntries(
    ["reach", "flowTo"].flatMap((flood) => [
      [`${flood}, 4-way`, { flood, options: {} }],
      [`${flood}, 8-way`, { flood, options: { piece } }],
      [`${flood}, 4-way, terrain`, { flood, options: {}, patch: 16 }],
      [`${flood}, 8-way, terrain`, { flood, options: { piece }, patch: 16 }],
      [`${flood}, 4-way, turnCost 3`, { flood, options: { turnCost: 3 }, target: flood === "flowTo" ? 2 : 0.9 }],
    ]),
  ),
  "prepared: 4-way": { prepared: true, options: {} },
  "prepared: 8-way": { prepared: true, options: { piece }, target: 1.5 },
  "prepared: 4-way, turnCost 3": { prepared: true, options: { turnCost: 3 } },
  "prepared: 8-way, turnCost 1": { prepared: true, options: { piece, turnCost: 1 } },
  "prepared: 4-way, terrain": { prepared: true, options: {}, patch: 16 },
  "4-way": { options: {} },
  "8-way": { options: { piece } },
  "4-way, turns": { options: { minimize: "turns" } },
  "4-way, terrain": { options: {}, patch: 16 },
  "4-way, turnCost 3, terrain": { options: { turnCost: 3 }, patch: 16 },
  "4-way, turnCost 0.5, terrain": { options: { turnCost: 0.5 }, patch: 16 },
  "4-way, turnCost 500, terrain": { options: { turnCost: 500 }, patch: 16 },
  "4-way, turnCost 500": { options: { turnCost: 500 } },
  "8-way, terrain": { options: { piece }, patch: 16 },
  "knight's moves": { options: { piece: "knight", minimize: "moves" } },
  "queen's moves": { options: { piece: "queen", minimize: "moves" } },
  "flowTo, 8-way, turnCost 1": { flood: "flowTo", options: { piece, turnCost: 1 }, target: 2 },
  "the first 8-way query with a price": { fresh: true, options: { piece, turnCost: 1 }, target: 3 },
  "lakes: 8-way": { terrain: "lakes", options: { piece }, target: 8 },
  "lakes: 8-way, cost then turns": { terrain: "lakes", options: { piece, ...costThenTurns }, target: 5 },
  "lakes: 4-way": { terrain: "lakes", options: {}, target: 3 },
  "lakes: 4-way, turnCost 3": { terrain: "lakes", options: { turnCost: 3 }, target: 3 },
  "lakes: 8-way, turnCost 1": { terrain: "lakes", options: { piece, turnCost: 1 }, target: 3 },
  "roads: 8-way": { terrain: "roads", options: { piece }, target: 2.5 },
  "roads: 4-way": { terrain: "roads", options: {}, target: 1.5 },
  "patches: 8-way": { terrain: "patches", options: { piece }, target: 2 },
  "noise and rooms: turns then cost": { maps: CLUTTERED, options: turnsThenCost, target: 10 },
  "noise and rooms: turns then cost, terrain": { maps: CLUTTERED, patch: 16, options: turnsThenCost, target: 10 },
  "ten links: 8-way, turns": { terrain: "link", options: { piece, minimize: "turns" }, target: 3 },
  "ten one-way cells: 8-way, turns": { terrain: "one-way", options: { piece, minimize: "turns" }, target: 3 },
  "noise and rooms: 4-way, cost then turns": { maps: CLUTTERED, options: costThenTurns, target: 2 },
  "noise and rooms: 4-way, turnCost 3": { maps: CLUTTERED, options: { turnCost: 3 }, target: 2 },
  "noise and rooms: 8-way, turnCost 1": { maps: CLUTTERED, options: { piece, turnCost: 1 }, target: 2 },
};
