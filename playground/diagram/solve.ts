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

function edit(diagram: Diagram, before: readonly Shape[], after: readonly Shape[]): void {
  const gone = new Map(before.map((box) => [box.id, box]));
  const changed = after.filter((box) => {
    const old = gone.get(box.id);
    gone.delete(box.id);
    return (["x", "y", "width", "height", "group"] as const).some((key) => old?.[key] !== box[key]);
  });
  for (const id of gone.keys()) diagram.deleteBox(id);
  for (const box of changed) diagram.setBox(box);
}
