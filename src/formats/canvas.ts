import type { Box, BoxEnd, Side } from "../connectors/types.js";
import { refusal } from "../model/error.js";
import { refuseExtraToItem } from "../model/extra-arguments.js";
import { checkFileSize } from "../model/limits.js";
import { readName } from "../model/names.js";
import { quote } from "../model/quote.js";
import { decodeText, parseJson, UNDECODED } from "./decoding/decode.js";
import { Fields } from "./decoding/fields.js";
import { badMap } from "./map.js";
import { plainText } from "./markdown.js";

const SIDES: readonly Side[] = ["top", "right", "bottom", "left"];
/** The format names six colours by number, from red to purple, and leaves their shades to the reader. */
const PRESETS: readonly string[] = ["#d42a33", "#d9700f", "#b8960c", "#12873f", "#0e93a8", "#7d4bc9"];

/** A node of a JSON Canvas. */
export interface CanvasBox extends Box {
  /** As in the file. */
  readonly id: string;
  /** Whether its type is `"group"`. */
  readonly group: boolean;
  /** Its text, its group's label, its file or its address. Markdown is reduced to its words. */
  readonly label: string;
  /** As `#rrggbb`, where the file gives one. */
  readonly color: string | undefined;
}

/** An end of an edge. */
export interface CanvasEnd extends BoxEnd {
  /** The node's id. */
  readonly box: string;
  /** Whether it has an arrowhead. */
  readonly arrow: boolean;
}

/** An edge of a JSON Canvas. */
export interface CanvasLink {
  /** As in the file, or else `"#"` and its index. */
  readonly id: string;
  /** From `fromNode`, `fromSide` and `fromEnd`. */
  readonly from: CanvasEnd;
  /** From `toNode`, `toSide` and `toEnd`. */
  readonly to: CanvasEnd;
  /** Empty where it has none. */
  readonly label: string;
  /** As `#rrggbb`, where the file gives one. */
  readonly color: string | undefined;
}

/** A JSON Canvas, as a `Diagram` and its pictures take it. */
export interface LoadedCanvas {
  /** The nodes, in the file's order. */
  readonly boxes: readonly CanvasBox[];
  /** The edges, in the file's order. */
  readonly links: readonly CanvasLink[];
  /** What was read other than as written, for a person. */
  readonly warnings: readonly string[];
}

/**
 * Reads JSON Canvas 1.0 from its text or its bytes, in linear time. It runs in browsers.
 * A width or height of 0 becomes 1, with a warning. The nodes' ids and sizes are left for a `Diagram` to check.
 * @throws `BAD_MAP` for what is no JSON Canvas, or `TOO_LARGE` past 256 MiB of data.
 */
export function parseCanvas(data: string | Uint8Array): LoadedCanvas;
export function parseCanvas(data: string | Uint8Array, ...extra: unknown[]): LoadedCanvas {
  refuseExtraToItem(data, extra, "parseCanvas(data)");
  if (typeof data !== "string" && !(ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1)) {
    throw refusal("BAD_MAP", "A canvas", data, "its text, or its bytes in a Uint8Array");
  }
  checkFileSize(data.length);
  const file = new Fields(parseJson(decodeText(data)), "A JSON Canvas");
  if (!file.has("nodes") && !file.has("edges") && Object.keys(file.values).some(isForeign)) {
    throw badMap('This JSON is not a JSON Canvas: it has neither "nodes" nor "edges".');
  }
  const nodes = file.list("nodes").map((node, i) => readNode(named(node, "node", i)));
  const links = file.list("edges").map((edge, i) => readEdge(named(edge, "edge", i, `#${i}`), `#${i}`));
  const ids = new Set<string>();
  for (const { id } of links) {
    if (ids.has(id)) throw badMap(`Two edges have the id ${quote(id)}. Give each its own.`);
    ids.add(id);
  }
  const flat = nodes.filter(({ width, height }) => width === 0 || height === 0);
  const warnings = flat.length === 0 ? [] : [flatWarning(flat)];
  const garbled = [...nodes, ...links].find(({ label }) => label.includes(UNDECODED));
  if (garbled) warnings.push(`The text of ${quote(garbled.id)} is not UTF-8. Save the file as UTF-8.`);
  return { boxes: nodes.map(withArea), links, warnings };
}

/** A box needs an inside. It grows about its middle, so that lines still meet it where the file puts it. */
function withArea(box: CanvasBox): CanvasBox {
  const [wider, higher] = [Number(box.width === 0), Number(box.height === 0)];
  return { ...box, x: box.x - wider / 2, y: box.y - higher / 2, width: box.width + wider, height: box.height + higher };
}

function flatWarning([first, ...others]: readonly CanvasBox[]): string {
  const subject = others.length === 0 ? "has" : `and ${others.length} more have`;
  return `The node ${quote(first.id)} ${subject} a width or height of 0, which is read as 1.`;
}

/** Both lists are optional, so an empty canvas may hold nothing else than what some editors add. */
function isForeign(key: string): boolean {
  return !["nodes", "edges", "metadata"].includes(key);
}

function named(value: unknown, kind: string, index: number, defaultId?: string): Fields {
  const id = new Fields(value, `The ${kind} at index ${index}`).text("id", defaultId);
  return new Fields(value, `The ${kind} ${quote(id)}`);
}

function readNode(node: Fields): CanvasBox {
  const content = ["text", "label", "file", "url"].find((name) => node.has(name));
  const text = content === undefined ? "" : node.text(content) + node.text("subpath", "");
  return {
    id: node.text("id"),
    x: node.number("x"),
    y: node.number("y"),
    width: node.number("width"),
    height: node.number("height"),
    group: node.values.type === "group",
    label: content === "text" ? plainText(text) : text,
    color: colourOf(node),
  };
}

function readEdge(edge: Fields, defaultId: string): CanvasLink {
  const choice = <Name extends string>(name: string, names: readonly Name[]): Name | undefined =>
    edge.has(name) ? readName(edge.values[name], names, `${edge.place}: "${name}"`, "BAD_MAP") : undefined;
  const end = (name: string, tip: string): CanvasEnd => ({
    box: edge.text(`${name}Node`),
    side: choice(`${name}Side`, SIDES),
    arrow: (choice(`${name}End`, ["none", "arrow"]) ?? tip) === "arrow",
  });
  const label = edge.text("label", "");
  return {
    id: edge.text("id", defaultId),
    from: end("from", "none"),
    to: end("to", "arrow"),
    label,
    color: colourOf(edge),
  };
}

/** A colour has no bearing on the lines, so one that isn't understood is left out. */
function colourOf({ values: { color } }: Fields): string | undefined {
  if (typeof color !== "string" && typeof color !== "number") return undefined;
  const text = String(color);
  if (/^#[\da-f]{3}$/i.test(text)) return text.replace(/\w/g, "$&$&");
  return /^#[\da-f]{6}$/i.test(text) ? text : /^[1-6]$/.test(text) ? PRESETS[Number(text) - 1] : undefined;
}
