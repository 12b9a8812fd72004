import { blend, type Channels, pixelOf } from "../page/colours.js";
import type { Palette } from "../page/theme.js";
import { changedRows, type Ground } from "./ground.js";

/** A ground at a pixel for each cell. An edit redraws only its rows. */
export class GroundImage {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  private drawn: { readonly ground: Ground; readonly look: string } | undefined;

  update(ground: Ground, palette: Palette): void {
    const { canvas, drawn } = this;
    const { width, height, kinds, rows } = ground;
    const look = palette.floor + palette.wall;
    if (drawn?.ground === ground && drawn.look === look) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    const shades = Uint32Array.from(kinds, ({ cost }) => pixelOf(colourOf(cost, palette)));
    const strip = new ImageData(width, 1);
    const pixels = new Uint32Array(strip.data.buffer);
    for (const y of changedRows(ground, drawn?.look === look ? drawn.ground : undefined)) {
      const row = rows[y];
      for (let x = 0; x < width; x++) pixels[x] = shades[row[x]];
      context.putImageData(strip, 0, y);
    }
    this.drawn = { ground, look };
  }
}

/** The further a cost is from 1, the deeper its shade. */
export function colourOf(cost: number, { floor, wall, rough, road }: Palette): Channels {
  if (cost === 1 || cost === Infinity) return blend([floor, wall], cost === 1 ? 0 : 1);
  const depth = cost > 1 ? 0.2 + Math.log10(cost) / 1.6 : 0.3 - Math.log10(cost) * 1.2;
  return blend([floor, cost > 1 ? rough : road], Math.min(1, depth));
}
