import { quote } from "../../model/quote.js";
import { Fields, flagOf } from "../fields.js";
import { COLLISION, mayDenyWalls, namesWalls } from "../layered/wall-names.js";
import type { Source } from "../map.js";

const NAMES_WALLS = /colli[sd]|solid|block|obstacle|barrier|^(is.?)?walls?$/i;
const NAMES_FLOOR = /walk|passab|travers|navigab/i;
const NAMES_WAYS =
  /cost|charlayer|speed|one.?way|climb|ladder|swim|surfable|slipper|movement|(^|[^a-z])ledge|^(can.?)?(enter|exit|leave)$|(?<!c)(enter|entry|exit|leave|continue).?(from|side|dir)/i;

/** Whether the name of a layer or a class makes walls. One that may mean the opposite does, with a warning. */
export function isCollision(name: string, source: Source): boolean {
  if (!namesWalls(name, COLLISION)) return false;
  if (mayDenyWalls(name, COLLISION)) {
    source.warn(
      `${quote(name)} was taken for a name of walls. If it means the opposite, name them with \`wallsLayer\`.`,
    );
  }
  return true;
}

/** Tiled 1.2 and later write a list of names and values, and earlier versions an object. */
export function propertiesOf(owner: Fields): [string, unknown][] {
  const { properties = {} } = owner.values;
  const place = `A property of ${lowerFirst(owner.place)}`;
  if (!Array.isArray(properties)) return Object.entries(new Fields(properties ?? {}, place).values);
  return properties.map((item) => new Fields(item, place)).map((item) => [item.text("name"), item.values.value]);
}

/**
 * Warns of properties that look as if they bear on movement. `bearers` is who has them, such as "tiles".
 * On walls, one that only agrees needs no warning, and one that denies does.
 */
export function warnOfUnused(
  properties: readonly [string, unknown][],
  bearers: string,
  source: Source,
  areWalls: boolean = false,
): void {
  for (const [name, value] of properties) {
    // A property of a custom class has members of its own.
    const members = typeof value === "object" && value !== null ? Object.keys(value) : [];
    const has = (pattern: RegExp): boolean => [name, ...members].some((word) => pattern.test(word));
    const isSet = flagOf(value) !== false;
    const ofWalls = has(NAMES_WALLS) && isSet !== areWalls;
    const ofFloor = has(NAMES_FLOOR) && (isSet || !areWalls);
    if (ofWalls || ofFloor || (has(NAMES_WAYS) && isSet)) {
      source.warn(`The property ${quote(name)} of ${bearers} may bear on movement, and is not used.`);
    }
  }
}

/** Tiled 1.9 calls it "class", and the versions before and after it "type". */
export function classOf(owner: Fields): string {
  return owner.text("class", "") || owner.text("type", "");
}

export function lowerFirst(place: string): string {
  return place[0].toLowerCase() + place.slice(1);
}
