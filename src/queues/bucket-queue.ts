import { TIE } from "../model/limits.js";
import { grow, MOST_KEPT } from "./grow.js";
import { Heap } from "./heap.js";
import { nextOccupied, powerOfTwoUpTo } from "./ring.js";

const BUCKETS = 1024;
/** The key of a bucket whose keys differ. */
const MIXED = -1;

/**
 * A priority queue for searches, whose keys never fall below the last one popped. It is exact for any keys.
 *
 * Ties with the last key go on a stack, so a search goes depth first toward its goal. Keys a little ahead go in a ring of buckets,
 * and a bucket of equal keys later becomes the stack in one step. A heap takes far keys, and sorts a mixed bucket.
 */
export class BucketQueue {
  // A field that starts as a fraction is a double to V8 from the first, so no later value discards compiled code.
  /** The key of the last item popped. */
  key: number = 0.5;
  private tieLimit: number = 0.5;
  private bucketsPerUnit: number = 0.5;
  /** The least key of the current bucket. */
  private base: number = 0.5;
  private bucket: number = 0;
  private readonly heads: Int32Array = new Int32Array(BUCKETS);
  private readonly bucketKeys: Float64Array = new Float64Array(BUCKETS);
  private readonly occupied: Int32Array = new Int32Array(BUCKETS / 32);
  private readonly heap: Heap = new Heap();
  // The stack, the buckets and the free nodes are linked lists. A node is an even index: its item, then the next node.
  private nodes: Int32Array = new Int32Array(512);
  private nodeKeys: Float64Array = new Float64Array(256);
  private stack: number = 0;
  private free: number = 0;
  private used: number = 2;

  /** Empties the queue. `unit` is about the least step between keys, and bears on speed alone. */
  reset(unit: number): void {
    this.bucketsPerUnit = unit === 1 ? 8 : 8 / powerOfTwoUpTo(unit);
    this.base = -0.5 / this.bucketsPerUnit;
    this.key = this.tieLimit = -1;
    this.stack = this.free = this.heap.size = this.bucket = 0;
    this.used = 2;
    for (let word = 0; word < BUCKETS / 32; word++) this.occupied[word] = 0;
  }

  /** Frees the memory of a large search. The queue must be reset before its next use. */
  release(): void {
    if (this.nodeKeys.length > MOST_KEPT) [this.nodes, this.nodeKeys] = [new Int32Array(512), new Float64Array(256)];
    this.heap.release();
  }

  push(item: number, key: number): void {
    if (key <= this.tieLimit) {
      this.stack = this.link(item, this.stack);
      return;
    }
    const ahead = (key - this.base) * this.bucketsPerUnit;
    if (ahead < 1 || ahead >= BUCKETS) {
      this.heap.push(item, key);
      return;
    }
    const bucket = (this.bucket + (ahead | 0)) & (BUCKETS - 1);
    if (this.bucketKeys[bucket] !== key || (this.occupied[bucket >> 5] & (1 << bucket)) === 0) this.open(bucket, key);
    const node = this.link(item, this.heads[bucket]);
    this.heads[bucket] = node;
    this.nodeKeys[node >> 1] = key;
  }

  /** An item with the least key, or -1. */
  pop(): number {
    const node = this.stack;
    if (node === 0) return this.advance();
    this.stack = this.nodes[node + 1];
    this.nodes[node + 1] = this.free;
    this.free = node;
    return this.nodes[node];
  }

  /** No key in the queue is less, even among those that are taken for ties. */
  get floor(): number {
    return this.key * (1 - 10 * (TIE - 1));
  }

  /** Whether the next item is known to tie with the last. */
  hasTie(): boolean {
    return this.stack !== 0 || this.heap.leastKey() <= this.tieLimit;
  }

  private open(bucket: number, key: number): void {
    const empty = (this.occupied[bucket >> 5] & (1 << bucket)) === 0;
    this.occupied[bucket >> 5] |= 1 << bucket;
    this.bucketKeys[bucket] = empty ? key : MIXED;
    if (empty) this.heads[bucket] = 0;
  }

  private link(item: number, next: number): number {
    let node = this.free;
    if (node === 0) node = this.newNode();
    else this.free = this.nodes[node + 1];
    this.nodes[node] = item;
    this.nodes[node + 1] = next;
    return node;
  }

  private newNode(): number {
    if (this.used + 2 > this.nodes.length || this.used >> 1 >= this.nodeKeys.length) {
      this.nodeKeys = grow(this.nodeKeys, this.nodes.byteLength);
      this.nodes = grow(this.nodes, this.nodeKeys.byteLength);
    }
    this.used += 2;
    return this.used - 2;
  }

  /** Pops with an empty stack. */
  private advance(): number {
    const { heap } = this;
    const heapAhead = (heap.leastKey() - this.base) * this.bucketsPerUnit;
    if (heapAhead >= 1) {
      const ringAhead = nextOccupied(this.occupied, this.bucket);
      if (ringAhead === Infinity && heap.size === 0) return -1;
      const steps = Math.min(ringAhead, Math.floor(heapAhead));
      this.base += steps / this.bucketsPerUnit;
      this.bucket = (this.bucket + steps) & (BUCKETS - 1);
      if (steps === ringAhead && this.takeBucket()) return this.pop();
    }
    this.key = heap.leastKey();
    this.tieLimit = this.key * TIE;
    return heap.pop();
  }

  /** Moves the current bucket to the stack (true) or to the heap. */
  private takeBucket(): boolean {
    const { bucket, nodes } = this;
    const key = this.bucketKeys[bucket];
    this.occupied[bucket >> 5] &= ~(1 << bucket);
    if (key !== MIXED && key <= this.heap.leastKey()) {
      this.stack = this.heads[bucket];
      this.key = key;
      this.tieLimit = key * TIE;
      return true;
    }
    for (let node = this.heads[bucket]; node !== 0; ) {
      const next = nodes[node + 1];
      this.heap.push(nodes[node], this.nodeKeys[node >> 1]);
      nodes[node + 1] = this.free;
      this.free = node;
      node = next;
    }
    return false;
  }
}

/** One queue serves every search: none runs inside another, since no user code runs during one. */
export const queue: BucketQueue = /* @__PURE__ */ new BucketQueue();
