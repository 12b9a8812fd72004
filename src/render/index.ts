/**
 * Pictures of maps, routes, fields and flows, as SVG and PNG. It runs in browsers too.
 * @packageDocumentation
 */

import { refuseExtra } from "../model/extra-arguments.js";
import { composeMap } from "./map-picture.js";
import type { PictureOptions } from "./picture-options.js";
import { toPng } from "./png.js";
import type { Scene } from "./scene.js";
import { toSvg } from "./svg.js";

export type { PictureOptions, Scene };

/**
 * Draws a scene as a whole SVG document, which refers to no other file. An intricate map is embedded as a compact
 * bitmap under the route's lines. Time follows the number of cells. The look may change between releases.
 * @throws `BAD_OPTION` for a wrong or unknown key, `BAD_MAP` for what is no grid, `BAD_POINT` or `OUTSIDE_GRID` for a
 * point that isn't on it, `TOO_LARGE` for a picture past 2^26 pixels.
 */
export function renderSvg(scene: Scene, options?: PictureOptions): string;
export function renderSvg(scene: Scene, options: PictureOptions = {}, ...extra: unknown[]): string {
  refuseExtra(extra, "renderSvg(scene, options)");
  return toSvg(composeMap(scene, options));
}

/**
 * Draws the same picture as `renderSvg`, as the bytes of an opaque PNG file.
 * Time follows the number of cells and pixels, and memory the number of pixels.
 * @returns A `Uint8Array<ArrayBuffer>`, which `Blob` and `Response` take, spelt so that TypeScript 5.0 can read it.
 * @throws as `renderSvg` does.
 */
export function renderPng(scene: Scene, options?: PictureOptions): ReturnType<Uint8Array["slice"]>;
export function renderPng(scene: Scene, options: PictureOptions = {}, ...extra: unknown[]): Uint8Array {
  refuseExtra(extra, "renderPng(scene, options)");
  return toPng(composeMap(scene, options));
}
