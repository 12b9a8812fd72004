import { Diagram, type Line } from "turnwise/connectors";
import { boxAcross } from "./hits.js";
import { type Arrow, type DiagramState, nameOf } from "./state.js";

export type Lines = readonly (Line | null)[];

export interface DiagramQuestion {
  readonly state: DiagramState;
  /** The number of the drag that is under way. */
  readonly drag: number | undefined;
}

export interface DiagramAnswer {
  /** What a fresh diagram gives, and so the shown code and a share link too. */
  readonly lines: Lines;
  readonly ms: number;
  /** The lines that aren't blocked and yet run through a box, each with that box's name. */
  readonly crossings: readonly { readonly link: number; readonly box: string }[];
  /** During a drag, lines that keep their ways for as long as those are nearly the best. */
  readonly steady: { readonly drag: number; readonly lines: Lines } | undefined;
}

/** A diagram that is kept and edited, so that only the lines near a moved box are worked out again. */
class KeptDiagram {
  private kept: { readonly options: string; readonly diagram: Diagram } | undefined;

  route(
    { boxes, links, margin, turnCost, spacing, straighten, groups, fallback }: DiagramState,
    previous?: Lines,
  ): Lines {
    const options = { margin, turnCost, spacing, straighten, groups };
    if (this.kept?.options === JSON.stringify(options)) this.kept.diagram.setBoxes(boxes);
    else this.kept = { options: JSON.stringify(options), diagram: new Diagram(boxes, options) };
    const [via, trunk] = [(link: Arrow) => link.bends, (link: Arrow) => link.trunk];
    return this.kept.diagram.route(links, { via, trunk, fallback, previous });
  }
}

const [atRest, inDrag] = [new KeptDiagram(), new KeptDiagram()];
let last: DiagramAnswer | undefined;

/** A drag gets both kinds of line, so that those for when it ends are already there. */
export function solveDiagram({ state, drag }: DiagramQuestion): DiagramAnswer {
  const began = performance.now();
  const lines = atRest.route(state);
  const ms = performance.now() - began;
  const shown = last?.steady && last.steady.drag === drag ? last.steady.lines : last?.lines;
  const isSteady = drag !== undefined && shown?.length === lines.length;
  const crossings = lines.flatMap((line, link) => {
    const box = line && !line.blocked && boxAcross(state.boxes, line.points);
    return box ? { link, box: nameOf(box) } : [];
  });
  last = { lines, ms, crossings, steady: isSteady ? { drag, lines: inDrag.route(state, shown) } : undefined };
  return last;
}
