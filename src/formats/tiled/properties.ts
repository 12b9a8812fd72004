import { quote } from "../../model/quote.js";
import { Fields, flagOf } from "../fields.js";
import type { Source } from "../map.js";

/** A name that says its bearer is a wall. */
export const COLLISION: RegExp = /colli[sd]/i;

const BEARS_ON_MOVEMENT = /colli[sd]|cost|charlayer|walk|passab|solid|block|obstacle|speed|one.?way|^(is.?)?wall$/i;

/** Tiled 1.2 and later write a list of names and values, and earlier versions an object. */
export function propertiesOf(owner: Fields): [string, unknown][] {
  const { properties = {} } = owner.values;
  const place = `A property of ${lowerFirst(owner.place)}`;
  if (!Array.isArray(properties)) return Object.entries(new Fields(properties ?? {}, place).values);
  return properties.map((item) => new Fields(item, place)).map((item) => [item.text("name"), item.values.value]);
}

/** Warns of properties that look as if they bear on movement. `bearers` is who has them, such as "tiles". */
export function warnOfUnused(properties: readonly [string, unknown][], bearers: string, source: Source): void {
  for (const [name, value] of properties) {
    // A property of a custom class has members of its own.
    const members = typeof value === "object" && value !== null ? Object.keys(value) : [];
    const saysNothing = flagOf(value) === false && !/walk|passab/i.test(name);
    if (saysNothing || ![name, ...members].some((word) => BEARS_ON_MOVEMENT.test(word))) continue;
    source.warn(`The property ${quote(name)} of ${bearers} may bear on movement, and is not used.`);
  }
}

/** Tiled 1.9 calls it "class", and the versions before and after it "type". */
export function classOf(owner: Fields): string {
  return owner.text("class", "") || owner.text("type", "");
}

export function lowerFirst(place: string): string {
  return place[0].toLowerCase() + place.slice(1);
}
