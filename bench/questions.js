// What bench/release.js asks of two commits: options, the side of the terrain's patches, and the least ratio wanted.
// A `flood` covers the whole map, and is timed beside the release's `reach`. A `prepared` question goes to a planner.
export const byAngle = (degrees) => degrees / 45;
export const noReversing = (degrees) => (degrees === 180 ? Infinity : degrees / 45);
const facing = { heading: "east", arrive: "north" };
const piece = "8-way";

export const QUESTIONS = {
  "4-way, turnCost 3, heading and arrive": { options: { turnCost: 3, ...facing }, target: 4 },
  "4-way, by angle, no reversing": { options: { turnCost: noReversing }, target: 3 },
  "8-way, turnCost 1, terrain": { options: { piece, turnCost: 1 }, patch: 16, target: 5 },
  "8-way, by angle, heading": { options: { piece, turnCost: byAngle, heading: "east" }, target: 3 },
  "4-way, turns, heading": { options: { minimize: "turns", heading: "east" }, target: 20 },
  "4-way, turnCost 3": { options: { turnCost: 3 }, target: 10 },
  "4-way, cost then turns": { options: { minimize: ["cost", "turns"] }, target: 20 },
  "4-way, turns then cost": { options: { minimize: ["turns", "cost"] }, target: 20 },
  "8-way, cost then turns": { options: { piece, minimize: ["cost", "turns"] }, target: 20 },
  "8-way, turnCost 1": { options: { piece, turnCost: 1 }, target: 15 },
  "8-way, turns": { options: { piece, minimize: "turns" }, target: 10 },
  ...Object.fromEntries(
    ["reach", "flowTo"].flatMap((flood) => [
      [`${flood}, 4-way`, { flood, options: {}, target: 8 }],
      [`${flood}, 8-way`, { flood, options: { piece }, target: 3 }],
      [`${flood}, 4-way, terrain`, { flood, options: {}, patch: 16, target: 3 }],
      [`${flood}, 8-way, terrain`, { flood, options: { piece }, patch: 16, target: 3 }],
      [`${flood}, 4-way, turnCost 3`, { flood, options: { turnCost: 3 }, target: 3 }],
    ]),
  ),
  "prepared: 4-way": { prepared: true, options: {}, target: 1 },
  "prepared: 8-way": { prepared: true, options: { piece }, target: 3 },
  "prepared: 4-way, turnCost 3": { prepared: true, options: { turnCost: 3 }, target: 35 },
  "prepared: 8-way, turnCost 1": { prepared: true, options: { piece, turnCost: 1 }, target: 25 },
  "prepared: 4-way, terrain": { prepared: true, options: {}, patch: 16, target: 4 },
  "tuned: 4-way": { options: {}, target: 1 },
  "tuned: 8-way": { options: { piece }, target: 1 },
  "tuned: 4-way, turns": { options: { minimize: "turns" }, target: 1 },
  "tuned: 4-way, terrain": { options: {}, patch: 16, target: 1 },
  "tuned: 4-way, turnCost 3, terrain": { options: { turnCost: 3 }, patch: 16, target: 1 },
  "tuned: 4-way, turnCost 0.5, terrain": { options: { turnCost: 0.5 }, patch: 16, target: 1 },
  "tuned: 4-way, turnCost 500, terrain": { options: { turnCost: 500 }, patch: 16, target: 1 },
  "tuned: 4-way, turnCost 500": { options: { turnCost: 500 }, target: 1 },
  "tuned: 8-way, terrain": { options: { piece }, patch: 16, target: 1 },
  "tuned: knight's moves": { options: { piece: "knight", minimize: "moves" }, target: 1 },
  "tuned: queen's moves": { options: { piece: "queen", minimize: "moves" }, target: 1 },
};
