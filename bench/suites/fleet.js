// Fleets: arrivals beside a native solver's recorded scores, and the time and memory of a tick. ONLY=pattern picks parts.
import assert from "node:assert/strict";
import { Fleet } from "../../dist/fleet/index.js";
import { parseMap } from "../../dist/formats/index.js";
import { findRoute, reach } from "../../dist/index.js";
import { openCells } from "../../test/support/generate.js";
import { readData } from "../../test/support/shared-data.js";
import { tickRulesOf } from "../../test/support/ticks.js";
import { randomNumbers } from "../mazes.js";
import {
  atLeast,
  atMost,
  bytesHeld,
  digits,
  geometricMean,
  gridOfCosts,
  milliseconds,
  sum,
  table,
  times,
} from "../measure.js";
import { costsOf } from "../six-maps.js";

const read = (name) => readData(`fleet/${name}`);
const random = randomNumbers(7);
const pick = (items) => items[Math.floor(random() * items.length)];
const mean = (values) => sum(values) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const stopsOf = ({ units }) => units.map(({ x, y, heading }) => ({ x, y, heading }));

function costsOfFile(name) {
  const { grid } = parseMap(read(name));
  return Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => grid.costAt(x, y)));
}

/** The open cells of the largest part of the map, in a random order. */
function mainland(costs) {
  const grid = gridOfCosts(costs);
  const cells = openCells(costs);
  const samples = Array.from({ length: 9 }, () => pick(cells));
  const hub = samples.find((cell) => samples.filter((other) => findRoute(grid, cell, other)).length > 4);
  const joined = reach(grid, hub).cells();
  return joined
    .map((cell) => [random(), cell])
    .sort((a, b) => a[0] - b[0])
    .map(([, cell]) => cell);
}

/**
 * Endless work. Gives each tick's milliseconds, with its orders, and each unit's arrivals. Checking a tick would disturb
 * the timing of the next, so `isChecked` is for runs that aren't timed. The same calls give the same moves.
 */
function run(costs, starts, nextGoal, { turnTicks, ticks, isChecked = false, edit }) {
  const grid = gridOfCosts(costs);
  const fleet = new Fleet(grid, { turnTicks });
  const units = starts.map((start, index) => Object.assign(fleet.add(start), { index, arrivals: 0 }));
  const send = (some) => some.map((unit) => fleet.send(unit, nextGoal(unit)));
  const step = (tick) => {
    if (tick === 0) send(units);
    edit?.(grid, tick);
    const arrived = fleet.step();
    for (const unit of arrived) unit.arrivals++;
    send(arrived);
  };
  const rules = isChecked && tickRulesOf({ costs }, { turnTicks });
  const ms = Array.from({ length: ticks }, (_, tick) => {
    const before = isChecked && stopsOf(fleet);
    const taken = milliseconds(() => step(tick));
    if (isChecked) rules.checkTick(stopsOf(fleet).map((stop, i) => [before[i], stop]));
    return taken;
  });
  return { ms, arrivals: units.map((unit) => unit.arrivals), fleet };
}

function runJob({ map, units, starts, goals }, isChecked) {
  const costs = costsOfFile(map);
  const pointOf = (cell) => ({ x: cell % costs[0].length, y: Math.floor(cell / costs[0].length) });
  const given = starts.map(() => 0);
  const nextGoal = (unit) => {
    const goal = pointOf(goals[(given[unit.index]++ * units + unit.index) % goals.length]);
    return goal.x === unit.x && goal.y === unit.y ? nextGoal(unit) : goal;
  };
  return run(costs, starts.map(pointOf), nextGoal, { turnTicks: 1, ticks: 1000, isChecked });
}

function traffic() {
  const jobs = JSON.parse(read("traffic.json")).map((job) => ({ ...job, ...runJob(job, false) }));
  if (process.env.UNCHECKED === undefined)
    for (const job of jobs) assert.deepEqual(runJob(job, true).arrivals, job.arrivals);
  const ratios = jobs.map(({ arrivals, epibt }) => sum(arrivals) / epibt);
  table(
    "Fleets: arrivals in 1,000 ticks",
    ["map", "units", "arrivals", "against EPIBT", "against EPIBT with LNS", "a tick"],
    jobs.map(({ map, units, arrivals, epibtWithLns, ms }, i) => [
      map.replace(".map", ""),
      digits(units),
      sum(arrivals).toLocaleString("en"),
      times(ratios[i]),
      times(sum(arrivals) / epibtWithLns),
      `${digits(mean(ms))} ms`,
    ]),
  );
  atLeast("Arrivals against EPIBT, on the mean", geometricMean(ratios), 1.5);
  atLeast("The same in the worst job", Math.min(...ratios), 1);
  atLeast("The fewest arrivals of any unit", Math.min(...jobs.flatMap(({ arrivals }) => arrivals)), 1, "");
  atMost("A tick of 1,000 units in the warehouse", mean(jobs.find(({ units }) => units === 1000).ms), 5, " ms");
}

function runAtRandom(costs, count, options) {
  const cells = mainland(costs);
  return run(costs, cells.slice(0, count), () => pick(cells), options);
}

/** Shelves of 10 by 2 with aisles one wide, as in the warehouse of the jobs, and a yard at each end. */
function warehouse(columns, rows, yard) {
  const isShelf = (x, y) => x >= 0 && x < 11 * columns && x % 11 > 0 && y % 3 > 0;
  const row = (y) => Array.from({ length: 11 * columns + 2 * yard }, (_, x) => (isShelf(x - yard, y) ? Infinity : 1));
  return Array.from({ length: 3 * rows + 1 }, (_, y) => row(y));
}

function growth() {
  const options = { turnTicks: 1, ticks: 300 };
  const small = () => mean(runAtRandom(warehouse(10, 20, 25), 1000, options).ms);
  small();
  const large = mean(runAtRandom(warehouse(32, 63, 79), 10_000, options).ms);
  atMost(`Ten times the units and the map (${digits(large)} ms a tick)`, large / small(), 15);
}

/** Puts up a building of 3 by 3 or takes one down, every fifth tick. */
function builder(costs) {
  const cells = openCells(costs);
  const built = [];
  return (grid, tick) => {
    if (tick % 5 !== 4) return;
    const isUp = built.length < 10 || random() < 0.5;
    const corner = isUp ? pick(cells) : built.shift();
    if (isUp) built.push(corner);
    for (let y = corner.y; y < Math.min(corner.y + 3, grid.height); y++) {
      for (let x = corner.x; x < Math.min(corner.x + 3, grid.width); x++)
        grid.setCost(x, y, isUp ? Infinity : costs[y][x]);
    }
  };
}

function game() {
  const noise = (cost) => Array.from({ length: 256 }, () => Array.from({ length: 256 }, cost));
  const maps = {
    Berlin: costsOf("Berlin_0_256"),
    "a fifth walls": noise(() => (random() < 0.2 ? Infinity : 1)),
    "costs of 1 to 3": noise(() => pick([1, 1, 2, 3, 1, 1, 2, 3, Infinity])),
  };
  const rows = Object.entries(maps).flatMap(([name, costs]) =>
    [0, 1].map((turnTicks) => {
      const { ms } = runAtRandom(costs, 300, { turnTicks, ticks: 500, edit: builder(costs) });
      return { name, turnTicks, orders: ms[0], median: median(ms), longest: Math.max(...ms.slice(10)) };
    }),
  );
  table(
    "Fleets: a game of 300 units on 256²",
    ["map", "turnTicks", "the tick with all orders", "median tick", "longest after the tenth"],
    rows.map(({ name, turnTicks, ...times }) => [
      name,
      turnTicks,
      ...Object.values(times).map((ms) => `${digits(ms)} ms`),
    ]),
  );
  const worst = (name) => Math.max(...rows.map((row) => row[name]));
  atMost("Giving all 300 their orders", worst("orders"), 150, " ms");
  atMost("The median tick", worst("median"), 2, " ms");
  atMost("The longest tick under way", worst("longest"), 16, " ms");
}

function memory() {
  const costs = Array.from({ length: 512 }, () => Array.from({ length: 512 }, () => (random() < 0.1 ? Infinity : 1)));
  const cells = mainland(costs);
  const bytes = bytesHeld(
    () => run(costs, cells.slice(0, 1000), () => pick(cells), { turnTicks: 1, ticks: 300 }).fleet,
  );
  atMost("1,000 units on 512², with the grid and its tables", bytes / 1e6, 300, " MB");
}

for (const part of [game, traffic, growth, memory]) if (new RegExp(process.env.ONLY ?? "").test(part.name)) part();
