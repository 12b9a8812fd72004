import { Grid } from "turnwise";
import { Fleet, planFleet, Timetable } from "turnwise/fleet";
import { renderAnimationSvg } from "turnwise/render";

/** The tick at which a unit has crossed four cells, by each of the three, and the start of its animation. */
export function cross() {
  const grid = new Grid(4, 1);
  const [from, to] = [0, 3].map((x) => ({ x, y: 0 }));
  const fleet = new Fleet(grid);
  fleet.send(fleet.add(from), to);
  while (fleet.step().length === 0 && fleet.tick < 9);
  const { routes, makespan } = planFleet(grid, [{ from, to }]);
  const { arrival } = new Timetable(grid).findRoute(from, to);
  return `${fleet.tick} ${arrival} ${makespan} ${renderAnimationSvg({ grid, routes }).slice(0, 4)}`;
}
