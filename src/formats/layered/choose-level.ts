import { TurnwiseError } from "../../model/error.js";
import { suggest } from "../../model/names.js";
import { quote } from "../../model/quote.js";

/** The index of the level that the option `level` gives by its name, or else by its index. */
export function chooseLevel(level: string | number, names: readonly string[]): number {
  const named = names.indexOf(level as string);
  // A command line or a form gives an index as text.
  const index = named < 0 && /^\d+$/.test(String(level)) ? Number(level) : named;
  if (index >= 0 && index < names.length) return index;
  const advice = `${suggest(level, names).slice(0, -1)}, or an index from 0 to ${names.length - 1}.`;
  throw new TurnwiseError("BAD_OPTION", `\`level\` can't be ${quote(level)}. ${advice}`);
}
