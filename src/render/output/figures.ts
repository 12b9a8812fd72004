import { refusal } from "../../model/error.js";
import { checkKeys } from "../../model/names.js";
import { escapeXml } from "./xml-text.js";

/** What every figure may have. */
export interface FigureBase {
  /** Its class in the document. */
  readonly name?: string | undefined;
  /** From 0 to 1, which is the default. */
  readonly opacity?: number | undefined;
}

/** An outline, a line or both. Lines have round ends and joints. */
export interface PathFigure extends FigureBase {
  /** In SVG's notation. An empty one draws nothing. */
  readonly d: string;
  /** A CSS colour. There is none by default. */
  readonly fill?: string | undefined;
  /** A CSS colour. There is none by default. */
  readonly stroke?: string | undefined;
  /** Of the stroke. */
  readonly width?: number | undefined;
  /** Makes the stroke dots that are this far apart. */
  readonly dots?: number | undefined;
  /** Whether its edges stay hard when it is scaled, where soft ones would show as seams. */
  readonly crisp?: boolean | undefined;
}

/** A bitmap, stretched over a rectangle. */
export interface ImageFigure extends FigureBase {
  /** Its URL. A `data:` URL keeps the document whole. */
  readonly href: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Whether its pixels stay squares when it is scaled. */
  readonly crisp?: boolean | undefined;
}

/** A line of plain text in the viewer's sans-serif font, whose baseline begins at (x, y). */
export interface TextFigure extends FigureBase {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  /** Of the font. */
  readonly size: number;
  /** A CSS colour. */
  readonly fill: string;
  readonly bold?: boolean | undefined;
  /** Whether x is its middle. */
  readonly centred?: boolean | undefined;
}

/** Figures that are moved or scaled together. */
export interface GroupFigure extends FigureBase {
  /** From the bottom up. */
  readonly figures: readonly Figure[];
  /** In SVG's notation. */
  readonly transform?: string | undefined;
  /** As for a path, for all those in it. */
  readonly crisp?: boolean | undefined;
}

/** One part of a drawing. */
export type Figure = PathFigure | ImageFigure | TextFigure | GroupFigure;

/** Figures on paper, with lengths in pixels. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  /** A CSS colour. */
  readonly paper: string;
  /** Its name, which is stored but not drawn. */
  readonly title?: string | undefined;
  /** From the bottom up. */
  readonly figures: readonly Figure[];
}

type Attributes = Readonly<Record<string, string | number | undefined>>;

/**
 * Writes a drawing of your own as a whole SVG document, as `renderSvg` writes its own. Every string stays text.
 * @throws `BAD_OPTION` for a wrong or unknown key of the drawing, what is no figure, or a number that isn't finite.
 */
export function renderDrawingSvg(drawing: Drawing): string {
  checkKeys(drawing, ["width", "height", "paper", "title", "figures"], "the drawing");
  const { width, height, figures } = drawing;
  if (!(width > 0 && height > 0)) throw refusal("BAD_OPTION", "The drawing's size", { width, height }, "above 0");
  if (!Array.isArray(figures)) throw refusal("BAD_OPTION", "The drawing's figures", figures, "an array");
  return documentOf(drawing, figures.map(elementOf));
}

/** A whole document round elements that are already written. */
export function documentOf(
  { width, height, paper, title }: Omit<Drawing, "figures">,
  elements: readonly string[],
): string {
  const size = spelt({ width, height });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg"${size}${spelt({ viewBox: `0 0 ${width} ${height}` })} role="img">`,
    title ? `<title>${escapeXml(String(title))}</title>` : "",
    `<rect${size}${spelt({ fill: paper })}/>`,
    '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
    ...elements,
    "</g>",
    "</svg>\n",
  ]
    .filter((line) => line !== "")
    .join("\n");
}

export function elementOf(figure: Figure): string {
  const has = <Kind extends Figure>(part: Figure, key: keyof Kind): part is Kind =>
    typeof (part as Kind | null)?.[key] === "string";
  if (has<PathFigure>(figure, "d")) return pathElement(figure);
  if (has<ImageFigure>(figure, "href")) return imageElement(figure);
  if (has<TextFigure>(figure, "text")) return textElement(figure);
  if (Array.isArray(figure?.figures)) return groupElement(figure);
  throw refusal("BAD_OPTION", "A figure", figure, "an object with a `d`, an `href`, a `text` or `figures`");
}

function groupElement({ name, opacity, figures, transform, crisp }: GroupFigure): string {
  const content = figures.map(elementOf).join("");
  const edges = crisp ? "crispEdges" : undefined;
  const attributes = spelt({ class: name, transform, opacity: unlessOpaque(opacity), "shape-rendering": edges });
  return content && `<g${attributes}>${content}</g>`;
}

function pathElement({ name, opacity, d, fill, stroke, width, dots, crisp }: PathFigure): string {
  if (d === "") return "";
  // One paint can be blended as it is laid. Two must be blended together, which takes the viewer another layer.
  const fading = fill && stroke ? "opacity" : fill ? "fill-opacity" : "stroke-opacity";
  return `<path${spelt({
    class: name,
    fill,
    stroke,
    [fading]: unlessOpaque(opacity),
    "stroke-width": width,
    "stroke-dasharray": dots ? `0 ${rounded(dots, "dots")}` : undefined,
    "shape-rendering": crisp ? "crispEdges" : undefined,
    d,
  })}/>`;
}

function imageElement({ name, opacity, href, x, y, width, height, crisp }: ImageFigure): string {
  const edges = crisp ? { "image-rendering": "optimizeSpeed", style: "image-rendering:pixelated" } : {};
  const place = { x, y, width, height, preserveAspectRatio: "none" };
  return `<image${spelt({ class: name, ...place, opacity: unlessOpaque(opacity), ...edges, href })}/>`;
}

function textElement({ name, opacity, text, x, y, size, fill, bold, centred }: TextFigure): string {
  const font = {
    "font-family": "system-ui, sans-serif",
    "font-size": size,
    "font-weight": bold ? 700 : undefined,
    "text-anchor": centred ? "middle" : undefined,
  };
  return `<text${spelt({ class: name, x, y, fill, opacity: unlessOpaque(opacity), ...font })}>${escapeXml(text)}</text>`;
}

function unlessOpaque(opacity: number | undefined): number | undefined {
  return opacity === 1 ? undefined : opacity;
}

/** Each attribute that has a value, after a space. */
function spelt(attributes: Attributes): string {
  let text = "";
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined)
      text += ` ${name}="${typeof value === "string" ? escapeXml(value) : rounded(value, name)}"`;
  }
  return text;
}

function rounded(value: number, name: string): number {
  if (!Number.isFinite(value)) throw refusal("BAD_OPTION", `The drawing's \`${name}\``, value, "a finite number");
  return Math.round(100 * value) / 100;
}
