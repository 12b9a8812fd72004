import { checkList, MAX_BOXES, MAX_LINES, readBlock } from "../../connectors/input.js";
import { readPoints } from "../../connectors/labels/input.js";
import { cover, emptyRect, type Rect } from "../../connectors/rect.js";
import { type ErrorCode, refusal, TurnwiseError, within } from "../../model/error.js";
import { checkKeys } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import { quote } from "../../model/quote.js";
import type { DiagramScene, DrawnBox, DrawnEnd, DrawnLink } from "./types.js";

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

interface Styled {
  readonly label: string;
  /** As `#rrggbb`. */
  readonly colour: string | undefined;
}

export interface SceneBox extends Area, Styled {
  readonly group: boolean;
}

export interface SceneLine extends Styled {
  readonly points: readonly Point[];
  readonly blocked: boolean;
  readonly arrowAtStart: boolean;
  readonly arrowAtEnd: boolean;
}

export interface CheckedScene {
  /** Groups lie under the other boxes, and larger boxes under smaller ones, so that none is hidden whole. */
  readonly boxes: readonly SceneBox[];
  readonly lines: readonly SceneLine[];
  /** The two ends of each link that has no line. */
  readonly missing: readonly (readonly Point[])[];
}

export function readDiagramScene(scene: DiagramScene): CheckedScene {
  checkKeys(scene, ["boxes", "links", "lines"], "the scene");
  checkList(scene.boxes, "boxes", MAX_BOXES, "BAD_BOX");
  checkList(scene.links, "links", MAX_LINES, "BAD_LINK");
  checkList(scene.lines, "lines", MAX_LINES, "BAD_POINT");
  if (scene.lines.length !== scene.links.length) {
    const counts = `The links number ${scene.links.length}, and the lines ${scene.lines.length}.`;
    throw new TurnwiseError("BAD_OPTION", `${counts} Give the lines that route gave for these links.`);
  }
  const boxes = Array.from(scene.boxes, readBox);
  const byId = new Map(boxes.map((box, i) => [scene.boxes[i].id, box]));
  const lines: SceneLine[] = [];
  const missing: Point[][] = [];
  for (const [i, link] of scene.links.entries()) {
    try {
      const { label, colour } = styleOf(link, "BAD_LINK");
      const { arrowAtStart, arrowAtEnd } = arrowsOf(link);
      const line = scene.lines[i];
      if (line === null) missing.push([link.from, link.to].map((end) => placeOf(end, byId)));
      else
        lines.push({
          label,
          colour,
          arrowAtStart,
          arrowAtEnd,
          points: readPoints(line),
          blocked: line.blocked === true,
        });
    } catch (error) {
      throw within(`Link ${link?.id === undefined ? i : quote(link.id)}`, error);
    }
  }
  boxes.sort((a, b) => Number(b.group) - Number(a.group) || b.width * b.height - a.width * a.height);
  return { boxes, lines, missing };
}

export function rectOf({ x, y, width, height }: Area): Rect {
  return [x, y, x + width, y + height];
}

/** The least area that holds these areas and points. With none it is empty, at the origin. */
export function extentOf(areas: readonly Area[], points: readonly Point[]): Area {
  const all = emptyRect();
  for (const area of areas) cover(all, rectOf(area));
  for (const { x, y } of points) {
    all[0] = Math.min(all[0], x);
    all[1] = Math.min(all[1], y);
    all[2] = Math.max(all[2], x);
    all[3] = Math.max(all[3], y);
  }
  const [x, y, right, bottom] = areas.length + points.length > 0 ? all : [0, 0, 0, 0];
  return { x, y, width: right - x, height: bottom - y };
}

function readBox(box: DrawnBox): SceneBox {
  const { id, group } = readBlock(box);
  try {
    const { label, colour } = styleOf(box, "BAD_BOX");
    return { x: box.x, y: box.y, width: box.width, height: box.height, group, label, colour };
  } catch (error) {
    throw within(`Box ${quote(id)}`, error);
  }
}

function styleOf(item: DrawnBox | DrawnLink, code: ErrorCode): Styled {
  const [label, color] = [item?.label ?? "", item?.color];
  if (typeof label !== "string") throw refusal(code, "label", label, "a string");
  if (color === undefined) return { label, colour: undefined };
  if (typeof color !== "string" || !/^#([\da-f]{3}){1,2}$/i.test(color)) {
    throw refusal(code, "color", color, '"#rgb" or "#rrggbb"');
  }
  return { label, colour: color.length === 4 ? color.replace(/\w/g, "$&$&") : color };
}

function arrowsOf(link: DrawnLink): Pick<SceneLine, "arrowAtStart" | "arrowAtEnd"> {
  const [arrowAtStart, arrowAtEnd] = [link?.from, link?.to].map((end, i) => {
    if (typeof end !== "object" || end === null) throw refusal("BAD_LINK", "An end", end, "{ box } or { x, y }");
    const { arrow = i === 1 } = end;
    if (typeof arrow !== "boolean") throw refusal("BAD_LINK", "arrow", arrow, "true or false");
    return arrow;
  });
  return { arrowAtStart, arrowAtEnd };
}

function placeOf(end: DrawnEnd, boxes: ReadonlyMap<unknown, Area>): Point {
  const box = boxes.get(end.box);
  if (box) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (end.box !== undefined) throw refusal("BAD_LINK", "box", end.box, "the id of a box in the scene");
  return readPoints({ points: [end, end] as Point[] })[0];
}
