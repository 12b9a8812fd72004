import type { Box, BoxEnd, Link, Side } from "../connectors/types.js";
import { readName } from "../model/names.js";
import { quote } from "../model/quote.js";
import { decodeText, parseJson } from "./decode.js";
import { Fields } from "./fields.js";
import { badMap } from "./map.js";

const SIDES: readonly Side[] = ["top", "right", "bottom", "left"];
/** The format names six colours by number, from red to purple, and leaves their shades to the reader. */
const PRESETS: readonly string[] = ["#d42a33", "#d9700f", "#b8960c", "#12873f", "#0e93a8", "#7d4bc9"];

interface CanvasNode extends Box {
  readonly id: string;
  readonly label: string;
  /** As `#rrggbb`. */
  readonly colour: string | undefined;
}

export interface CanvasEdge extends Link {
  readonly id: string;
  readonly from: BoxEnd & { readonly arrow: boolean };
  readonly to: BoxEnd & { readonly arrow: boolean };
  readonly label: string;
  readonly colour: string | undefined;
}

export interface Canvas {
  /** From the bottom up. */
  readonly nodes: readonly CanvasNode[];
  readonly edges: readonly CanvasEdge[];
}

/** Reads JSON Canvas 1.0. The geometry, and what the edges refer to, are left for a `Diagram` to check. */
export function readCanvas(data: string | Uint8Array): Canvas {
  const file = new Fields(parseJson(decodeText(data)), "A JSON Canvas");
  if (!file.has("nodes") && !file.has("edges") && Object.keys(file.values).some(isForeign)) {
    throw badMap('This JSON is not a JSON Canvas: it has neither "nodes" nor "edges".');
  }
  const nodes = file.list("nodes").map((node, i) => readNode(named(node, "node", i)));
  const edges = file.list("edges").map((edge, i) => readEdge(named(edge, "edge", i)));
  const ids = new Set<string>();
  for (const { id } of edges) {
    if (ids.has(id)) throw badMap(`Two edges have the id ${quote(id)}. Give each its own.`);
    ids.add(id);
  }
  return { nodes, edges };
}

/** Both lists are optional, so an empty canvas may hold nothing else than what some editors add. */
function isForeign(key: string): boolean {
  return !["nodes", "edges", "metadata"].includes(key);
}

function named(value: unknown, kind: string, index: number): Fields {
  const id = new Fields(value, `The ${kind} at index ${index}`).text("id");
  return new Fields(value, `The ${kind} ${quote(id)}`);
}

function readNode(node: Fields): CanvasNode {
  const content = ["text", "label", "file", "url"].find((name) => node.has(name));
  const text = content === undefined ? "" : node.text(content) + node.text("subpath", "");
  return {
    id: node.text("id"),
    x: node.number("x"),
    y: node.number("y"),
    width: node.number("width"),
    height: node.number("height"),
    group: node.values.type === "group",
    label: content === "text" ? withoutLinks(text) : text,
    colour: colourOf(node),
  };
}

/** A node's text is Markdown, which reads well as it is, but for the addresses in its links. */
function withoutLinks(markdown: string): string {
  return markdown.replace(/\[([^[\]\n]+)\]\([^()\s[]*\)/g, "$1");
}

function readEdge(edge: Fields): CanvasEdge {
  const choice = <Name extends string>(name: string, names: readonly Name[]): Name | undefined =>
    edge.has(name) ? readName(edge.values[name], names, `${edge.place}: "${name}"`, "BAD_MAP") : undefined;
  const end = (name: string, tip: string): CanvasEdge["from"] => ({
    box: edge.text(`${name}Node`),
    side: choice(`${name}Side`, SIDES),
    arrow: (choice(`${name}End`, ["none", "arrow"]) ?? tip) === "arrow",
  });
  const label = edge.text("label", "");
  return { id: edge.text("id"), from: end("from", "none"), to: end("to", "arrow"), label, colour: colourOf(edge) };
}

/** A colour has no bearing on the lines, so one that isn't understood is left out. */
function colourOf({ values: { color } }: Fields): string | undefined {
  if (typeof color !== "string" && typeof color !== "number") return undefined;
  const text = String(color);
  if (/^#[\da-f]{3}$/i.test(text)) return text.replace(/\w/g, "$&$&");
  return /^#[\da-f]{6}$/i.test(text) ? text : /^[1-6]$/.test(text) ? PRESETS[Number(text) - 1] : undefined;
}
