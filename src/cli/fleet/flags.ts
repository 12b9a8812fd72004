import { MAX_UNITS, type TickOptions } from "../../fleet/rules/tick.js";
import { LAST_TICK } from "../../fleet/timetable/timed-route.js";
import { TurnwiseError } from "../../model/error.js";
import { readTicksPerSecond } from "../../render/animation/limits.js";
import { badFlag, parseNumber, parseOptionalNumber } from "../io/flag-values.js";
import type { MapFlags } from "../map/open-map.js";
import type { Job } from "./job.js";

const USUAL_ENDLESS_TICKS = 1000;

/** The flags of `turnwise fleet`, as typed. */
export interface FleetFlags extends MapFlags {
  readonly scenario?: string;
  readonly units?: string;
  readonly seed?: string;
  readonly piece?: TickOptions["piece"];
  readonly turnTicks?: string;
  readonly heading?: string;
  readonly endless?: boolean;
  readonly ticks?: string;
  readonly plan?: boolean;
  readonly timeLimit?: string;
  readonly improveFor?: string;
  readonly ticksPerSecond?: string;
  readonly json?: boolean;
}

interface Settings {
  readonly options: Job["options"];
  readonly units: number | undefined;
  readonly ticks: number | undefined;
  readonly times: { readonly timeLimit: number | undefined; readonly improveFor: number | undefined };
  readonly ticksPerSecond: number;
}

/** Turns words into values, and refuses flags that would have no effect. The library checks its own options. */
export function settingsOf(path: string, flags: FleetFlags): Settings {
  const { plan, endless, scenario } = flags;
  const slips: [unknown, string][] = [
    [plan && endless, "--plan makes one trip for each unit, so it doesn't combine with --endless."],
    [plan && flags.ticks, "--plan goes on until all have arrived, so it doesn't combine with --ticks."],
    [!plan && flags.timeLimit, "--time-limit is for --plan. Add that, or limit a run with --ticks."],
    [!plan && flags.improveFor, "--improve-for is for --plan. Add that."],
    [!flags.svg && flags.ticksPerSecond, "--ticks-per-second is the speed of an animation. Add --svg FILE."],
    [path === "-" && scenario === "-", "The map and --scenario can't both come from standard input."],
    [/\.scen$/i.test(path), "A scenario file is no map. Write turnwise fleet MAP --scenario FILE."],
  ];
  for (const [isMade, message] of slips) if (isMade) throw new TurnwiseError("BAD_OPTION", message);
  const milliseconds = (text: string | undefined, flag: string): number | undefined =>
    text === undefined ? undefined : parseNumber(text, flag, "a number of milliseconds such as 3000, with no unit");
  return {
    options: {
      piece: flags.piece,
      turnTicks: parseOptionalNumber(flags.turnTicks, "--turn-ticks") as TickOptions["turnTicks"],
      seed: parseOptionalNumber(flags.seed, "--seed"),
    },
    units: parseCount(flags.units, "--units", MAX_UNITS),
    ticks: parseCount(flags.ticks, "--ticks", LAST_TICK) ?? (endless ? USUAL_ENDLESS_TICKS : undefined),
    times: {
      timeLimit: milliseconds(flags.timeLimit, "--time-limit"),
      improveFor: milliseconds(flags.improveFor, "--improve-for"),
    },
    ticksPerSecond: readTicksPerSecond(parseOptionalNumber(flags.ticksPerSecond, "--ticks-per-second")),
  };
}

function parseCount(text: string | undefined, flag: string, most: number): number | undefined {
  if (text === undefined) return undefined;
  const right = `a whole number from 1 to ${most}`;
  const count = parseNumber(text, flag, right);
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw badFlag(flag, text, right);
}
