import { lengthen } from "../../queues/grow.js";
import {
  type Colour,
  channelsOf,
  type Fill,
  type Line,
  type Mosaic,
  type Paint,
  type Shape,
  type Stroke,
} from "../shapes/picture.js";

/** A rectangle of opaque pixels. The centre of pixel (x, y) is at (x + 0.5, y + 0.5), as in SVG. */
export class PixelCanvas {
  readonly rgb: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  /** How much of each pixel the shape in hand covers, out of 255. It is all zeros between shapes. */
  private readonly coverage: Uint8Array;
  /** The pixels where that isn't zero, so that a shape costs only its own. */
  private touched: Int32Array = new Int32Array(1024);
  private count: number = 0;
  /** For each edge near the row in hand, the depth inside it of the row's first pixel, and how that grows. */
  private readonly depths: number[] = [0.5];
  private readonly slopes: number[] = [0.5];

  constructor(width: number, height: number, paper: Colour) {
    this.width = width;
    this.height = height;
    this.coverage = new Uint8Array(width * height);
    this.rgb = new Uint8Array(3 * width * height);
    this.clear(paper);
  }

  clear(paper: Colour): void {
    this.rgb.set(channelsOf(paper));
    for (let done = 3; done < this.rgb.length; done *= 2) this.rgb.copyWithin(done, 0, done);
  }

  draw(shape: Shape): void {
    if ("lines" in shape) this.stroke(shape);
    else if ("polygons" in shape) this.fill(shape);
    else this.lay(shape);
  }

  /** The mosaic must lie inside the canvas. */
  private lay({ left, top, columns, rows, zoom, squares, paints }: Mosaic): void {
    for (let y = 0; y < rows * zoom; y++) {
      const first = Math.floor(y / zoom) * columns;
      for (let column = 0; column < columns; column++) {
        const { colour, opacity } = paints[squares[first + column]];
        if (opacity === 0) continue;
        const pixel = (top + y) * this.width + left + column * zoom;
        for (let x = 0; x < zoom; x++) this.blend(pixel + x, colour, opacity);
      }
    }
  }

  /** All segments are measured before any is painted, so that joints and crossings come out no darker. */
  private stroke({ lines, width, colour, opacity }: Stroke): void {
    for (const line of lines) {
      if (line.length === 2) this.cover(line[0], line[1], 0, 0, width / 2);
      for (let i = 2; i < line.length; i += 2) {
        this.cover(line[i - 2], line[i - 1], line[i] - line[i - 2], line[i + 1] - line[i - 1], width / 2);
      }
    }
    this.paint(colour, opacity);
  }

  private fill(shape: Fill): void {
    const { polygons, colour, opacity } = shape;
    for (const polygon of polygons) this.coverInside(polygon, shape);
    this.paint(colour, opacity);
  }

  /** Paints what is covered, and clears the coverage. */
  private paint(colour: Colour, opacity: number): void {
    const { coverage, touched, count } = this;
    const share = opacity / 255;
    for (let i = 0; i < count; i++) {
      const pixel = touched[i];
      this.blend(pixel, colour, share * coverage[pixel]);
      coverage[pixel] = 0;
    }
    this.count = 0;
  }

  private raise(pixel: number, covered: number): void {
    const old = this.coverage[pixel];
    if (covered <= old) return;
    this.coverage[pixel] = covered;
    if (old > 0) return;
    if (this.count === this.touched.length) this.touched = lengthen(this.touched, 2 * this.count);
    this.touched[this.count++] = pixel;
  }

  /** Coverage falls from full to none across the one pixel that straddles the edge, which is the anti-aliasing. */
  private cover(x0: number, y0: number, dx: number, dy: number, radius: number): void {
    const { width } = this;
    const reach = radius + 0.5;
    const perSquare = 1 / (dx * dx + dy * dy || 1);
    // The pixels whose centres are within reach of the segment's bounds.
    const top = Math.max(0, Math.ceil(y0 + Math.min(0, dy) - reach - 0.5)) | 0;
    const bottom = Math.min(this.height - 1, Math.floor(y0 + Math.max(0, dy) + reach - 0.5)) | 0;
    const left = Math.max(0, Math.ceil(x0 + Math.min(0, dx) - reach - 0.5)) | 0;
    const right = Math.min(width - 1, Math.floor(x0 + Math.max(0, dx) + reach - 0.5)) | 0;
    const isSlanted = dy !== 0 && Math.abs(dx) > 4;
    for (let y = top; y <= bottom; y++) {
      const py = y + 0.5 - y0;
      let from = left;
      let to = right;
      // Only the part of the segment within reach of this row counts, so a long diagonal costs its length.
      if (isSlanted) {
        const enters = dx * clamp((py - reach) / dy);
        const leaves = dx * clamp((py + reach) / dy);
        from = Math.max(left, Math.floor(x0 + Math.min(enters, leaves) - reach)) | 0;
        to = Math.min(right, Math.floor(x0 + Math.max(enters, leaves) + reach)) | 0;
      }
      for (let x = from; x <= to; x++) {
        const px = x + 0.5 - x0;
        const along = clamp((px * dx + py * dy) * perSquare);
        const offX = px - along * dx;
        const offY = py - along * dy;
        const covered = (255 * clamp(reach - Math.sqrt(offX * offX + offY * offY)) + 0.5) | 0;
        this.raise(y * width + x, covered);
      }
    }
  }

  /** Coverage follows the depth inside the nearest edge. It adds up, so two polygons share the pixels between them. */
  private coverInside(polygon: Line, paint: Paint): void {
    const edges: Edge[] = [];
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let i = 0; i < polygon.length; i += 2) {
      const x = polygon[i];
      const y = polygon[i + 1];
      const dx = polygon[(i + 2) % polygon.length] - x;
      const dy = polygon[(i + 3) % polygon.length] - y;
      const length = Math.sqrt(dx * dx + dy * dy);
      if (length > 0) edges.push({ x, y, inX: -dy / length, inY: dx / length });
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    const from = Math.max(0, Math.floor(left)) | 0;
    const to = Math.min(this.width - 1, Math.floor(right)) | 0;
    for (let y = Math.max(0, Math.floor(top)) | 0; y <= bottom && y < this.height; y++) {
      this.coverRow(edges, y, from, to, paint);
    }
  }

  private coverRow(edges: readonly Edge[], y: number, from: number, to: number, paint: Paint): void {
    const { coverage, slopes, depths } = this;
    // The pixels from `first` to `last` are well inside every edge. Only the edges that some others are near are listed.
    let first = from;
    let last = to;
    let count = 0;
    for (const { x: edgeX, y: edgeY, inX, inY } of edges) {
      const depth = (0.5 - edgeX) * inX + (y + 0.5 - edgeY) * inY;
      if (depth + (inX > 0 ? from : to) * inX >= 0.5) continue;
      slopes[count] = inX;
      depths[count++] = depth;
      if (inX > 0) first = Math.max(first, Math.min(to + 1, Math.ceil((0.5 - depth) / inX))) | 0;
      else last = inX < 0 ? Math.min(last, Math.max(-1, Math.floor((0.5 - depth) / inX))) | 0 : -1;
    }
    const start = y * this.width;
    for (let x = from; x <= to; x++) {
      if (x === first && first <= last) {
        this.paintRun(start + first, start + last, paint);
        x = last;
        continue;
      }
      let depth = 0.5;
      for (let i = 0; i < count; i++) depth = Math.min(depth, depths[i] + x * slopes[i]);
      this.raise(start + x, Math.min(255, coverage[start + x] + ((255 * clamp(depth + 0.5) + 0.5) | 0)));
    }
  }

  /** No other polygon of the shape covers these pixels, so they are painted at once. */
  private paintRun(first: number, last: number, { colour, opacity }: Paint): void {
    const { rgb } = this;
    if (opacity < 1) for (let pixel = first; pixel <= last; pixel++) this.blend(pixel, colour, opacity);
    else {
      for (let at = 3 * first; at <= 3 * last; at += 3) {
        rgb[at] = colour >> 16;
        rgb[at + 1] = colour >> 8;
        rgb[at + 2] = colour;
      }
    }
  }

  private blend(pixel: number, colour: Colour, opacity: number): void {
    const { rgb } = this;
    const at = 3 * pixel;
    // The array truncates, so adding a half rounds.
    rgb[at] += ((colour >> 16) - rgb[at]) * opacity + 0.5;
    rgb[at + 1] += (((colour >> 8) & 255) - rgb[at + 1]) * opacity + 0.5;
    rgb[at + 2] += ((colour & 255) - rgb[at + 2]) * opacity + 0.5;
  }
}

/** A point on an edge of a polygon, and the unit vector that points inward from it. */
interface Edge {
  readonly x: number;
  readonly y: number;
  readonly inX: number;
  readonly inY: number;
}

function clamp(share: number): number {
  if (share < 0) return 0;
  if (share > 1) return 1;
  return share;
}
