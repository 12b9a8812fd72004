import { Diagram } from "turnwise/connectors";
import { bytesOf } from "../page/file-bytes.js";
import { isExpected, Problem } from "../page/problem.js";
import { BLANK, type DiagramState, type Tip } from "./state.js";

/** Past these, the page's own drawing is too slow to drag. */
const MOST = { boxes: 1000, links: 2000 };

export interface OpenedCanvas {
  readonly state: DiagramState;
  readonly warnings: readonly string[];
}

export async function readCanvasFile(file: File): Promise<OpenedCanvas> {
  const bytes = await bytesOf(file);
  const { parseCanvas } = await import("turnwise/formats");
  try {
    const { boxes, links, warnings } = parseCanvas(bytes);
    if (boxes.length > MOST.boxes || links.length > MOST.links) {
      throw new Problem(
        `This page takes up to ${MOST.boxes} boxes and ${MOST.links} links. The library takes far more.`,
      );
    }
    // Whatever is wrong with the geometry must show before the file takes the place of the drawing.
    new Diagram(boxes).route(links);
    const arrows = links.map(({ from, to, label, color }) => ({
      from: tipOf(from, false),
      to: tipOf(to, true),
      label: label || undefined,
      color,
    }));
    return { state: { ...BLANK, boxes, links: arrows }, warnings };
  } catch (error) {
    throw isExpected(error) ? new Problem(`${file.name}: ${error.message}`) : error;
  }
}

/** What is usual is left out, which keeps the shown code short. */
function tipOf({ box, side, arrow }: Tip, usual: boolean): Tip {
  return { box, side, arrow: arrow === usual ? undefined : arrow };
}
