import { quote } from "../../model/quote.js";
import { badMap } from "../map.js";

/** An object from JSON, YAML or XML, whose fields are checked as they are read. Numbers may be spelt as strings. */
export class Fields {
  /** How messages name the object, such as `The layer "Ground"`. */
  readonly place: string;
  readonly values: Readonly<Record<string, unknown>>;

  constructor(value: unknown, place: string) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw badMap(`${place} must be an object, not ${quote(value)}.`);
    }
    this.place = place;
    this.values = value as Record<string, unknown>;
  }

  has(name: string): boolean {
    return this.values[name] !== undefined && this.values[name] !== null;
  }

  text(name: string, otherwise?: string): string {
    const value = this.values[name] ?? otherwise;
    if (typeof value === "string" || typeof value === "number") return String(value);
    throw this.fault(name, "text");
  }

  number(name: string, otherwise?: number): number {
    const number = numberOf(this.values[name] ?? otherwise);
    if (Number.isFinite(number)) return number;
    throw this.fault(name, "a number");
  }

  whole(name: string, least: number, otherwise?: number): number {
    const number = numberOf(this.values[name] ?? otherwise);
    if (Number.isSafeInteger(number) && number >= least) return number;
    throw this.fault(name, least === -Infinity ? "a whole number" : `a whole number from ${least}`);
  }

  flag(name: string): boolean {
    const flag = flagOf(this.values[name] ?? false);
    if (flag !== undefined) return flag;
    throw this.fault(name, "true or false, or 1 or 0");
  }

  /** An array, which is empty where the field is missing. */
  list(name: string): readonly unknown[] {
    const value = this.values[name] ?? [];
    if (Array.isArray(value)) return value;
    throw this.fault(name, "a list");
  }

  fault(name: string, right: string): Error {
    const found = this.has(name) ? `has ${quote(this.values[name])} for` : "has no";
    return badMap(`${this.place} ${found} "${name}". Expected ${right}.`);
  }
}

/** NaN for anything but a number or its spelling. */
export function numberOf(value: unknown): number {
  return typeof value === "number" || (typeof value === "string" && value.trim() !== "") ? Number(value) : Number.NaN;
}

/** Undefined for what spells neither true nor false. */
export function flagOf(value: unknown): boolean | undefined {
  const word = typeof value === "object" ? "?" : String(value).trim().toLowerCase();
  return /^(true|yes|on|1)$/.test(word) ? true : /^(false|no|off|0|)$/.test(word) ? false : undefined;
}
