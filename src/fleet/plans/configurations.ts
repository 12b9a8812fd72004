import { allocate } from "../../model/limits.js";
import { scramble } from "../rules/random.js";

/** A chunk has about this many integers, or one record if that is longer. */
const CHUNK = 2 ** 14;

/**
 * A set of configurations: a cell for each unit. Each is numbered from 0, and has a record that begins with those cells
 * and goes on with the caller's fields. Records lie in chunks, so the set grows without copying them.
 */
export class Configurations {
  size: number = 0;
  private readonly units: number;
  /** A record ends with its hash and the next of its bucket. */
  private readonly length: number;
  private readonly shift: number;
  private readonly chunks: Int32Array[] = [];
  /** 1 more than the first configuration of each bucket. */
  private buckets: Int32Array = new Int32Array(256);

  constructor(units: number, fields: number) {
    this.units = units;
    this.length = units + fields + 2;
    this.shift = Math.max(0, 31 - Math.clz32(CHUNK / this.length));
  }

  get bytes(): number {
    return 4 * this.length * this.size + this.buckets.byteLength;
  }

  chunkOf(configuration: number): Int32Array {
    return this.chunks[configuration >> this.shift];
  }

  /** Where its record begins in its chunk. */
  offsetOf(configuration: number): number {
    return (configuration & ((1 << this.shift) - 1)) * this.length;
  }

  /** The number of the configuration with these cells. If there was none, it is added, and its fields are 0. */
  intern(cells: Int32Array): number {
    let hash = 0;
    for (let unit = 0; unit < cells.length; unit++) hash = Math.imul(hash ^ (hash >>> 15) ^ cells[unit], 0x9e3779b1);
    hash = scramble(hash);
    for (let known = this.buckets[hash & (this.buckets.length - 1)] - 1; known >= 0; ) {
      const [chunk, at] = [this.chunkOf(known), this.offsetOf(known)];
      if (chunk[at + this.length - 2] === hash && this.matches(chunk, at, cells)) return known;
      known = chunk[at + this.length - 1] - 1;
    }
    const added = this.size++;
    if (this.offsetOf(added) === 0) this.chunks.push(allocate(Int32Array, this.length << this.shift));
    this.chunkOf(added).set(cells, this.offsetOf(added));
    this.chunkOf(added)[this.offsetOf(added) + this.length - 2] = hash;
    if (this.size > this.buckets.length) {
      this.buckets = allocate(Int32Array, 2 * this.buckets.length);
      for (let each = 0; each < added; each++) this.link(each);
    }
    this.link(added);
    return added;
  }

  private matches(chunk: Int32Array, at: number, cells: Int32Array): boolean {
    for (let unit = 0; unit < this.units; unit++) if (chunk[at + unit] !== cells[unit]) return false;
    return true;
  }

  private link(configuration: number): void {
    const chunk = this.chunkOf(configuration);
    const end = this.offsetOf(configuration) + this.length;
    const bucket = chunk[end - 2] & (this.buckets.length - 1);
    chunk[end - 1] = this.buckets[bucket];
    this.buckets[bucket] = configuration + 1;
  }
}
