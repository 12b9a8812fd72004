/**
 * Pictures of maps, routes, fields, flows and diagrams, as SVG and PNG, and animations of fleets. It runs in browsers too.
 * @packageDocumentation
 */

import { type AnimationOptions, animate } from "./animation/animation.js";
import { composeDiagram } from "./diagram/figure.js";
import { pictureOf } from "./diagram/picture.js";
import { diagramToSvg } from "./diagram/svg.js";
import type { DiagramPictureOptions, DiagramScene, DrawnBox, DrawnLink } from "./diagram/types.js";
import { composeMap } from "./map/map-picture.js";
import type { PictureOptions } from "./map/picture-options.js";
import { lineArtToPng, toPng } from "./output/png.js";
import { toSvg } from "./output/svg.js";
import type { AnimatedGoal, AnimatedRoute, AnimationScene } from "./scene/fleet-scene.js";
import type { Scene } from "./scene/scene.js";

export { type CellGeometry, cellGeometry } from "./map/cell-geometry.js";
export {
  type Drawing,
  type Figure,
  type GroupFigure,
  type ImageFigure,
  type PathFigure,
  renderDrawingSvg,
  type TextFigure,
} from "./output/figures.js";
export { type FirstMove, firstMoves } from "./scene/first-moves.js";
export type {
  AnimatedGoal,
  AnimatedRoute,
  AnimationOptions,
  AnimationScene,
  DiagramPictureOptions,
  DiagramScene,
  DrawnBox,
  DrawnLink,
  PictureOptions,
  Scene,
};

/**
 * Draws a scene as a whole SVG document, which refers to no other file. An intricate map is embedded as a compact
 * bitmap under the route's lines. Time follows the number of cells. The look may change between releases.
 * @throws `BAD_OPTION` for a wrong or unknown key, `BAD_MAP` for what is no grid, `BAD_POINT` or `OUTSIDE_GRID` for a
 * point that isn't on it, `TOO_LARGE` for a picture past 2^26 pixels.
 */
export function renderSvg(scene: Scene, options: PictureOptions = {}): string {
  return toSvg(composeMap(scene, options));
}

/**
 * Draws the same picture as `renderSvg`, as the bytes of an opaque PNG file.
 * Time follows the number of cells and pixels, and memory the number of pixels.
 * @returns A `Uint8Array<ArrayBuffer>`, which `Blob` and `Response` take, spelt so that TypeScript 5.0 can read it.
 * @throws as `renderSvg` does.
 */
export function renderPng(scene: Scene, options: PictureOptions = {}): ReturnType<Uint8Array["slice"]> {
  return toPng(composeMap(scene, options));
}

/**
 * Draws units that move on a map as a whole SVG document, which plays in a loop with no script, even in an `<img>`.
 * Where animation is off, it shows the end. Time follows the number of cells and stops, and size the number of turns
 * and waits. The look may change between releases.
 * @throws as `renderSvg` does, and `TOO_LARGE` past 10,000 routes, or 2^22 stops in all.
 */
export function renderAnimationSvg(scene: AnimationScene, options: AnimationOptions = {}): string {
  return animate(scene, options);
}

/**
 * Draws a diagram as a whole SVG document, in the diagram's own coordinates. Text is wrapped and cut to fit. Lines hop
 * as in `svgPaths`, and labels are placed as by `placeLabels`. The look may change between releases.
 * @throws `BAD_BOX`, `BAD_LINK` or `BAD_POINT` for a wrong box, link or line, `BAD_OPTION` for a wrong or unknown key
 * or for lines that don't match the links, `TOO_LARGE` past a diagram's limits.
 */
export function renderDiagramSvg(scene: DiagramScene, options: DiagramPictureOptions = {}): string {
  return diagramToSvg(composeDiagram(scene, options));
}

/**
 * Draws the same picture as `renderDiagramSvg`, as the bytes of an opaque PNG file. It has two pixels to a unit, or
 * fewer where that would be very large. Its own lettering has Latin, Greek and Cyrillic, and shows the rest as boxes.
 * @throws as `renderDiagramSvg` does.
 */
export function renderDiagramPng(
  scene: DiagramScene,
  options: DiagramPictureOptions = {},
): ReturnType<Uint8Array["slice"]> {
  return lineArtToPng(pictureOf(composeDiagram(scene, options)));
}
