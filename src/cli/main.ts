#!/usr/bin/env node
import { writeSync } from "node:fs";
import { readFile, whenReady } from "../node/read-file.js";
import type { Screen } from "../render/terminal/text-canvas.js";
import { run } from "./run.js";

/** A picture may scroll a little: most windows are too short for a map of any interest. */
const FEWEST_ROWS = 60;

function screen(): Screen {
  const { env, stdout } = process;
  const suits = stdout.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb";
  const columns = stdout.columns || Math.floor(Number(env.COLUMNS)) || 100;
  return {
    columns: Math.min(1000, Math.max(10, columns)),
    rows: Math.max(FEWEST_ROWS, (stdout.rows ?? 0) - 6),
    colour: env.FORCE_COLOR === undefined ? suits : !["0", "false"].includes(env.FORCE_COLOR),
  };
}

/** Node's streams take milliseconds to load. Only the Windows console needs one, to show UTF-8. */
function write(name: "stdout" | "stderr", text: string): void {
  if (process.platform === "win32" && process[name].isTTY) {
    process[name].write(text);
    return;
  }
  try {
    const bytes = Buffer.from(text);
    for (let done = 0; done < bytes.length; ) {
      done += whenReady(() => writeSync(name === "stdout" ? 1 : 2, bytes, done));
    }
  } catch (error) {
    // A reader that stops early, such as `head`, is no failure.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
}

void run(process.argv.slice(2), {
  screen,
  isWatched: () => process.stderr.isTTY === true,
  readInput: () => readFile(0),
  write: (text) => write("stdout", text),
  writeError: (text) => write("stderr", text),
}).then((status) => {
  process.exitCode = status;
});
