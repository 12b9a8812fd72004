import { TurnwiseError } from "../../model/error.js";
import { quote, quoteAll } from "../../model/quote.js";
import { parseJson } from "../decoding/decode.js";
import { Fields } from "../decoding/fields.js";
import { chooseLevel } from "../layered/choose-level.js";
import { badMap, type Source } from "../map.js";

/** A level, and its project's definitions, which a level's own file lacks. */
export interface Level {
  readonly fields: Fields;
  readonly definitions: Fields | undefined;
}

interface Entry {
  readonly fields: Fields;
  readonly name: string;
  /** With its world's name in front, where the project has several. */
  readonly path: string;
}

const MOST_LISTED = 20;

/** The level that the options ask for, from a project, from the file that the project names, or from its own file. */
export function readLevel(source: Source): Level {
  const root = readJson(source, "The project");
  // LDtk spells this key so.
  if (root.has("uniqueIdentifer")) {
    throw badMap("The file is from LDtk's Super Simple Export, and has no cells. Open a layer's CSV, or the project.");
  }
  if (!root.has("levels") && !root.has("worlds")) {
    if (!root.has("layerInstances")) throw badMap("The file is of an unknown kind: it isn't an LDtk project or level.");
    return { fields: choose([entryOf(root.values, "")], source).fields, definitions: undefined };
  }
  const worlds = root.list("worlds").map((world) => new Fields(world, "A world"));
  const entries = [root, ...worlds].flatMap((world) => {
    const prefix = world !== root && worlds.length > 1 ? `${world.text("identifier")}/` : "";
    return world.list("levels").map((level) => entryOf(level, prefix));
  });
  const { fields } = choose(entries, source);
  const definitions = new Fields(root.values.defs ?? {}, 'The project\'s "defs"');
  if (fields.has("layerInstances") || !fields.has("externalRelPath")) return { fields, definitions };
  const own = source.include(fields.text("externalRelPath"), "level", (file) => {
    const level = readJson(file, fields.place);
    if (!level.has("layerInstances")) throw badMap("The file is of an unknown kind: it isn't an LDtk level.");
    const [found, wanted] = [level, fields].map((one) => one.text("identifier", ""));
    if (found !== wanted) throw badMap(`The file holds the level ${quote(found)}, and not ${quote(wanted)}.`);
    return level;
  });
  return { fields: own, definitions };
}

/** A title above the JSON is skipped, as above any text. */
function readJson(source: Source, place: string): Fields {
  if (source.parsed !== undefined) return new Fields(source.parsed, place);
  const text = source.text();
  const start = Math.max(0, text.search(/^[ \t]*\{/m));
  const title = text.slice(0, start);
  // Spaces take its place, so that a fault is reported at its own position.
  return new Fields(parseJson(/"\s*:/.test(title) ? text : title.replace(/[^\r\n]/g, " ") + text.slice(start)), place);
}

function entryOf(level: unknown, prefix: string): Entry {
  const name = new Fields(level, "A level").text("identifier", "");
  return { fields: new Fields(level, `The level ${quote(name)}`), name, path: prefix + name };
}

function choose(entries: readonly Entry[], source: Source): Entry {
  if (entries.length === 0) throw badMap("The project has no levels.");
  const { level } = source.options;
  const paths = entries.map(({ path }) => path);
  if (level === undefined) {
    if (entries.length > 1) {
      const more = paths.length > MOST_LISTED ? ` and ${paths.length - MOST_LISTED} more` : "";
      const found = `The project has ${entries.length} levels, and the first was read`;
      source.warn(`${found}. Choose with \`level\`: ${quoteAll(paths.slice(0, MOST_LISTED))}${more}.`);
    }
    return entries[0];
  }
  const named = entries.filter(({ name, path }) => name === level || path === level);
  if (named.length > 1) {
    const advice = `Use one of ${quoteAll(named.map(({ path }) => path))}, or an index.`;
    throw new TurnwiseError("BAD_OPTION", `Several levels are named ${quote(level)}. ${advice}`);
  }
  return named[0] ?? entries[chooseLevel(level, paths)];
}
