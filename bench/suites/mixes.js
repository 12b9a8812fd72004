// Every common mix of options for each piece, so that one which falls off the fast paths shows at once.
// For a short run: MIXES=pattern PIECES=pattern MAPS=pattern QUERIES=2 npm run bench mixes
import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { findRoute } from "../../dist/index.js";
import { isClose } from "../../test/support/rules.js";
import { walk } from "../../test/support/walk.js";
import { digits, geometricMean, gridOfCosts, milliseconds, table } from "../measure.js";
import { MIXES, PIECES, scattered } from "../mixes.js";
import { costsOf, MAPS, sample } from "../six-maps.js";
import { tablesAndScratch } from "../tables-and-scratch.js";

const QUERIES = Number(process.env.QUERIES ?? 8);
/** For each mix, piece and map: no query begins after the budget, and a search is stopped at the deadline. */
const BUDGET_MS = 150;
const DEADLINE_MS = 1000;
const SMALLEST_MAP = "Berlin_0_256";

const chosen = (names, pattern = "") => names.filter((name) => new RegExp(pattern).test(name));
const [maps, pieces] = [chosen(MAPS, process.env.MAPS), chosen(PIECES, process.env.PIECES)];

/** From the middle outward, so that the first few are neither the short ones nor the long ones. */
function middleFirst(queries) {
  const offCentre = (query) => Math.abs(queries.indexOf(query) - (queries.length - 1) / 2);
  return queries.toSorted((a, b) => offCentre(a) - offCentre(b));
}

const queriesOf = Object.fromEntries(MAPS.map((map) => [map, middleFirst(sample(map, QUERIES))]));
const plainCosts = Object.fromEntries(MAPS.map((map) => [map, costsOf(map)]));
const plainGrids = Object.fromEntries(MAPS.map((map) => [map, gridOfCosts(plainCosts[map])]));
const plainRoutes = new Map();

function plainRoute(map, index, piece, minimize) {
  const key = [map, index, piece, minimize].join();
  if (!plainRoutes.has(key)) {
    const { from, to, distance } = queriesOf[map][index];
    const route = findRoute(plainGrids[map], from, to, { piece, minimize });
    // The scenarios' ends are joined by steps, which every piece here but the knight can take.
    assert(route !== null || piece === "knight", key);
    if (piece === "8-way" && minimize === "cost") assert(Math.abs(route.cost - distance) <= 0.01, key);
    plainRoutes.set(key, route);
  }
  return plainRoutes.get(key);
}

/** Times as many queries as the budget allows, and checks each answer. */
function measure(mix, piece, map, { costs, exits }) {
  // A search that is stopped leaves its scratch space dirty, so the grid serves no other.
  const grid = gridOfCosts(costs);
  for (const [place, ways] of Object.entries(exits)) grid.setExits(...place.split(",").map(Number), ways);
  const [first] = [mix.options?.minimize ?? "cost"].flat();
  const timed = [];
  let spent = 0;
  for (const [index, query] of queriesOf[map].entries()) {
    if (spent > BUDGET_MS) break;
    const plain = plainRoute(map, index, piece, first);
    const { from = query.from, to = query.to, ...own } = mix.vary?.({ ...query, costs }, plain) ?? {};
    const options = { piece, ...mix.options, ...own };
    const solve = () => findRoute(grid, from, to, options);
    const answer = withDeadline(solve);
    if (answer === null) return summary(map, timed, true);
    const { route } = answer;
    const what = `${piece} on ${map}, query ${index}`;
    if (route !== null) walk({ costs, exits, from, to, options }, route);
    else assert(plain === null || mix.mayFail, `${what}: no route`);
    if (mix.asPlain) assert(isClose(route?.[first], plain?.[first]), `${what}: not the least ${first}`);
    // The first call may build tables or run cold code. The quicker it is, the more that weighs, and the more repeats.
    let ms = answer.ms;
    spent += ms;
    for (let repeat = 0, again = 0; repeat < 20 && again < 5 && answer.ms < BUDGET_MS; repeat++) {
      const next = milliseconds(solve);
      ms = Math.min(ms, next);
      again += next;
    }
    timed.push({ ms, route });
  }
  return summary(map, timed, false);
}

/** A query that was stopped counts as taking until the deadline, so `ms` is then a lower bound. */
function summary(map, timed, stopped) {
  const ms = timed.reduce((sum, { ms }) => sum + ms, stopped ? DEADLINE_MS : 0) / (timed.length + Number(stopped));
  return { map, ms, count: timed.length, failed: timed.filter(({ route }) => route === null).length, stopped };
}

/** A search's route and time, or null at the deadline. Only `vm` can stop code that never yields. */
function withDeadline(solve) {
  let route;
  const timed = () =>
    milliseconds(() => {
      route = solve();
    });
  try {
    const ms = runInNewContext("timed()", { timed }, { timeout: DEADLINE_MS });
    return { route, ms };
  } catch (error) {
    if (error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    throw error;
  }
}

function groundOf({ patch, oneWay = 0 }, map) {
  const costs = patch ? costsOf(map, patch) : plainCosts[map];
  const ways = ["north", "northeast", "east", "southeast", "south"];
  return { costs, exits: Object.fromEntries(scattered(costs, oneWay).map(({ x, y }) => [`${x},${y}`, ways])) };
}

/** Without this, the first mix to use an algorithm would pay for compiling it. */
function warmUp(mix, piece) {
  const ground = groundOf(mix, SMALLEST_MAP);
  for (const began = performance.now(); performance.now() - began < BUDGET_MS; )
    measure(mix, piece, SMALLEST_MAP, ground);
}

function cellOf(results) {
  const worst = results.reduce((a, b) => (b.ms > a.ms ? b : a));
  const bound = results.some(({ stopped }) => stopped) ? "> " : "";
  const fewer = results.some(({ count }) => count < QUERIES) ? " *" : "";
  const mean = geometricMean(results.map(({ ms }) => ms));
  return `${bound}${digits(mean)} / ${digits(worst.ms)} ${worst.map.slice(0, 3)}${fewer}`;
}

table(
  "Mixes of options, ms a query: the geometric mean over the maps / the worst map",
  ["mix", ...pieces, "queries with no route"],
  chosen(Object.keys(MIXES), process.env.MIXES).map((name) => {
    const grounds = maps.map((map) => groundOf(MIXES[name], map));
    const cells = pieces.map((piece) => {
      warmUp(MIXES[name], piece);
      return maps.map((map, i) => measure(MIXES[name], piece, map, grounds[i]));
    });
    const total = (key) => cells.flat().reduce((sum, result) => sum + result[key], 0);
    return [name, ...cells.map(cellOf), `${total("failed")} of ${total("count")}`];
  }),
);
console.log(
  `\nThe maps are ${maps.join(", ")}, with ${QUERIES} queries each. Cost is minimised unless a measure is named.`,
);
console.log(`* Fewer queries on some map, after ${BUDGET_MS} ms. > A query was stopped at ${DEADLINE_MS} ms.`);

table("Tables and scratch space", ["case", "figure"], tablesAndScratch());
