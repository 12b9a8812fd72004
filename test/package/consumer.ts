import {
  findRoute,
  type InflateOptions,
  inflate,
  lineOfSight,
  type Planner,
  type PlannerOptions,
  type Point,
  type PrepareOptions,
  planeRoute,
  prepare,
  type ReachOptions,
  type Route,
  reach,
  type SightOptions,
  smooth,
} from "turnwise";
import { type Box, Diagram, type Link, svgPath } from "turnwise/connectors";
import { Fleet, type FleetOptions, planFleet, type TickOptions, Timetable, type UnitState } from "turnwise/fleet";
import { parseMap } from "turnwise/formats";
import { loadMap } from "turnwise/node";
import { renderAnimationSvg, renderPng, renderSvg } from "turnwise/render";
import { type Abortable, Pool, type PoolOptions } from "turnwise/workers";

const { grid, starts, goals, cellSize } = parseMap("S.#\n#.G");
const route: Route | null = findRoute(grid, starts, goals, { minimize: "turns" });
const moves: bigint | undefined = planeRoute({ x: 1, y: 1 }, { x: 6, y: 5 }, { piece: "super-ryuma" })?.moves;
const { format } = await loadMap("matrix.csv");
const [line] = new Diagram([]).route([{ from: { x: 0, y: 0 }, to: { x: 5, y: 0 } }]);
console.log(line && svgPath(line));
console.log(`${route?.turns} turns, ${moves} moves, ${format}, ${renderSvg({ grid, route }).slice(0, 4)}`);

new Blob([renderPng({ grid, route })], { type: "image/png" });

const shared: ReachOptions = { piece: "8-way", maxCost: 9 };
findRoute(grid, starts, goals, shared);
reach(grid, starts, shared);

const unit: PrepareOptions = { piece: "8-way", turnCost: 1 };
const order: PlannerOptions = { heading: "east", maxCost: 9 };
const planner: Planner = prepare(grid, unit);
planner.findRoute(starts, goals, order)?.cells();

const crew: PoolOptions = { workers: 1 };
const cancellable: ReachOptions & Abortable = { ...shared, signal: new AbortController().signal };
const pool = new Pool(grid, crew);
(await pool.findRoute(starts, goals, cancellable))?.cells();
(await pool.reach(starts, cancellable)).cells();
(await pool.flowTo(goals, { goalCosts: [1] })).next(starts[0]);
await pool.close();

const margin: InflateOptions = { penalty: (distance) => 1 / distance };
const body: SightOptions = { radius: 0.3 / cellSize, size: 1, avoid: goals };
const smoothed: Point[] | null = route && smooth(grid, route, body);
lineOfSight(grid, starts[0], goals[0], body) satisfies boolean;
renderSvg({ grid, route, smoothed, inflated: inflate(grid, 0.3, margin) });

const robots: TickOptions = { piece: "8-way", turnTicks: 1 };
const fleet = new Fleet(grid, { ...robots, seed: 1 } satisfies FleetOptions);
const robot = fleet.add(starts[0], "south");
fleet.send(robot, goals[0]);
fleet.step().map(({ state }): UnitState => state);
const plan = planFleet(grid, [{ from: robot, to: goals[0] }], robots);
const timed = new Timetable(grid, robots).findRoute(starts[0], goals[0]);
if (plan && timed)
  renderAnimationSvg({ grid, routes: [...plan.routes, timed, { stops: [robot] }] }, { ticksPerSecond: 2 });

interface Shape extends Box {
  label: string;
}
const shapes: Shape[] = [{ id: "a", x: 0, y: 0, width: 9, height: 9, label: "Order" }];
const diagram = new Diagram([...shapes, { id: "b", x: 50, y: 0, width: 9, height: 9, label: "Invoice" }]);
diagram.setBox({ id: "c", x: 0, y: 50, width: 9, height: 9, label: "Note" });
shapes.forEach(diagram.setBox, diagram);
const links: Link[] = [{ id: "bills", from: { box: "a", side: "right" }, to: { box: "b" } }];
diagram.route(links);
diagram.route([
  { id: 7, label: "is about", from: { box: "c", side: "top", port: 2 }, to: { x: 30, y: 30, pointer: true } },
  { from: { box: "a" }, to: { box: "b", side: "left" } },
]);

parseMap([[0, 1]]);

/** These are checked by the compiler alone. */
export function neverCalled(level: { tilewidth: number; layers: object[] }, response: Promise<string>): void {
  parseMap(level, { files: { "land.tsj": { tilewidth: 16, tiles: [] }, "rock.tj": { object: {} } } });
  // @ts-expect-error: it lacks an await
  parseMap(response);
  // @ts-expect-error: a misspelt side
  diagram.route([{ id: 1, label: "", from: { box: "a", side: "rigth" }, to: { box: "b" } }]);
  // @ts-expect-error: a misspelt side
  diagram.route([{ from: { box: "a" }, to: { x: 0, y: 0, side: "up" } }]);
  // @ts-expect-error: no height
  new Diagram([{ id: "a", x: 0, y: 0, width: 9, label: "" }]);
  // @ts-expect-error: no height
  diagram.setBox({ id: "a", x: 0, y: 0, width: 9, label: "" });
  // @ts-expect-error: an argument too many
  findRoute(grid, starts, goals, {}, () => {});
  // @ts-expect-error: there may be no route
  smooth(grid, findRoute(grid, starts, goals));
  // @ts-expect-error: a fleet takes no knight
  new Fleet(grid, { piece: "knight" });
  // @ts-expect-error: only the fleet moves a unit
  robot.x = 1;
  // @ts-expect-error: no radius
  inflate(grid, margin);
  // @ts-expect-error: it belongs to planner.findRoute
  prepare(grid, { maxCost: 9 });
  // @ts-expect-error: it belongs to prepare
  planner.findRoute(starts, goals, { piece: "king" });
}
