// Timetables and whole plans, beside a plain search and the native solvers of plans.json. ONLY=pattern picks parts.
import assert from "node:assert/strict";
import { planFleet, Timetable } from "../../dist/fleet/index.js";
import { Grid } from "../../dist/index.js";
import { dice } from "../../test/support/generate.js";
import { readPlanJobs } from "../../test/support/shared-data.js";
import { checkPlan, hasPlan, stopAt } from "../../test/support/timed-oracle.js";
import { randomTrips } from "../../test/support/trips.js";
import {
  atLeast,
  atMost,
  digits,
  geometricMean,
  gridOfCosts,
  milliseconds,
  race,
  sum,
  table,
  timeQueries,
} from "../measure.js";

const jobs = readPlanJobs();
const at = (x, y) => ({ x, y });
const whole = (value) => value?.toLocaleString("en") ?? "none";

/** A plan on a new grid, and its time. */
function timedPlan({ costs, trips }, options) {
  const grid = gridOfCosts(costs);
  let plan;
  const ms = milliseconds(() => {
    plan = planFleet(grid, trips, options);
  });
  return { ...plan, ms };
}

function checkedPlan(job, options) {
  const plan = timedPlan(job, options);
  checkPlan(job, options, job.trips, plan);
  return plan;
}

function byDefault() {
  const rows = jobs.map((job) => {
    const { totalTicks, lowerBound, ms: first } = checkedPlan(job, {});
    assert.equal(lowerBound, job.lowerBound);
    const warm = Math.min(...Array.from({ length: first > 1000 ? 1 : 4 }, () => timedPlan(job, {}).ms));
    return { job, totalTicks, first, warm, share: totalTicks / job.lacamFirst, slower: warm / job.lacamFirstMs };
  });
  table(
    "Plans by default. The first job's first call is that of the process",
    ["map, units", "lower bound", "total", "÷ LaCAM's", "first call, ms", "warm, ms", "÷ LaCAM's"],
    rows.map(({ job, totalTicks, share, first, warm, slower }) => [
      job.name,
      ...[job.lowerBound, totalTicks].map(whole),
      ...[share, first, warm, slower].map(digits),
    ]),
  );
  atMost("The total against LaCAM's first plan", geometricMean(rows.map(({ share }) => share)), 0.9);
  atMost("The time against LaCAM's, at worst", Math.max(...rows.map(({ slower }) => slower)), 5);
  atMost("2,000 units in the large warehouse", rows.at(-1).first, 3000, " ms");
}

function improved() {
  const rows = jobs
    .filter(({ lacam3 }) => lacam3 !== null)
    .map((job) => {
      const usual = Math.min(timedPlan(job, {}).ms, timedPlan(job, {}).ms);
      const { totalTicks, ms } = checkedPlan(job, { improveFor: 3000 });
      return { job, totalTicks, excess: (totalTicks - job.lowerBound) / (job.lacam3 - job.lowerBound), ms: ms - usual };
    });
  table(
    "Plans with improveFor: 3000",
    ["map, units", "lower bound", "total", "LaCAM3's", "excess ÷ LaCAM3's", "ms more than by default"],
    rows.map(({ job, totalTicks, excess, ms }) => [
      job.name,
      ...[job.lowerBound, totalTicks, job.lacam3].map(whole),
      digits(excess),
      digits(ms),
    ]),
  );
  const excesses = rows.map(({ excess }) => excess);
  atMost("The excess over the lower bound against LaCAM3's, at worst", Math.max(...excesses), 1);
  atMost("The same on geometric mean", geometricMean(excesses), 0.5);
  atMost("The time against improveFor, at worst", Math.max(...rows.map(({ ms }) => ms / 3000)), 1.1);
}

function slowTurns() {
  table(
    "Plans with turnTicks: 1",
    ["map, units", "lower bound", "total", "÷ lower bound", "ms"],
    jobs.map((job) => {
      const { lowerBound, totalTicks, ms } = checkedPlan(job, { turnTicks: 1 });
      return [job.name, whole(lowerBound), whole(totalTicks), digits(totalTicks / lowerBound), digits(ms)];
    }),
  );
}

function tinyMaps() {
  const roll = dice(1);
  let possible = 0;
  for (let i = 0; i < 200; i++) {
    const costs = roll.list(3, () => roll.list(3, () => (roll.chance(0.25) ? Infinity : 1)));
    const options = { turnTicks: i % 2 };
    const trips = randomTrips(roll, { costs }, options, 3 - options.turnTicks);
    const plan = planFleet(gridOfCosts(costs), trips, options);
    assert.equal(plan !== null, hasPlan({ costs }, options, trips));
    if (plan === null) continue;
    checkPlan({ costs }, options, trips, plan);
    possible++;
  }
  console.log(`\nOn 200 tiny maps, ${possible} have a plan, and planFleet finds exactly those.`);
}

function timeLimits() {
  // Units can't pass in a corridor, and these have far too many positions to list.
  const trips = Array.from({ length: 20 }, (_, i) => ({ from: at(i, 0), to: at(99 - i, 0) }));
  for (const timeLimit of [100, 2000]) {
    const ms = milliseconds(() =>
      assert.throws(() => planFleet(new Grid(100, 1), trips, { timeLimit }), { code: "TIMED_OUT" }),
    );
    atMost(`The time against a timeLimit of ${timeLimit} ms`, ms / timeLimit, 1.1);
  }
}

/** Breadth first over every (cell, heading, tick), in flat arrays, for a 4-way unit that stays. The map's edge is wall. */
function plainSearch(costs, routes, turnTicks) {
  const width = costs[0].length;
  const cellOf = ({ x, y }) => y * width + x;
  const open = Uint8Array.from(costs.flat(), (cost) => cost < Infinity);
  const last = Math.max(...routes.map(({ arrival }) => arrival));
  const holders = Array.from({ length: last + 1 }, () => new Int16Array(open.length));
  for (const [i, route] of routes.entries())
    for (const [tick, cells] of holders.entries()) cells[cellOf(stopAt(route, tick))] = i + 1;
  const offsets = [-width, 1, width, -1];
  return ({ from, to }) => {
    const goal = cellOf(to);
    const freeFrom = holders.findLastIndex((cells) => cells[goal] !== 0) + 1;
    const reachedAt = new Int32Array(4 * open.length);
    let [states, next] = [0, 1].map(() => new Int32Array(4 * open.length));
    let count = 0;
    for (; count < (turnTicks ? 4 : 1); count++) states[count] = 4 * cellOf(from) + count;
    for (let tick = 1; tick < 10 * last; tick++) {
      const [before, after] = [holders[Math.min(tick - 1, last)], holders[Math.min(tick, last)]];
      let added = 0;
      const reach = (cell, heading) => {
        if (after[cell] !== 0 || reachedAt[4 * cell + heading] === tick) return;
        reachedAt[4 * cell + heading] = tick;
        next[added++] = 4 * cell + heading;
      };
      for (let i = 0; i < count; i++) {
        const cell = states[i] >> 2;
        const heading = states[i] & 3;
        if (cell === goal && tick > freeFrom) return tick - 1;
        reach(cell, heading);
        for (let way = 0; way < 4; way++) {
          const target = cell + offsets[way];
          if (turnTicks && way !== heading) {
            if ((way ^ heading) & 1) reach(cell, way);
          } else if (open[target] && (before[target] === 0 || before[target] !== after[cell])) reach(target, heading);
        }
      }
      [states, next, count] = [next, states, added];
    }
    return null;
  };
}

function timetables() {
  const { costs, trips } = jobs.find(({ map }) => map.startsWith("warehouse-10"));
  for (const turnTicks of [0, 1]) {
    const { routes } = timedPlan({ costs, trips: trips.slice(0, 200) }, { turnTicks });
    const timetable = new Timetable(gridOfCosts(costs), { turnTicks });
    const booking = milliseconds(() => routes.forEach(timetable.book, timetable));
    const [plain, ours] = [
      plainSearch(costs, routes, turnTicks),
      ({ from, to }) => timetable.findRoute(from, to)?.arrival ?? null,
    ];
    const first = milliseconds(() => ours(trips[200]));
    // The plain search can't prove that there is no route, so it is timed only where there is one.
    const queries = trips.slice(200, 240).filter((trip) => {
      assert.equal(ours(trip), plain(trip));
      return ours(trip) !== null;
    });
    const [slow, fast] = timeQueries(queries, plain, ours).map((times) => sum(times) / queries.length);
    console.log(
      `\nturnTicks ${turnTicks}: booking 200 routes takes ${digits(booking)} ms, and the first query ${digits(first)} ms.`,
    );
    atLeast(`findRoute (${digits(fast)} ms) against the plain search (${digits(slow)} ms)`, slow / fast, 20);
  }

  const timetable = new Timetable(gridOfCosts(costs));
  const { from, to } = trips[0];
  timetable.close(to, 0, 1e6);
  const timed = (call) => () => {
    globalThis.gc();
    return milliseconds(() => assert.equal(call().length, 1e6 + 1));
  };
  const write = () => {
    const stops = [];
    while (stops.length <= 1e6) stops.push({ x: to.x, y: to.y, heading: "east" });
    return stops;
  };
  const [waiting, writing] = race(
    5,
    timed(() => timetable.findRoute(from, to).stops),
    timed(write),
  );
  atMost(`A wait of a million ticks (${digits(waiting)} ms) against writing its stops`, waiting / writing, 1);
}

for (const part of [byDefault, improved, slowTurns, tinyMaps, timeLimits, timetables]) {
  if (new RegExp(process.env.ONLY ?? "").test(part.name)) part();
}
