// A map and its answer at a pixel for each cell, for when cells are too small to draw one by one.
import { blend, type Channels, HEAT, hexOf, pixelOf } from "../../page/colours.js";
import type { Palette } from "../../page/theme.js";
import { changedRows, fencesIn, type Ground } from "../ground.js";
import { Shade } from "../overlay.js";

/** Of the heat over rough ground or a road, which shows through it. */
const HEAT_OVER_TERRAIN = 0.4;

let drawnGround: { readonly canvas: HTMLCanvasElement; ground?: Ground; look?: string } | undefined;
let drawnShades: { readonly canvas: HTMLCanvasElement; shades?: Uint8Array; margin?: string } | undefined;

/** The further a cost is from 1, the deeper its shade. */
export function colourOf(cost: number, { floor, wall, rough, road }: Palette): Channels {
  if (cost === 1 || cost === Infinity) return blend([floor, wall], cost === 1 ? 0 : 1);
  const depth = cost > 1 ? 0.2 + Math.log10(cost) / 1.6 : 0.3 - Math.log10(cost) * 1.2;
  return blend([floor, cost > 1 ? rough : road], Math.min(1, depth));
}

export function colourOfShade(shade: number, { margin }: Palette): Channels {
  if (shade < Shade.Nearest) return blend([margin, margin], 0);
  return blend(HEAT, (shade - Shade.Nearest) / (Shade.Furthest - Shade.Nearest));
}

/** An edit redraws only its rows. With `showsFences`, each fence darkens its cell. */
export function groundImage(ground: Ground, palette: Palette, showsFences: boolean): HTMLCanvasElement {
  drawnGround ??= { canvas: document.createElement("canvas") };
  const { canvas } = drawnGround;
  const look = palette.floor + palette.wall + showsFences;
  if (drawnGround.ground === ground && drawnGround.look === look) return canvas;
  const pixels = Uint32Array.from(ground.kinds, ({ cost, fences }) => {
    const darkness = showsFences ? Math.min(1, fencesIn(ground.layout, fences).length / 4) : 0;
    return pixelOf(blend([hexOf(colourOf(cost, palette)), palette.wall], darkness));
  });
  const changed = changedRows(ground, drawnGround.look === look ? drawnGround.ground : undefined);
  drawRows(canvas, ground, changed, (x, y) => pixels[ground.rows[y][x]]);
  Object.assign(drawnGround, { ground, look });
  return canvas;
}

export function shadesImage(shades: Uint8Array, ground: Ground, palette: Palette): HTMLCanvasElement {
  drawnShades ??= { canvas: document.createElement("canvas") };
  const { canvas } = drawnShades;
  if (drawnShades.shades === shades && drawnShades.margin === palette.margin) return canvas;
  const [solid, clear] = [1, HEAT_OVER_TERRAIN].map((opacity) =>
    Uint32Array.from({ length: 256 }, (_, shade) => pixelOf(colourOfShade(shade, palette), shade ? opacity : 0)),
  );
  const pixels = ground.kinds.map(({ cost }) => (cost === 1 ? solid : clear));
  drawRows(canvas, ground, ground.rows.keys(), (x, y) => pixels[ground.rows[y][x]][shades[y * ground.width + x]]);
  Object.assign(drawnShades, { shades, margin: palette.margin });
  return canvas;
}

function drawRows(
  canvas: HTMLCanvasElement,
  { width, height }: Ground,
  rows: Iterable<number>,
  pixelAt: (x: number, y: number) => number,
): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const strip = new ImageData(width, 1);
  const pixels = new Uint32Array(strip.data.buffer);
  for (const y of rows) {
    for (let x = 0; x < width; x++) pixels[x] = pixelAt(x, y);
    context.putImageData(strip, 0, y);
  }
}
