import { grow, MOST_KEPT } from "./grow.js";
import { Heap } from "./heap.js";
import { nextOccupied, powerOfTwoUpTo } from "./ring.js";

const BUCKETS = 2048;

/**
 * A priority queue that orders its keys only to the width of a bucket, as in Δ-stepping (Meyer and Sanders, 2003).
 * It never compares keys, so it is several times as fast as an exact one, but its search must be able to correct itself.
 *
 * A bucket is emptied in rounds, and what is pushed into it meanwhile waits for the next round. That is the order of
 * Bellman and Ford, which bounds the corrections. Keys beyond the ring of buckets wait in a heap.
 */
export class RoughQueue {
  // A field that starts as a fraction is a double to V8 from the first, so no later value discards compiled code.
  /** Where the current bucket begins. No key in the queue is less, unless it was already so when it was pushed. */
  floor: number = 0.5;
  private bucketsPerUnit: number = 0.5;
  private bucket: number = 0;
  private readonly heads: Int32Array = new Int32Array(BUCKETS);
  private readonly occupied: Int32Array = new Int32Array(BUCKETS / 32);
  private readonly far: Heap = new Heap();
  // The round, the buckets and the free nodes are linked lists. A node is an even index: its item, then the next node.
  private nodes: Int32Array = new Int32Array(512);
  private round: number = 0;
  private free: number = 0;
  private used: number = 2;

  /** Empties the queue. A bucket is at most this wide, and more than half as wide. */
  reset(width: number): void {
    const { heads, occupied } = this;
    for (let word = 0; word < BUCKETS / 32; word++) {
      for (let bits = occupied[word]; bits !== 0; bits &= bits - 1)
        heads[32 * word + 31 - Math.clz32(bits & -bits)] = 0;
      occupied[word] = 0;
    }
    this.bucketsPerUnit = 1 / powerOfTwoUpTo(width);
    this.floor = this.bucket = this.round = this.free = this.far.size = 0;
    this.used = 2;
  }

  /** Frees the memory of a large search. The queue must be reset before its next use. */
  release(): void {
    if (this.nodes.length > MOST_KEPT) this.nodes = new Int32Array(512);
    this.far.release();
  }

  push(item: number, key: number): void {
    const ahead = (key - this.floor) * this.bucketsPerUnit;
    if (ahead < BUCKETS) this.link(item, ahead > -1 ? ahead | 0 : 0);
    else this.far.push(item, key);
  }

  /** Whether a key belongs in the current bucket, or before it. */
  isDue(key: number): boolean {
    return (key - this.floor) * this.bucketsPerUnit < 1;
  }

  /** Makes this the next item out. Its key must tie with that of the last. */
  pushNext(item: number): void {
    this.round = this.nodeFor(item, this.round);
  }

  /** An item of the current bucket, or -1. */
  pop(): number {
    const node = this.round || this.nextRound();
    if (node === 0) return -1;
    const { nodes } = this;
    this.round = nodes[node + 1];
    nodes[node + 1] = this.free;
    this.free = node;
    return nodes[node];
  }

  private link(item: number, ahead: number): void {
    const bucket = (this.bucket + ahead) & (BUCKETS - 1);
    this.heads[bucket] = this.nodeFor(item, this.heads[bucket]);
    this.occupied[bucket >> 5] |= 1 << bucket;
  }

  private nodeFor(item: number, next: number): number {
    const node = this.free || this.newNode();
    const { nodes } = this;
    this.free = nodes[node + 1];
    nodes[node] = item;
    nodes[node + 1] = next;
    return node;
  }

  private newNode(): number {
    if (this.used + 2 > this.nodes.length) this.nodes = grow(this.nodes);
    this.nodes[this.used + 1] = 0;
    this.used += 2;
    return this.used - 2;
  }

  private nextRound(): number {
    const { heads, occupied, far } = this;
    if (heads[this.bucket] === 0) {
      const ahead = nextOccupied(occupied, this.bucket);
      if (ahead < BUCKETS) {
        this.bucket = (this.bucket + ahead) & (BUCKETS - 1);
        this.floor += ahead / this.bucketsPerUnit;
      } else if (far.size > 0) {
        this.floor = Math.floor(far.leastKey() * this.bucketsPerUnit) / this.bucketsPerUnit;
      }
      for (let key = far.leastKey(); (key - this.floor) * this.bucketsPerUnit < BUCKETS; key = far.leastKey()) {
        this.push(far.pop(), key);
      }
    }
    const { bucket } = this;
    const node = heads[bucket];
    heads[bucket] = 0;
    occupied[bucket >> 5] &= ~(1 << bucket);
    return node;
  }
}

/** One queue serves every search, as with `queue`. */
export const roughQueue: RoughQueue = /* @__PURE__ */ new RoughQueue();
