import type { Trip } from "../../fleet/plans/trips.js";
import { decodeText } from "../../formats/decoding/decode.js";
import { readScenarios, type Scenario } from "../../formats/rows/scenarios.js";
import { TurnwiseError, within } from "../../model/error.js";
import type { Grid } from "../../model/grid.js";
import { quote } from "../../model/quote.js";
import { nameOf, withInput } from "../io/input.js";
import { abridge, complain, counted, placeName, type Terminal } from "../io/terminal.js";
import { checkRowFits, hasEndOnWall } from "../map/scenario-rows.js";

const MOST_LISTED = 8;

interface Wanted {
  /** All that can be used, by default. */
  readonly units: number | undefined;
  /** Whether each unit needs a goal of its own. */
  readonly plan: boolean;
}

/** The first rows of a scenario file that can be units together. It warns of those that it skips. */
export async function scenarioTrips(path: string, grid: Grid, wanted: Wanted, terminal: Terminal): Promise<Trip[]> {
  const rows = await withInput(path, terminal, (data) => readScenarios(decodeText(data)));
  const [starts, goals] = [new Set<string>(), new Set<string>()];
  const skipped = new Map<string, number[]>();
  const trips: Trip[] = [];
  const faultOf = (row: Scenario): string | undefined => {
    if (hasEndOnWall(grid, row)) return "an end on a wall";
    if (starts.has(placeName(row.from))) return "the start of an earlier row";
    return wanted.plan && goals.has(placeName(row.to)) ? "the goal of an earlier row" : undefined;
  };
  for (const row of rows) {
    if (trips.length === wanted.units) break;
    checkRow(path, grid, row, rows[0]);
    const fault = faultOf(row);
    if (fault === undefined) {
      starts.add(placeName(row.from));
      goals.add(placeName(row.to));
      trips.push({ from: row.from, to: row.to });
    } else {
      const lines = skipped.get(fault) ?? [];
      lines.push(row.line);
      skipped.set(fault, lines);
    }
  }
  for (const [fault, lines] of skipped) {
    const where = `${lines.length === 1 ? "line" : "lines"} ${abridge(lines, MOST_LISTED, String).join(", ")}`;
    const warning = `Skipped ${counted(lines.length, "row")} with ${fault}, at ${where}.`;
    complain(terminal, `turnwise: warning: ${nameOf(path)}: ${warning}\n`);
  }
  if (trips.length >= (wanted.units ?? 1)) return trips;
  const shortfall = wanted.units === undefined ? "" : `, and --units asks for ${wanted.units}`;
  throw new TurnwiseError("BAD_OPTION", `${nameOf(path)} has ${counted(trips.length, "usable row")}${shortfall}.`);
}

function checkRow(path: string, grid: Grid, row: Scenario, first: Scenario): void {
  try {
    if (row.map !== first.map) {
      const maps = `The row is for the map ${quote(row.map)}, and those before it for ${quote(first.map)}`;
      throw new TurnwiseError("BAD_MAP", `${maps}. Give a file with the rows of one map.`);
    }
    checkRowFits(grid, row, "give the one that the row was made for");
  } catch (error) {
    throw within(`${nameOf(path)}, line ${row.line}`, error);
  }
}
