import type { Rules } from "../input.js";
import { Pass, segmentStock } from "./pass.js";
import { Reaches } from "./reaches.js";
import { PASSES } from "./segment.js";
import type { Wire } from "./wire.js";

/** Moves the wires' segments apart, one axis at a time, and works again only on what an edit reaches. */
export class Spacer {
  private readonly reaches: Reaches = new Reaches();
  private readonly passes: Pass[] = [];

  constructor(rules: Rules) {
    for (let number = 0; number < PASSES; number++) this.passes.push(new Pass(number, rules, this.reaches));
  }

  /** Both lists are by rank. A wire that is in both is as the last update left it. */
  update(wires: readonly (Wire | undefined)[], old: readonly (Wire | undefined)[]): void {
    const dirty: Wire[] = [];
    const gone: Wire[] = [];
    for (let rank = 0; rank < wires.length || rank < old.length; rank++) {
      const wire = rank < wires.length ? wires[rank] : undefined;
      const was = rank < old.length ? old[rank] : undefined;
      if (wire === was) continue;
      this.reaches.set(rank, wire?.reach);
      if (wire) dirty.push(wire);
      if (was) gone.push(was);
    }
    for (const pass of this.passes) pass.update(wires, dirty, gone);
    for (const wire of dirty) wire.dirty = false;
    segmentStock.shrink();
  }
}
