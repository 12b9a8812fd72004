import { solveBoard } from "../board/solve.js";
import { readCanvasFile } from "../diagram/canvas-file.js";
import { solveDiagram } from "../diagram/solve.js";
import { readKept, readLink, writeLink } from "../link/link.js";
import { codeOf } from "../map/code.js";
import { makeExample } from "../map/examples/examples.js";
import { readMapFiles } from "../map/files/read-files.js";
import { fleetCodeOf, type Story } from "../map/fleet/code.js";
import { advanceFleet } from "../map/fleet/simulation.js";
import { solveMap } from "../map/solve.js";
import type { MapState } from "../map/state.js";
import { inPlainWords, isExpected } from "../page/problem.js";

/** All that may take long. */
const TASKS = {
  solveMap,
  wholeMapCode: (state: MapState): string => codeOf(state, true),
  advanceFleet,
  wholeFleetCode: (story: Story): string => fleetCodeOf(story, true),
  makeExample,
  readMapFiles,
  solveBoard,
  solveDiagram,
  readCanvasFile,
  readLink,
  readKept,
  writeLink,
};

export type Tasks = typeof TASKS;

/** After a failure that bad input doesn't explain, what the worker remembers can't be trusted. */
export type Reply = { readonly value: unknown } | { readonly error: string; readonly isFatal: boolean };

addEventListener("message", async ({ data: [name, input] }: MessageEvent<[keyof Tasks, never]>) => {
  try {
    postMessage({ value: await TASKS[name](input) } satisfies Reply);
  } catch (error) {
    postMessage({ error: inPlainWords(error), isFatal: !isExpected(error) } satisfies Reply);
  }
});
