import { expect, test } from "vitest";
import { findRoute, flowTo, Grid, reach } from "../../src/index.ts";

const [from, to] = [
  { x: 0, y: 0 },
  { x: 1, y: 1 },
];
const shown = (route) => route.steps().map(({ x, y, heading, cost }) => `${x},${y} ${heading} ${cost}`);

test("steps give the facing on coming to each cell, and the last pays for the turn to arrive", () => {
  const grid = Grid.fromText(".~\n#.", { costs: { "~": 3 } });
  const route = findRoute(grid, from, to, { turnCost: 10, heading: "north", arrive: "west" });
  expect(shown(route)).toEqual(["0,0 north 0", "1,0 east 13", "1,1 south 34"]);
  expect(shown(findRoute(grid, to, to, { turnCost: 10, heading: "north", arrive: "west" }))).toEqual(["1,1 north 10"]);
});

test.each([0, 10])("steps keep their costs through edits, with a turn price of %i", (turnCost) => {
  const grid = Grid.fromText(".~\n#.", { costs: { "~": 3 } });
  grid.setToll(0, 0, "east", 0.5);
  const options = { turnCost };
  const [route, field, flow] = [
    findRoute(grid, from, to, options),
    reach(grid, from, options),
    flowTo(grid, to, options),
  ];
  grid.setCost(1, 0, 7);
  grid.setToll(0, 0, "east", 0);
  for (const each of [route, field.routeTo(to), flow.routeFrom(from)]) {
    expect(shown(each)).toEqual(["0,0 undefined 0", "1,0 east 3.5", `1,1 south ${4.5 + turnCost}`]);
  }
});
