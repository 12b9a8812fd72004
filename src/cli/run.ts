import { TurnwiseError } from "../model/error.js";
import { BAD_INPUT, complain, type Status, type Terminal, withFlags } from "./io/terminal.js";

/** Runs one command line, and gives its exit status. It never throws. */
export async function run(args: readonly string[], terminal: Terminal): Promise<Status> {
  try {
    // A judge is timed from start to exit, and has no flags, so it doesn't wait for the parser of arguments to load.
    if (args.length === 2 && args[0] === "judge" && !args[1].startsWith("-")) {
      return await (await import("./commands/judge.js")).judge(args[1], terminal);
    }
    return await (await import("./program.js")).runProgram(args, terminal);
  } catch (error) {
    // Status 1 would read as "no route", so even a fault of ours ends with 2.
    const message = error instanceof TurnwiseError ? withFlags(error.message) : `Unexpected failure. ${String(error)}`;
    complain(terminal, `turnwise: ${message}\n`);
    return BAD_INPUT;
  }
}
