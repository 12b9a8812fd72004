import { Diagram } from "turnwise/connectors";
import * as v from "valibot";
import { bytesOf } from "../page/file-bytes.js";
import { Problem } from "../page/problem.js";
import { DEFAULTS, type DiagramState, SIDES } from "./state.js";

/** Past these, the page's own drawing is too slow to drag. */
const MOST = { nodes: 1000, edges: 2000 };

const Id = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const Text = v.nullish(v.string());
const Side = v.nullish(v.picklist(SIDES));
const Node = v.object({
  ...v.entriesFromList(["x", "y", "width", "height"], v.number()),
  ...v.entriesFromList(["type", "text", "label", "file", "url"], Text),
  id: Id,
});
const Edge = v.object({ fromNode: Id, toNode: Id, fromSide: Side, toSide: Side });
const Canvas = v.object({ nodes: v.array(Node), edges: v.nullish(v.array(Edge), []) });

/** The boxes and links of a JSON Canvas file. */
export async function readCanvasFile(file: File): Promise<DiagramState> {
  const result = v.safeParse(Canvas, parse(await bytesOf(file), file.name));
  if (!result.success) {
    const [issue] = result.issues;
    throw new Problem(
      `${file.name} is not a JSON Canvas: ${v.getDotPath(issue) ?? "its content"} is missing or wrong.`,
    );
  }
  const { nodes, edges } = result.output;
  if (nodes.length > MOST.nodes || edges.length > MOST.edges) {
    throw new Problem(`This page takes up to ${MOST.nodes} boxes and ${MOST.edges} links. The library takes far more.`);
  }
  const boxes = nodes.map(({ id, x, y, width, height, type, ...node }) => {
    const label = node.text ?? node.label ?? node.file ?? node.url ?? "";
    return { id, x, y, width, height, group: type === "group", label: label.trim().split("\n")[0] };
  });
  const links = edges.map((edge) => ({
    from: { box: edge.fromNode, side: edge.fromSide ?? undefined },
    to: { box: edge.toNode, side: edge.toSide ?? undefined },
  }));
  // Whatever is wrong with the geometry must show before the file takes the place of the drawing.
  new Diagram(boxes).route(links);
  return { ...DEFAULTS, boxes, links };
}

function parse(bytes: Uint8Array, name: string): unknown {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw new Problem(`${name} is not a JSON Canvas: it isn't valid JSON.`);
  }
}
