import * as v from "valibot";
import type { DiagramState } from "../../diagram/state.js";
import { between } from "../numbers.js";
import type { Version1Diagram } from "../version-1.js";

const Place = between(-1e15, 1e15);
const Length = between(0, 1e15);
const Tip = v.object({ box: v.string(), side: v.optional(v.picklist(["top", "right", "bottom", "left"])) });
const Box = v.object({
  id: v.string(),
  label: v.string(),
  x: Place,
  y: Place,
  width: Length,
  height: Length,
  group: v.boolean(),
});

export const StoredDiagram: v.GenericSchema<unknown, DiagramState> = v.object({
  boxes: v.pipe(v.array(Box), v.maxLength(10_000)),
  links: v.pipe(v.array(v.object({ from: Tip, to: Tip })), v.maxLength(20_000)),
  margin: Length,
  turnCost: Length,
  spacing: Length,
  radius: Length,
});

export function storedDiagram(state: DiagramState): object {
  return state;
}

export function diagramFromVersion1(old: Version1Diagram): DiagramState {
  return old;
}
