import type { PathFigure, TextFigure } from "turnwise/render";
import type { View } from "../../page/camera.js";
import { clamp } from "../../page/numbers.js";
import type { Figure, Raster } from "./figure.js";

type Pen = CanvasRenderingContext2D;

export function paint(canvas: HTMLCanvasElement, view: View, figures: readonly Figure[]): void {
  const [width, height] = [view.width, view.height].map((side) => Math.round(side * devicePixelRatio));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const pen = canvas.getContext("2d") as Pen;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, view.width + 1, view.height + 1);
  pen.lineJoin = pen.lineCap = "round";
  for (const figure of figures) {
    pen.globalAlpha = figure.opacity ?? 1;
    if ("d" in figure) paintPath(pen, figure);
    else if ("image" in figure) paintRaster(pen, view, figure);
    else paintText(pen, figure);
  }
}

function paintText(pen: Pen, { text, x, y, size, fill, bold, centred }: TextFigure): void {
  const font = `${bold ? 700 : 400} ${size}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle: fill, font, textAlign: centred ? "center" : "left" }).fillText(text, x, y);
}

function paintPath(pen: Pen, { d, fill, stroke, width, dots }: PathFigure): void {
  const path = new Path2D(d);
  if (fill) Object.assign(pen, { fillStyle: fill }).fill(path);
  pen.setLineDash(dots ? [0, dots] : []);
  if (stroke) Object.assign(pen, { strokeStyle: stroke, lineWidth: width }).stroke(path);
}

/** Only the part in sight is drawn, since a browser may give up on an image that is scaled to millions of pixels. */
function paintRaster(pen: Pen, view: View, { image, width, height, ...corner }: Raster): void {
  const [wide, high] = [width / image.width, height / image.height];
  const column = (x: number): number => clamp((x - corner.x) / wide, 0, image.width);
  const row = (y: number): number => clamp((y - corner.y) / high, 0, image.height);
  const [left, top] = [Math.floor(column(0)), Math.floor(row(0))];
  const [across, down] = [Math.ceil(column(view.width)) - left, Math.ceil(row(view.height)) - top];
  pen.imageSmoothingEnabled = view.scale * devicePixelRatio < 1.5;
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(
    image,
    left,
    top,
    across,
    down,
    corner.x + left * wide,
    corner.y + top * high,
    across * wide,
    down * high,
  );
}
