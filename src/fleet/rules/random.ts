import { badOption } from "../../model/error.js";

/** Pseudo-random numbers in whole-number arithmetic alone, so that a seed gives the same ones on every machine. */
export class Random {
  private state: number;

  /** Checks the option `seed`. */
  constructor(seed: number | undefined) {
    const given = seed ?? 0;
    if (!Number.isSafeInteger(given)) throw badOption("seed", given, "a whole number");
    this.state = scramble(given | 0) ^ Math.floor(given / 2 ** 32);
  }

  /** 32 bits, as a signed integer. */
  next(): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return scramble(this.state);
  }

  /** A whole number from 0 to just under `count`. */
  below(count: number): number {
    return (this.next() >>> 1) % count;
  }
}

/** MurmurHash3's finaliser: each bit of the value changes about half of the result's. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
