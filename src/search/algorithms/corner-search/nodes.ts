import type { Terrain } from "../../../model/terrain.js";
import { grow, lengthen } from "../../../queues/grow.js";
import { scratch } from "../../view/scratch.js";

/** The fields of a node, which is the index of its first word. Its weight and the cost of its cell are doubles in the first four. */
export const Node = {
  Cell: 4,
  X: 5,
  Y: 6,
  /** The direction of the run that came to the cell. */
  Direction: 7,
  /** The node where that run began, or 0 at a start. */
  Parent: 8,
  /** The next node of the same bucket, or 0. */
  Next: 9,
  Words: 10,
} as const;

/** As a node's direction: it is a start, or links alone lead to it from one. */
export const START = 8;

/** The nodes of one search, hashed by cell. They are few and far apart, so that stays in the cache as an array wouldn't. */
export class Nodes {
  words: Int32Array = new Int32Array(256 * Node.Words);
  /** A view of `words`, with a node's two doubles from half its index on. */
  values: Float64Array = new Float64Array(this.words.buffer);
  /** The latest node of each bucket. A start is in none. */
  buckets: Int32Array = new Int32Array(1024);
  /** The next node to be made. Node 0 stands for none. */
  end: number = Node.Words;
  private shift: number = 22;

  clear(): void {
    this.end = Node.Words;
    this.shift = 22;
    this.buckets.fill(0, 0, 1024);
  }

  /** Fibonacci hashing. */
  bucketOf(cell: number): number {
    return (Math.imul(cell, 0x9e3779b1 | 0) >>> this.shift) | 0;
  }

  /** Makes room for this many more. It may take new arrays. `held` is the scratch space that the search holds besides. */
  reserve(count: number, held: number): void {
    while (this.end + count * Node.Words > this.words.length) {
      this.words = grow(this.words, held + this.buckets.byteLength);
      this.values = new Float64Array(this.words.buffer, 0, this.words.length >> 1);
    }
    if (this.end >> 2 > -1 >>> this.shift) this.rehash();
  }

  private rehash(): void {
    this.shift -= 2;
    const size = 1 << (32 - this.shift);
    this.buckets = lengthen(this.buckets, size).fill(0, 0, size);
    const { words, buckets } = this;
    for (let node: number = Node.Words; node < this.end; node += Node.Words) {
      if (words[node + Node.Direction] & START) continue;
      const bucket = this.bucketOf(words[node + Node.Cell]);
      words[node + Node.Next] = buckets[bucket];
      buckets[bucket] = node;
    }
  }
}

export const nodesOf: (terrain: Terrain) => Nodes = /* @__PURE__ */ scratch(() => new Nodes());
