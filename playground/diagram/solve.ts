import { Diagram, type Line } from "turnwise/connectors";
import type { DiagramState, Shape } from "./state.js";

export interface DiagramAnswer {
  readonly lines: readonly (Line | null)[];
  readonly ms: number;
}

/** One diagram is kept and edited, so that only the lines near a moved box are worked out again. */
let kept: { readonly state: DiagramState; readonly diagram: Diagram } | undefined;

export function solveDiagram(state: DiagramState): DiagramAnswer {
  const { boxes, links, margin, turnCost, spacing } = state;
  const earlier = kept;
  // A failure below may leave the diagram half edited.
  kept = undefined;
  const isAlike =
    earlier?.state.margin === margin && earlier.state.turnCost === turnCost && earlier.state.spacing === spacing;
  const began = performance.now();
  const diagram = isAlike ? earlier.diagram : new Diagram(boxes, { margin, turnCost, spacing });
  if (isAlike) edit(diagram, earlier.state.boxes, boxes);
  const lines = diagram.route(links);
  kept = { state, diagram };
  return { lines, ms: performance.now() - began };
}

/** Setting a box that hasn't changed disturbs no line. */
function edit(diagram: Diagram, before: readonly Shape[], after: readonly Shape[]): void {
  const ids = new Set(after.map(({ id }) => id));
  for (const id of new Set(before.map((box) => box.id))) if (!ids.has(id)) diagram.deleteBox(id);
  for (const box of after) diagram.setBox(box);
}
