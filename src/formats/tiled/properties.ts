import { quote } from "../../model/quote.js";
import { Fields, flagOf } from "../decoding/fields.js";
import { COLLISION, mayDenyWalls, namesWalls } from "../layered/wall-names.js";
import { badMap, type Source } from "../map.js";

export type Property = readonly [name: string, value: unknown];

/** What the properties of a layer, an object or a tile say about being solid. */
export interface Solidity {
  /** True where one makes it solid. False only for a false "collides", and undefined where they say nothing. */
  readonly collides: boolean | undefined;
  /** Whether "collides" itself is true, and not only a property such as "solid". */
  readonly isOutright: boolean;
  /** The properties that are about something else. */
  readonly others: readonly Property[];
}

const SOLID_IF_TRUE =
  /^((is|has)[ _-]?)?(collid(e|able|er)|collisions?|solid|block(ed|ing)|obstacle|wall|impassable|unwalkable)$/;
const SOLID_IF_FALSE = /^(is[ _-]?)?(walkable|passable)$/;
const SOLID_CLASS = /^\s*(wall|solid|obstacle)\s*$/i;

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

export function isSolidClass(name: string, source: Source): boolean {
  return SOLID_CLASS.test(name) || isCollision(name, source);
}

/** Tiled 1.2 and later write a list of names and values, and earlier versions an object. */
export function propertiesOf(owner: Fields): Property[] {
  const { properties = {} } = owner.values;
  const place = `A property of ${lowerFirst(owner.place)}`;
  if (!Array.isArray(properties)) return Object.entries(new Fields(properties ?? {}, place).values);
  return properties.map((item) => new Fields(item, place)).map((item) => [item.text("name"), item.values.value]);
}

/** A property's name as it is matched. */
export function keyOf(name: string): string {
  return name.trim().toLowerCase();
}

/** `place` names their owner in a message. */
export function solidityOf(properties: Iterable<Property>, place: string): Solidity {
  let collides: boolean | undefined;
  let isSolid = false;
  const others: Property[] = [];
  for (const [name, value] of properties) {
    const [key, flag] = [keyOf(name), value === "" ? undefined : flagOf(value)];
    if (key === "collides" || key === "ge_collide") {
      collides = checkedFlag([name, value], place) || collides === true;
    } else if (flag !== undefined && (SOLID_IF_TRUE.test(key) || SOLID_IF_FALSE.test(key))) {
      isSolid ||= flag === SOLID_IF_TRUE.test(key);
    } else others.push([name, value]);
  }
  return { collides: isSolid || collides, isOutright: collides === true, others };
}

export function checkedFlag([name, value]: Property, place: string): boolean {
  const flag = flagOf(value);
  if (flag !== undefined) return flag;
  throw badMap(`${place} has ${quote(value)} for ${quote(name)}. Expected true or false.`);
}

/**
 * Warns of a game's own properties that look as if they bear on movement. `bearers` is who has them, such as "tiles".
 * On walls, one that only agrees needs no warning, and one that denies does.
 */
export function warnOfUnused(
  properties: readonly Property[],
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
