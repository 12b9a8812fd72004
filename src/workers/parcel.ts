import { Lattice } from "../model/layout.js";
import { Tolls } from "../model/tolls.js";
import { Turning } from "../model/turning.js";
import { StateTree } from "../search/algorithms/heading-search/state-tree.js";
import { ReverseLabelTree } from "../search/algorithms/label-search/reverse-tree.js";
import { LabelTree } from "../search/algorithms/labels.js";
import { LevelTree } from "../search/algorithms/level-flood/level-tree.js";
import { PriceTree } from "../search/algorithms/price-flood/price-tree.js";
import { StepTree } from "../search/algorithms/step-flood/step-flood.js";
import { CellIndex } from "../search/trees/cell-index.js";
import { CostTree } from "../search/trees/cost-tree.js";
import { KeptTree } from "../search/trees/kept-tree.js";

/** The classes that may cross between threads. Their instances hold only data. */
const CLASSES: readonly { readonly prototype: object }[] = [
  CostTree,
  CellIndex,
  KeptTree,
  LabelTree,
  Lattice,
  LevelTree,
  PriceTree,
  ReverseLabelTree,
  StateTree,
  StepTree,
  Tolls,
  Turning,
];

/** A clone loses its prototypes, but keeps which references are to one object. So a list beside it can restore them. */
export interface Parcel<Content> {
  readonly content: Content;
  /** Each instance within the content, with its place in `CLASSES`. */
  readonly instances: readonly (readonly [object, number])[];
}

/**
 * The parcel, and the buffers to transfer with it, so the content must own its typed arrays.
 * Arrays, maps and sets are cloned unopened, and must hold plain data.
 */
export function pack<Content>(content: Content): [Parcel<Content>, ArrayBuffer[]] {
  const instances: [object, number][] = [];
  const buffers = new Set<ArrayBuffer>();
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if (Array.isArray(value) || value instanceof Map || value instanceof Set) return;
    if (ArrayBuffer.isView(value)) {
      buffers.add(value.buffer as ArrayBuffer);
      return;
    }
    const prototype = Object.getPrototypeOf(value);
    if (prototype !== Object.prototype) {
      const kind = CLASSES.findIndex((known) => known.prototype === prototype);
      if (kind < 0) throw new Error(`${value.constructor.name} is not among the classes that may cross threads.`);
      instances.push([value, kind]);
    }
    Object.values(value).forEach(visit);
  };
  visit(content);
  return [{ content, instances }, [...buffers]];
}

export function unpack<Content>({ content, instances }: Parcel<Content>): Content {
  for (const [instance, kind] of instances) Object.setPrototypeOf(instance, CLASSES[kind].prototype);
  return content;
}
