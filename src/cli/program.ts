import { createRequire } from "node:module";
import { Command, CommanderError } from "commander";
import { ANSWERED, BAD_INPUT, complain, type Status, type Terminal } from "./terminal.js";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

const EXAMPLE = {
  route: "turnwise route maze.txt --from 0,0 --to 9,4 --minimize turns",
  moves: "turnwise moves --piece super-ryuma --from 1,1 --to 6,5",
  judge: "turnwise judge typical90-043 < input.txt",
};

/** Parses a command line and runs it. Each command's code loads only when it runs. */
export async function runProgram(args: readonly string[], terminal: Terminal): Promise<Status> {
  let status: Status = ANSWERED;
  const program = new Command("turnwise")
    .description("Exact route planning on grids, where turns and moves count as well as distance.")
    .version((createRequire(import.meta.url)("../../package.json") as { version: string }).version)
    .configureOutput({
      writeOut: terminal.write,
      writeErr: (text) => complain(terminal, text),
      outputError: (text, write) => write(text.replace(/^error:/, "turnwise:")),
    })
    .showHelpAfterError("Add --help for usage and examples.")
    .exitOverride()
    .addHelpText("after", examples(...Object.values(EXAMPLE)))
    .addHelpText("after", "\nThe exit status is 0 for an answer, 1 for no route, and 2 for bad input.");

  program
    .command("route")
    .description("find the best route on a map, and draw it")
    .argument("<map>", "a map file, or - for standard input")
    .option("--from <x,y>", "a start, counted from 0; repeat for several (default: the map's S)", collect)
    .option("--to <x,y>", "a goal; repeat for several (default: the map's G or E)", collect)
    .option("--piece <piece>", "the piece that moves (default: 4-way)")
    .option("--minimize <measure>", "the measure to minimise")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples(EXAMPLE.route, "turnwise route - --minimize turns --json < maze.txt"))
    .action(async (map, flags) => {
      status = await (await import("./route.js")).route(map, flags, terminal);
    });

  program
    .command("moves")
    .description("find a piece's fewest moves on a board with no walls and no edge")
    .requiredOption("--piece <piece>", "the piece that moves")
    .requiredOption("--from <x,y>", "the start: whole numbers of any size or sign")
    .requiredOption("--to <x,y>", "the goal")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples(EXAMPLE.moves))
    .action(async (flags) => {
      status = (await import("./moves.js")).moves(flags, terminal);
    });

  program
    .command("judge")
    .description("answer an AtCoder problem, from its input on standard input")
    .argument("<problem>", "typical90-043 (fewest turns) or abc184-c (Super Ryuma)")
    .addHelpText("after", examples(EXAMPLE.judge, 'printf "1 1\\n5 6\\n" | turnwise judge abc184-c'))
    .action(async (problem) => {
      status = await (await import("./judge.js")).judge(problem, terminal);
    });

  try {
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ANSWERED : BAD_INPUT;
    throw error;
  }
}
