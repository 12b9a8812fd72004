import type { Block } from "../input.js";
import { type Placed, RectIndex } from "../rect-index.js";
import { Net } from "./net.js";

/** A diagram's blocks, as its lines look them up. */
export class Obstacles {
  /** By id. */
  readonly blocks: Map<unknown, Block> = new Map();
  /** All but the groups, which may hold each other thousands deep. */
  readonly solids: RectIndex<Block> = new RectIndex();
  /** For each axis, the groups' edges that run along it. */
  readonly borders: readonly RectIndex<Placed>[] = [new RectIndex(), new RectIndex()];
  private readonly edges: Map<Block, Placed[]> = new Map();
  private nets: Map<number, Net> | undefined;

  hasGroups(): boolean {
    return this.edges.size > 0;
  }

  add(block: Block): void {
    this.blocks.set(block.id, block);
    if (!block.group) {
      this.solids.add(block);
      this.nets = undefined;
      return;
    }
    const [left, top, right, bottom] = block.rect;
    const rects = [
      [left, top, right, top],
      [left, top, left, bottom],
      [left, bottom, right, bottom],
      [right, top, right, bottom],
    ];
    const edges = rects.map((rect) => ({ rect, gone: false }));
    for (const [i, edge] of edges.entries()) this.borders[i & 1].add(edge);
    this.edges.set(block, edges);
  }

  remove(block: Block): void {
    this.blocks.delete(block.id);
    const edges = this.edges.get(block);
    if (edges === undefined) {
      this.solids.remove(block);
      this.nets = undefined;
      return;
    }
    for (const [i, edge] of edges.entries()) this.borders[i & 1].remove(edge);
    this.edges.delete(block);
  }

  netAt(margin: number): Net {
    this.nets ??= new Map();
    let net = this.nets.get(margin);
    if (net) return net;
    net = new Net(
      [...this.blocks.values()].filter(({ group }) => !group),
      margin,
    );
    this.nets.set(margin, net);
    return net;
  }
}
