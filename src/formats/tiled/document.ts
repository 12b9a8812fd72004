import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { printable } from "../../model/quote.js";
import { parseJson } from "../decode.js";
import { Fields } from "../fields.js";
import { badMap, type Source } from "../map.js";

type Node = Record<string, unknown>;

const LAYER_TYPES: Readonly<Record<string, string>> = {
  layer: "tilelayer",
  objectgroup: "objectgroup",
  imagelayer: "imagelayer",
  group: "group",
};

/** A map, a tileset or a template, in the shape of Tiled's JSON whichever way it was saved. */
export function readDocument(source: Source, kind: "map" | "tileset" | "template"): Fields {
  const document = new Fields(source.parsed ?? fromText(source.text()), `The ${kind}`);
  const found = document.values.type;
  const required = { map: "layers", tileset: "tilewidth", template: "object" }[kind];
  if (found === kind || (found === undefined && document.has(required))) return document;
  const advice = found === "tileset" ? "it is a tileset. Open the map that uses it" : `it isn't a Tiled ${kind}`;
  throw badMap(`The file is of an unknown kind: ${advice}.`);
}

function fromText(text: string): unknown {
  return text.trimStart().startsWith("<") ? fromXml(text) : parseJson(text);
}

function fromXml(text: string): Node {
  try {
    // Tiled takes blank lines before the declaration, and XML doesn't.
    const root = parseXml(text.replace(/^(\s+)(<\?xml[^>]*>)/, "$2$1"), { ignoreUndefinedEntities: true }).root;
    return root === null ? {} : { ...convert(root), type: root.name };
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
    else if (element.name === "template" || element.name === "tile" || name === "tileoffset")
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
