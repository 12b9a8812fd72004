import { findRoute, flowTo, Grid } from "turnwise";
import { at, check, codeOf, present } from "./check.js";

const origin = at(0, 0);

// Hexagons
for (const [layout, distance] of [
  ["square", 2],
  ["odd-r", 2],
  ["even-r", 1],
  ["odd-q", 2],
  ["even-q", 1],
] as const) {
  for (const grid of [
    new Grid(2, 2, { layout }),
    Grid.from(2, 2, () => 1, { layout }),
    Grid.fromText("..\n..", { layout }),
    Grid.fromRows(
      [
        [0, 0],
        [0, 0],
      ],
      { walls: [1], layout },
    ),
  ]) {
    check(findRoute(grid, origin, at(1, 1)), { distance });
  }
}
const island = new Grid(4, 2, { layout: "odd-r" });
check(
  (["6-way", "rook"] as const).map((piece) => findRoute(island, origin, at(3, 0), { piece })?.moves),
  [3, 1],
);
check(findRoute(island, origin, at(0, 1), { heading: "east", turnCost: (degrees) => degrees }), { cost: 61 });
check(
  codeOf(() => findRoute(island, origin, origin, { piece: "knight" })),
  "BAD_PIECE",
);
check(
  codeOf(() => findRoute(island, origin, origin, { heading: "north" })),
  "BAD_OPTION",
);

// Fences
const yard = new Grid(3, 2);
yard.setFence(0, 0, "east", true);
check([yard.fencesAt(0, 0), yard.fencesAt(1, 0)], [["east"], ["west"]]);
check(
  (["8-way", "king"] as const).map((piece) => findRoute(yard, origin, at(1, 1), { piece })?.moves),
  [2, 1],
);
check(findRoute(yard, origin, at(2, 1), { piece: "knight" }), { moves: 1 });
yard.setFence(1, 0, "west", false);
check(yard.fencesAt(0, 0), []);

// Links
const floors = Grid.fromText("..#..");
const stair = { from: at(1, 0), to: at(3, 0) };
floors.setLink(stair.from, stair.to, 5);
check(floors.linksAt(1, 0), [{ to: stair.to, cost: 5 }]);
const route = present(findRoute(floors, origin, at(4, 0)));
const stops = [origin, stair.from, stair.to, at(4, 0)];
check(route, { cost: 7, distance: 2, moves: 3, turns: 0, links: [stair], waypoints: stops });
check([route.cells(), route.stops(), findRoute(floors, origin, stair.from)?.links], [stops, stops, undefined]);
check(flowTo(floors, at(4, 0)).next(stair.from, "north"), { ...stair.to, heading: "north" });
floors.setLink(stair.from, stair.to, Infinity);
check(findRoute(floors, origin, at(4, 0)), null);
