import {
  definePiece,
  type FlowOptions,
  findRoute,
  flowTo,
  Grid,
  type InflateOptions,
  inflate,
  lineOfSight,
  type PlannerOptions,
  type PrepareOptions,
  prepare,
  type SightOptions,
  smooth,
} from "turnwise";
import { at, check, codeOf, present } from "./check.js";

const corridor = Grid.fromText("..#\n#.#\n#..");
const [start, goal] = [at(0, 0), at(2, 2)];
const way = [start, at(1, 0), at(1, 1), at(1, 2), goal];

// Flows
const priced: FlowOptions = { turnCost: 1, arrive: "south" };
const flow = flowTo(corridor, goal, priced);
check([flow.valueAt(0, 0), flow.valueAt(0, 0, "north"), flow.valueAt(2, 0), flow.cells()], [7, 8, Infinity, way]);
check([flow.routeFrom(start, "north"), flow.routeFrom(at(2, 0))], [{ cost: 8, turns: 4 }, null]);
const first = present(flow.next(start));
check(
  [first, flow.next(first, first.heading), flow.next(goal)],
  [{ x: 1, y: 0, heading: "east" }, { x: 1, y: 1, heading: "south" }, null],
);
check(flowTo(corridor, goal, { maxCost: 2 }).next(at(1, 1)), at(1, 2));
check(flowTo(new Grid(3, 2), at(2, 1), { piece: "knight" }).next(start), { x: 2, y: 1, heading: undefined });
check(flowTo(corridor, at(2, 0), { openEnds: "goal" }).valueAt(0, 0), 2);
check(flowTo(corridor, goal, { avoid: [at(1, 1)] }).routeFrom(start), null);
check(flowTo(corridor, [start, goal], { goalCosts: [0, -5] }).valueAt(1, 0), -2);
check(flowTo(corridor, goal, { maxRun: 2 }).routeFrom(start), { cost: 4 });
check(flowTo(corridor, goal, { maxTurns: 1 }).cells(), way.slice(1));

// Planners
const kind: PrepareOptions = { piece: "4-way", size: 1, turnCost: 1, minimize: ["cost", "turns"] };
const asked: PlannerOptions = { heading: "north", maxCost: 7 };
const planner = prepare(corridor, kind);
check(planner.findRoute([start], [goal], asked), { cost: 7, turns: 3 });
corridor.setCost(1, 1, Infinity);
check([planner.findRoute(start, goal), flow.valueAt(0, 0)], [null, 7]);

// Lengths
const figure = definePiece({
  moves: [
    { dx: 1, dy: 0 },
    { dx: 1, dy: 1, length: 1 },
  ],
});
const hall = new Grid(7, 5);
check(findRoute(hall, start, at(4, 3), { piece: figure }), { distance: 4 });

// Straight lines and clearance
const sight: SightOptions = { radius: 0.25, size: 1, avoid: [at(3, 2)] };
check([lineOfSight(hall, at(1, 2), at(5, 2)), lineOfSight(hall, at(1, 2), at(5, 2), sight)], [true, false]);
check(smooth(hall, present(findRoute(hall, start, at(2, 1))), sight), [start, at(2, 1)]);
const soft: InflateOptions = { penalty: (distance) => distance };
const inflated = inflate(hall, 0.5, soft);
check(
  [0, 1, 2].map((x) => inflated.costAt(x, 2)),
  [Infinity, 2.5, 3.5],
);
check(
  codeOf(() => inflate(new Grid(2, 2, { layout: "odd-r" }), 1)),
  "BAD_MAP",
);
