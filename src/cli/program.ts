import { createRequire } from "node:module";
import { Command, CommanderError, Option } from "commander";
import { ANSWERED, BAD_INPUT, complain, type Status, type Terminal } from "./io/terminal.js";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

const EXAMPLE = {
  route: "turnwise route maze.txt --from 0,0 --to 9,4 --minimize turns",
  reach: "turnwise reach maze.txt --from 4,4 --max-cost 6",
  flow: "turnwise flow maze.txt --to 9,4",
  tour: "turnwise tour maze.txt --from 0,0 --stop 9,4 --stop 0,4 --turn-cost 2",
  fleet: "turnwise fleet depot.txt --units 50 --svg fleet.svg",
  info: "turnwise info town.tmx",
  moves: "turnwise moves --piece knight --from 0,0 --to -1000000,25",
  connect: "turnwise connect plan.canvas --svg plan.svg",
  judge: "turnwise judge typical90-043 < input.txt",
  play: "turnwise play",
};

const PIECES =
  "4-way, 8-way, 8-way-cut, king, knight, bishop, rook, queen, super-ryuma, Betza notation such as NR3, or JSON";

function withMap(command: Command, description: string): Command {
  command
    .description(description)
    .argument("<map>", "a map file, or - for standard input")
    .option("--json", "print the result as JSON");
  return withMapFlags(withPictureFlags(command)).option(
    "--layout <name>",
    "the cells' shape: square, or hexagons as odd-r, even-r, odd-q or even-q (default: the map's own)",
  );
}

function withPictureFlags(command: Command): Command {
  return command.option("--svg <file>", "save a picture as SVG").option("--png <file>", "save a picture as PNG");
}

function withMapFlags(command: Command): Command {
  return command
    .optionsGroup("Reading the map:")
    .option("--format <name>", "text, maze, matrix, movingai, png, pgm, ros, tiled or ldtk (default: by the content)")
    .option(
      "--walls <values>",
      "the values or tile numbers that are walls, such as 4,54-83 or #@; all else is open",
      collect,
    )
    .option("--open <values>", "the values that are open; all else is a wall", collect)
    .option("--costs <pairs>", "the costs of values, such as 2=5,~=0.5", collect)
    .option("--values-as-costs", "each number of a matrix is its cell's cost")
    .option("--header", "a matrix's first full row names the columns")
    .option("--no-header", "a matrix's first full row is a row of the map")
    .option("--walls-layer <name>", "the Tiled or LDtk layer that alone holds walls; repeat for several", collect)
    .option("--empty <wall|open>", "what a Tiled or LDtk cell with nothing in it is")
    .option("--level <name|index>", "the LDtk level or Tiled ge_charLayer, by name or from 0 (default: the first)")
    .option("--unknown <wall|open>", "what the unexplored cells of a ROS map, a PGM or a PNG are (default: wall)");
}

/** The help of the flags that mean something else in a flow, which has no start. */
const START_HELP = {
  from: "a start, counted from 0; repeat for several (default: the map's S)",
  heading: "the way to face at the start: north, northeast, east and so on",
  openEnds: "let an end be a wall: start, goal or both",
};
const UNIT_HELP = {
  from: "a unit's cell, counted from 0: give its value and its route",
  heading: "the way that unit faces: north, northeast, east and so on",
  openEnds: "let a goal be a wall",
};

function stepsFlag(): Option {
  return new Option("--steps", "print JSON that has the facing and the cost so far at each cell").implies({
    json: true,
  });
}

function withGoalFlags(command: Command): Command {
  return command
    .addOption(stepsFlag())
    .optionsGroup("The goal:")
    .option("--to <x,y>", "a goal; repeat for several (default: the map's G or E)", collect)
    .option(
      "--goal-costs <numbers>",
      "a number for each goal, added to the routes that end there, such as 0,-5",
      collect,
    )
    .option("--arrive <direction>", "the way to face at the end");
}

function withMovementFlags(command: Command, description: string, help = START_HELP): Command {
  return withMap(command, description)
    .optionsGroup("The search:")
    .option("--world", "points are in the file's units: metres for ROS, pixels for Tiled and LDtk")
    .option("--from <x,y>", help.from, collect)
    .option("--piece <piece>", `${PIECES} (default: 4-way). Hexagons take 6-way, their default, or rook`)
    .option("--diagonal <length>", "the length of a diagonal step, such as 1 or 1.5; the default piece is then 8-way")
    .option("--turn-cost <price>", "the price of a turn, or prices up to each angle, as in 45=1,90=3,180=Infinity")
    .option("--heading <direction>", help.heading)
    .option("--size <n>", "the piece covers n × n cells, and its position is the top-left one")
    .option(
      "--radius <length>",
      "keep this far from walls: metres for ROS, pixels for Tiled and LDtk, and otherwise cells",
    )
    .option("--avoid <x,y>", "a cell that is a wall for this search; repeat for several", collect);
}

function withSearchFlags(command: Command, description: string, help = START_HELP): Command {
  return withMovementFlags(command, description, help)
    .option("--minimize <measures>", "cost, turns or moves, or a pair such as turns,cost (default: cost)")
    .option("--max-cost <n>", "only routes that cost at most this")
    .option("--max-turns <n>", "only routes with at most this many turns")
    .option("--max-moves <n>", "only routes with at most this many moves")
    .option("--min-run <n>", "every straight run has at least this many hops, the first and the last too")
    .option("--max-run <n>", "every straight run has at most this many hops")
    .option("--open-ends [end]", help.openEnds);
}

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

  withGoalFlags(withSearchFlags(program.command("route"), "the best route on a map, drawn"))
    .option("--nearest", "where there is no route, go as close as possible")
    .optionsGroup("The line:")
    .option(
      "--smooth",
      "also give the route as straight lines at any angle; not with a facing, a forbidden turn or limits on runs",
    )
    .addHelpText(
      "after",
      examples(
        EXAMPLE.route,
        "turnwise route depot.yaml --world --from 1.5,2 --to 20,9.5 --svg route.svg",
        "turnwise route depot.yaml --world --from 1.5,2 --to 20,9.5 --radius 0.3 --smooth",
        "turnwise route maze.txt --piece 8-way --minimize cost,turns --json",
        "turnwise route island.txt --layout odd-r --png island.png",
        "turnwise route maze.txt --heading east --arrive north --turn-cost 90=2,180=Infinity",
      ),
    )
    .action(async (map, flags) => {
      status = await (await import("./commands/route.js")).route(map, flags, terminal);
    });

  withSearchFlags(program.command("reach"), "everywhere that a piece can get to, as a heat map")
    .addHelpText("after", examples(EXAMPLE.reach))
    .action(async (map, flags) => {
      status = await (await import("./commands/reach.js")).reach(map, flags, terminal);
    });

  withGoalFlags(withSearchFlags(program.command("flow"), "the way to the goals from everywhere, as arrows", UNIT_HELP))
    .addHelpText(
      "after",
      examples(
        EXAMPLE.flow,
        "turnwise flow maze.txt --to 9,4 --to 0,4 --goal-costs 0,-5 --png flow.png",
        "turnwise flow maze.txt --turn-cost 2 --from 0,0 --heading east --json",
      ),
    )
    .action(async (map, flags) => {
      status = await (await import("./commands/flow.js")).flow(map, flags, terminal);
    });

  withMovementFlags(program.command("tour"), "the best route that passes every stop, drawn")
    .option("--minimize <measure>", "cost or turns (default: cost)")
    .addOption(stepsFlag())
    .optionsGroup("The stops:")
    .option("--stop <x,y>", "a stop; repeat for each (default: each G or E of the map, row by row)", collect)
    .option("--order <best|given>", "the best order, for up to 16 stops, or the given one, for 1,000 (default: best)")
    .option("--to <x,y>", "where to end; repeat for the best of several (default: at the last stop)", collect)
    .option("--arrive <direction>", "the way to face at the end")
    .addHelpText("after", examples(EXAMPLE.tour, "turnwise tour depot.txt --from 0,0 --to 0,0 --svg round.svg"))
    .action(async (map, flags) => {
      status = await (await import("./commands/tour.js")).tour(map, flags, terminal);
    });

  withMap(program.command("fleet"), "many units that never collide: --svg animates them, and --png shows the end")
    .optionsGroup("The units:")
    .option("--scenario <file>", "a MovingAI .scen file, with a unit in each row (default: placed at random)")
    .option("--units <n>", "how many (default: every row, or one for each 20 open cells up to 100)")
    .option("--seed <n>", "a whole number for random places, goals and ties (default: 0)")
    .option("--piece <piece>", "4-way or 8-way (default: 4-way). Hexagons take 6-way")
    .option("--turn-ticks <0|1>", "the ticks that each least turn takes (default: 0)")
    .option("--heading <direction>", "the way that all face at the start (default: east, or south where there is none)")
    .optionsGroup("The run:")
    .option("--endless", "send each unit to a new goal, at random, whenever it arrives")
    .option("--ticks <n>", "stop after this many (default: once all rest or are stuck, or 1000 with --endless)")
    .option("--ticks-per-second <n>", "the speed of the animation (default: 5)")
    .optionsGroup("A whole plan, in place of a run:")
    .option("--plan", "find every route before anything moves, so that all are sure to arrive")
    .option("--time-limit <ms>", "the milliseconds allowed for a first plan (default: 10000)")
    .option("--improve-for <ms>", "further milliseconds to spend on lowering its total (default: 0)")
    .addHelpText(
      "after",
      examples(
        EXAMPLE.fleet,
        "turnwise fleet depot.txt --units 200 --turn-ticks 1 --endless --ticks 500",
        "turnwise fleet arena.map --scenario arena.scen --units 100 --plan --improve-for 3000 --json",
      ),
    )
    .action(async (map, flags) => {
      status = await (await import("./commands/fleet.js")).fleet(map, flags, terminal);
    });

  withMap(program.command("info"), "what a map file holds")
    .addHelpText(
      "after",
      examples(
        EXAMPLE.info,
        "turnwise info level.csv --walls 54-83 --png level.png",
        "turnwise info world.ldtk --level Cave --walls 1,3",
      ),
    )
    .action(async (map, flags) => {
      status = await (await import("./commands/info.js")).info(map, flags, terminal);
    });

  withMapFlags(program.command("scenarios"))
    .optionsGroup("Options:")
    .description("check a MovingAI scenario file's distances")
    .argument("<file>", "a .scen file; its maps are found beside it by name")
    .option("--map <file>", "the map for every row, in place of the one that the row names")
    .option("--prepare", "prepare each map once, and route with its planner")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples("turnwise scenarios arena.map.scen"))
    .action(async (file, flags) => {
      status = await (await import("./commands/scenarios.js")).scenarios(file, flags, terminal);
    });

  withPictureFlags(program.command("moves"))
    .description("a piece's fewest moves on a board with no walls and no edge")
    .requiredOption("--piece <piece>", PIECES)
    .requiredOption("--from <x,y>", "the start: whole numbers of any size or sign")
    .requiredOption("--to <x,y>", "the goal")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples(EXAMPLE.moves))
    .action(async (flags) => {
      status = await (await import("./commands/moves.js")).moves(flags, terminal);
    });

  program
    .command("connect")
    .description("right-angled lines for the edges of a diagram")
    .argument("<file>", "a JSON Canvas file, or - for standard input")
    .option("--margin <n>", "the distance that lines keep from boxes (default: 10)")
    .option("--turn-cost <n>", "the distance that is worth travelling to save a turn (default: 50)")
    .option("--spacing <n>", "the distance between lines that would overlap (default: 6)")
    .option("--straighten <n>", "how far an end may slide along its side to remove a step (default: 0)")
    .option("--groups <rule>", "cross, or avoid to go round the groups that hold neither end (default: cross)")
    .option("--trunk <end>", "from or to: edges with that end on one side of one node share a trunk")
    .option("--jump <n>", "the radius of the hops where lines cross in a picture, or 0 for none (default: 4)")
    .option("--fallback", "where every way crosses a box, give a plain line in place of none")
    .option("--json", "print the result as JSON")
    .option("--svg <file>", "save a picture as SVG")
    .option("--png <file>", "save a picture as PNG")
    .addHelpText("after", examples(EXAMPLE.connect, "turnwise connect plan.canvas --margin 20 --spacing 0 --json"))
    .action(async (file, flags) => {
      status = await (await import("./commands/connect.js")).connect(file, flags, terminal);
    });

  program
    .command("judge")
    .description("answer an AtCoder problem, from its input on standard input")
    .argument("<problem>", "typical90-043 (fewest turns) or abc184-c (Super Ryuma)")
    .addHelpText("after", examples(EXAMPLE.judge, 'printf "1 1\\n5 6\\n" | turnwise judge abc184-c'))
    .action(async (problem) => {
      status = await (await import("./commands/judge.js")).judge(problem, terminal);
    });

  program
    .command("play")
    .description("serve the playground to this machine alone, and print its address")
    .option("--port <n>", "the port, or 0 for any free one (default: 8876 if that is free)")
    .addHelpText("after", examples(EXAMPLE.play, "turnwise play --port 3000"))
    .action(async (flags) => {
      status = await (await import("./commands/play.js")).play(flags, terminal);
    });

  try {
    await program.parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ANSWERED : BAD_INPUT;
    throw error;
  }
}
