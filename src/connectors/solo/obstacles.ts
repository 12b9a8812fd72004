import type { Block, Rules } from "../input.js";
import { RectIndex } from "../spatial/rect-index.js";
import type { Placed } from "../spatial/types.js";
import { Net } from "./net.js";

/** A diagram's blocks, as its lines look them up. */
export class Obstacles {
  /** By id. */
  readonly blocks: Map<unknown, Block> = new Map();
  /** Groups, which may hold each other thousands deep, are among them only where lines avoid groups. */
  readonly solids: RectIndex<Block> = new RectIndex();
  /** For each axis, the groups' edges that run along it. */
  readonly borders: readonly RectIndex<Placed>[] = [new RectIndex(), new RectIndex()];
  private readonly edges: Map<Block, Placed[]> = new Map();
  private nets: Map<number, Net> | undefined;
  private readonly avoidsGroups: boolean;

  constructor({ groups }: Rules) {
    this.avoidsGroups = groups === "avoid";
  }

  isSolid({ group }: Block): boolean {
    return !group || this.avoidsGroups;
  }

  hasGroups(): boolean {
    return this.edges.size > 0;
  }

  add(block: Block): void {
    this.blocks.set(block.id, block);
    if (this.isSolid(block)) {
      this.solids.add(block);
      this.nets = undefined;
    }
    if (!block.group) return;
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
    if (this.isSolid(block)) {
      this.solids.remove(block);
      this.nets = undefined;
    }
    for (const [i, edge] of this.edges.get(block)?.entries() ?? []) this.borders[i & 1].remove(edge);
    this.edges.delete(block);
  }

  netAt(margin: number): Net {
    this.nets ??= new Map();
    let net = this.nets.get(margin);
    if (net) return net;
    net = new Net(
      [...this.blocks.values()].filter((block) => this.isSolid(block)),
      margin,
    );
    this.nets.set(margin, net);
    return net;
  }
}
