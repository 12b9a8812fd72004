import * as v from "valibot";
import { between } from "../numbers.js";

const Place = between(-1e15, 1e15);
export const Length = between(0, 1e15);
const Colour = v.optional(v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i)));
const Tip = v.object({
  box: v.string(),
  side: v.optional(v.picklist(["top", "right", "bottom", "left"])),
  arrow: v.optional(v.boolean()),
});
const Box = v.object({
  id: v.string(),
  label: v.string(),
  x: Place,
  y: Place,
  width: Length,
  height: Length,
  group: v.boolean(),
  color: Colour,
});
const Link = v.object({
  from: Tip,
  to: Tip,
  label: v.optional(v.string()),
  color: Colour,
  bends: v.optional(v.pipe(v.array(v.object({ x: Place, y: Place })), v.maxLength(32))),
  trunk: v.optional(v.string()),
});

export const StoredDiagram = v.object({
  boxes: v.pipe(v.array(Box), v.maxLength(10_000)),
  links: v.pipe(v.array(Link), v.maxLength(20_000)),
  margin: Length,
  turnCost: Length,
  spacing: Length,
  straighten: v.optional(Length),
  fallback: v.optional(v.boolean()),
  radius: Length,
});
