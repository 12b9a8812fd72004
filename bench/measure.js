import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Grid } from "../dist/index.js";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const geometricMean = (values) => Math.exp(values.reduce((sum, v) => sum + Math.log(v), 0) / values.length);
export const sum = (values) => values.reduce((a, b) => a + b, 0);
export const digits = (value) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
export const times = (ratio) => `${digits(ratio)}×`;
/** A table's row of ratios, with their mean first. */
export const ratioRow = (name, ratios) => [name, times(geometricMean(ratios)), ...ratios.map(times)];

export function gridOf({ width, height, walls }) {
  return Grid.from(width, height, (x, y) => (walls[y * width + x] ? Infinity : 1));
}

export function gridOfCosts(costs) {
  return Grid.from(costs[0].length, costs.length, (x, y) => costs[y][x]);
}

export function milliseconds(call) {
  const began = performance.now();
  call();
  return performance.now() - began;
}

/** The least of several runs of a function that gives its own time. */
export function best(runs, timed) {
  return Math.min(...Array.from({ length: runs }, timed));
}

/** The least time of each function. They take turns, so that a busy spell of the machine slows all alike. */
export function race(rounds, ...timed) {
  const results = Array.from({ length: rounds }, () => timed.map((run) => run()));
  return timed.map((_, i) => Math.min(...results.map((round) => round[i])));
}

/** For each solver, the least milliseconds of each query. The solvers take turns. */
export function timeQueries(queries, ...solvers) {
  const least = solvers.map(() => queries.map(() => Infinity));
  for (let round = 0; round < 4; round++) {
    for (const [which, solve] of solvers.entries()) {
      for (const began = performance.now(); performance.now() - began < 40; ) {
        for (const [i, query] of queries.entries()) {
          least[which][i] = Math.min(
            least[which][i],
            milliseconds(() => solve(query)),
          );
        }
      }
    }
  }
  return least;
}

/** Compiles a C++ baseline. The result runs it, and gives the answer and the search's own milliseconds. */
export function compile(name) {
  mkdirSync(here("../build"), { recursive: true });
  const binary = here(`../build/${name}`);
  execFileSync("g++", ["-O2", "-std=c++17", "-o", binary, here(`${name}.cpp`)]);
  return (input, ...args) => {
    const [answer, ms] = execFileSync(binary, args, { input, encoding: "utf8" }).split(" ").map(Number);
    return { answer, ms };
  };
}

/** Settings such as extra certificates slow every start of Node alike, which flatters a ratio to `node -e 0`. */
export const BARE_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_")));

/** Runs Node with these arguments, and gives its output and its time from start to exit. */
export function runNode(args, input = "", env = BARE_ENV) {
  const began = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    input,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { out: stdout, ms: performance.now() - began };
}

/** The bytes that stay held, on the heap and off it, by what `make` returns. */
export function bytesHeld(make) {
  const used = () => {
    for (let pass = 0; pass < 3; pass++) globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = used();
  const kept = make();
  return kept && used() - before;
}

export function table(title, header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

export function atLeast(what, value, bound, unit = "×") {
  console.log(
    `${what}: ${digits(value)}${unit} (target: at least ${bound}${unit}) ${value >= bound ? "met" : "MISSED"}`,
  );
}

export function atMost(what, value, bound, unit = "×") {
  console.log(
    `${what}: ${digits(value)}${unit} (target: at most ${bound}${unit}) ${value <= bound ? "met" : "MISSED"}`,
  );
}
