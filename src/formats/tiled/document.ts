import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { isRecord } from "../../model/names.js";
import { printable, quote, quoteAll } from "../../model/quote.js";
import { parseJson } from "../decoding/decode.js";
import { Fields } from "../decoding/fields.js";
import { badMap, type Source } from "../map.js";

type Node = Record<string, unknown>;

/** The key that marks a document as the root of XML. No attribute can have this name. */
const ROOT = "<root>";

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: "tilelayer",
  objectgroup: "objectgroup",
  imagelayer: "imagelayer",
  group: "group",
};

/** A map, a tileset or a template, in the shape of Tiled's JSON whichever way it was saved. */
export function readDocument(source: Source, kind: "map" | "tileset" | "template"): Fields {
  const data = source.parsed ?? fromText(source.text());
  if (Array.isArray(data) && isRecord(data[0])) {
    throw badMap(`The file is of an unknown kind: it is a JSON list of objects such as ${quote(data[0])}, and no map.`);
  }
  const document = new Fields(data, `The ${kind}`);
  const found = document.values.type;
  const required = { map: "layers", tileset: "tilewidth", template: "object" }[kind];
  if (found === kind || (found === undefined && document.has(required))) return document;
  if (kind === "map" && document.has("layers") && document.has("tilewidth")) throw document.fault("type", '"map"');
  throw badMap(`The file is of an unknown kind: ${kindOf(document, kind)}.`);
}

/** What a document is, where it isn't what was expected. */
function kindOf(document: Fields, expected: string): string {
  const { type } = document.values;
  if (expected !== "map") return `it isn't a Tiled ${expected}`;
  if (type === "tileset" || type === "template") return `it is a ${type}. Open the map that uses it`;
  if (type === "world" || document.has("automappingRulesFile")) return "it lists Tiled maps. Open one of those";
  if (document.has("nodes") || document.has("edges")) return "it is a diagram in JSON Canvas, and no map";
  if (document.has(ROOT)) return `it is XML that begins with ${quote(type)}, and a Tiled map begins with "map"`;
  const keys = Object.keys(document.values);
  const found = keys.length === 0 ? "an empty JSON object" : `JSON with the keys ${quoteAll(keys.slice(0, 8))}`;
  return `it is ${found}, and no array of rows or map of Tiled, LDtk or ROS`;
}

function fromText(text: string): unknown {
  return text.trimStart().startsWith("<") ? fromXml(text) : parseJson(text);
}

function fromXml(text: string): Node {
  try {
    // Tiled takes blank lines before the declaration, and XML doesn't.
    const root = parseXml(text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1"), { ignoreUndefinedEntities: true }).root;
    return root === null ? {} : { ...convert(root), type: root.name, [ROOT]: true };
  } catch (error) {
    throw badMap(`The XML is not valid, or is cut short: ${printable((error as Error).message.split("\n")[0])}.`);
  }
}

function convert(element: XmlElement): Node {
  const node: Node = { ...element.attributes };
  const lists: Record<string, Node[]> = {};
  const append = (list: string, item: Node): void => {
    lists[list] ??= [];
    lists[list].push(item);
  };
  for (const child of elementsOf(element)) {
    const { name } = child;
    if (name === "properties") node.properties = elementsOf(child).map(convertProperty);
    else if (name === "data") Object.assign(node, convertData(child));
    else if (name === "polygon" || name === "polyline") node[name] = convertPoints(child.attributes.points ?? "");
    else if (element.name === "template" || element.name === "tile" || name === "tileoffset" || name === "grid")
      node[name] = convert(child);
    else if (Object.hasOwn(LAYER_TYPES, name)) append("layers", { ...convert(child), type: LAYER_TYPES[name] });
    else if (name === "tileset" || name === "tile" || name === "object") append(`${name}s`, convert(child));
    else if (name === "ellipse" || name === "capsule" || name === "point" || name === "text") node[name] = true;
  }
  return { ...node, ...lists };
}

function convertProperty(property: XmlElement): Node {
  const { name, value } = property.attributes;
  const members = elementsOf(property).flatMap(elementsOf).map(convertProperty);
  const nested = Object.fromEntries(members.map((member) => [member.name, member.value]));
  return { name, value: value ?? (members.length > 0 ? nested : property.text) };
}

function convertData(data: XmlElement): Node {
  const { encoding, compression } = data.attributes;
  const tilesOf = (holder: XmlElement): unknown =>
    encoding === undefined ? elementsOf(holder).map(({ attributes }) => attributes.gid ?? 0) : holder.text;
  const chunks = elementsOf(data).filter(({ name }) => name === "chunk");
  if (chunks.length === 0) return { encoding, compression, data: tilesOf(data) };
  return { encoding, compression, chunks: chunks.map((chunk) => ({ ...chunk.attributes, data: tilesOf(chunk) })) };
}

function convertPoints(points: string): Node[] {
  return (points.match(/\S+/g) ?? []).map((pair) => ({ x: pair.split(",")[0], y: pair.split(",")[1] }));
}

function elementsOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}
