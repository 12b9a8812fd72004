import { PathWriter } from "../../connectors/drawing/svg-path.js";
import type { LineStyle } from "../../connectors/drawing/trace.js";
import { escapeXml } from "../output/xml-text.js";
import {
  type Connector,
  DASH,
  type Figure,
  type LabelPlate,
  LEADER,
  LINE_WIDTH,
  type Paint,
  PLATE_RADIUS,
  type Plate,
} from "./figure.js";
import { FONT_SIZE } from "./text.js";

/** A whole SVG document, in the diagram's own coordinates. */
export function diagramToSvg({ area, title, ink, style, boxes, connectors, labels }: Figure): string {
  const { x, y, width, height } = area;
  const size = `width="${width}" height="${height}"`;
  const group = (name: string, elements: readonly string[]): string[] => [`<g class="${name}">`, ...elements, "</g>"];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${x} ${y} ${width} ${height}" role="img">`,
    ...(title ? [`<title>${escapeXml(title)}</title>`] : []),
    `<rect class="paper" x="${x}" y="${y}" ${size} fill="${ink.paper}"/>`,
    `<g font-family="Helvetica, Arial, sans-serif" font-size="${FONT_SIZE}" text-anchor="middle" fill="${ink.text}">`,
    ...group("boxes", boxes.map(plateElements)),
    ...group(
      "lines",
      connectors.map((connector) => connectorElements(connector, style)),
    ),
    ...group("leaders", labels.flatMap(leaderElements)),
    ...group("labels", labels.map(plateElements)),
    "</g>",
    "</svg>\n",
  ].join("\n");
}

function plateElements({ x, y, width, height, fills, edge, rows }: Plate): string {
  const shape = `x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}" rx="${PLATE_RADIUS}"`;
  const rects = fills.map(
    (fill, i) => `<rect ${shape}${paint("fill", fill)}${i === fills.length - 1 ? paint("stroke", edge) : ""}/>`,
  );
  // A baseline about a third of an em below a row's middle centres its letters.
  const texts = rows.map(
    (row) => `<text x="${short(row.x)}" y="${short(row.y + 0.35 * FONT_SIZE)}">${escapeXml(row.text)}</text>`,
  );
  return [...rects, ...texts].join("");
}

function leaderElements({ leader, edge: { colour } }: LabelPlate): string[] {
  if (leader === undefined) return [];
  const [[x1, y1], [x2, y2]] = leader.map(({ x, y }) => [short(x), short(y)]);
  const line = `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}" stroke="${colour}" stroke-width="${LEADER.width}"/>`;
  return [`${line}<circle cx="${x1}" cy="${y1}" r="${LEADER.dot}" fill="${colour}"/>`];
}

function connectorElements({ points, colour, dashed, heads, hops }: Connector, style: LineStyle): string {
  const data = new PathWriter(short).write(points, style, hops);
  const dashes = dashed ? ` stroke-dasharray="${DASH.join(" ")}"` : "";
  const polygons = heads.map((corners) => {
    const list = corners.map(({ x, y }) => `${short(x)},${short(y)}`).join(" ");
    return `<polygon points="${list}" fill="${colour}"/>`;
  });
  return `<path d="${data}" fill="none" stroke="${colour}" stroke-width="${LINE_WIDTH}"${dashes}/>${polygons.join("")}`;
}

function paint(role: "fill" | "stroke", { colour, opacity }: Paint): string {
  return ` ${role}="${colour}"${opacity < 1 ? ` ${role}-opacity="${opacity}"` : ""}`;
}

function short(value: number): number {
  return Math.round(100 * value) / 100;
}
