import { type Colour, channelsOf, type Fill, type Line, type Mosaic, type Stroke } from "../shapes/picture.js";

/** A rectangle of opaque pixels. The centre of pixel (x, y) is at (x + 0.5, y + 0.5), as in SVG. */
export class PixelCanvas {
  readonly rgb: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  /** How much of each pixel the shape in hand covers, out of 255. It is all zeros between shapes. */
  private readonly coverage: Uint8Array;
  /** Where that may not be zero. It is empty between shapes, so that a small one costs only its own rows. */
  private readonly rows: TouchedRows;

  constructor(width: number, height: number, paper: Colour) {
    this.width = width;
    this.height = height;
    this.coverage = new Uint8Array(width * height);
    this.rows = {
      from: new Int32Array(height).fill(width),
      to: new Int32Array(height).fill(-1),
      top: height,
      bottom: -1,
    };
    this.rgb = new Uint8Array(3 * width * height);
    this.rgb.set(channelsOf(paper));
    for (let done = 3; done < this.rgb.length; done *= 2) this.rgb.copyWithin(done, 0, done);
  }

  /** The mosaic must lie inside the canvas. */
  lay({ left, top, columns, rows, zoom, squares, paints }: Mosaic): void {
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
  stroke({ lines, width, colour, opacity }: Stroke): void {
    if (lines.length === 0) return;
    const { rows } = this;
    for (const line of lines) {
      if (line.length === 2) this.cover(line[0], line[1], 0, 0, width / 2, rows);
      for (let i = 2; i < line.length; i += 2) {
        this.cover(line[i - 2], line[i - 1], line[i] - line[i - 2], line[i + 1] - line[i - 1], width / 2, rows);
      }
    }
    this.paint(rows, colour, opacity);
  }

  fill({ polygons, colour, opacity }: Fill): void {
    if (polygons.length === 0) return;
    const { rows } = this;
    for (const polygon of polygons) this.coverInside(polygon, rows);
    this.paint(rows, colour, opacity);
  }

  /** Paints what is covered, and clears the coverage. */
  private paint(rows: TouchedRows, colour: Colour, opacity: number): void {
    const { coverage } = this;
    for (let y = rows.top; y <= rows.bottom; y++) {
      for (let pixel = y * this.width + rows.from[y]; pixel <= y * this.width + rows.to[y]; pixel++) {
        if (coverage[pixel] === 0) continue;
        this.blend(pixel, colour, (opacity * coverage[pixel]) / 255);
        coverage[pixel] = 0;
      }
      rows.from[y] = this.width;
      rows.to[y] = -1;
    }
    rows.top = this.height;
    rows.bottom = -1;
  }

  /** Coverage falls from full to none across the one pixel that straddles the edge, which is the anti-aliasing. */
  private cover(x0: number, y0: number, dx: number, dy: number, radius: number, rows: TouchedRows): void {
    const reach = radius + 0.5;
    const squared = dx * dx + dy * dy || 1;
    const bottom = Math.min(this.height - 1, Math.floor(y0 + Math.max(0, dy) + reach));
    for (let y = Math.max(0, Math.floor(y0 + Math.min(0, dy) - reach)); y <= bottom; y++) {
      const py = y + 0.5 - y0;
      // Only the part of the segment within reach of this row counts, so a long diagonal costs its length.
      const enters = dy === 0 ? 0 : dx * clamp((py - reach) / dy);
      const leaves = dy === 0 ? dx : dx * clamp((py + reach) / dy);
      const from = Math.max(0, Math.floor(x0 + Math.min(enters, leaves) - reach));
      const to = Math.min(this.width - 1, Math.floor(x0 + Math.max(enters, leaves) + reach));
      touch(rows, y, from, to);
      for (let x = from; x <= to; x++) {
        const px = x + 0.5 - x0;
        const along = clamp((px * dx + py * dy) / squared);
        const covered = Math.round(255 * clamp(reach - Math.sqrt((px - along * dx) ** 2 + (py - along * dy) ** 2)));
        if (covered > this.coverage[y * this.width + x]) this.coverage[y * this.width + x] = covered;
      }
    }
  }

  /** Coverage follows the depth inside the nearest edge. It adds up, so two polygons share the pixels between them. */
  private coverInside(polygon: Line, rows: TouchedRows): void {
    const [xs, ys] = [0, 1].map((axis) => polygon.filter((_, i) => i % 2 === axis));
    const edges = xs.flatMap((x, i) => {
      const [dx, dy] = [xs[(i + 1) % xs.length] - x, ys[(i + 1) % xs.length] - ys[i]];
      const length = Math.hypot(dx, dy);
      return length === 0 ? [] : { x, y: ys[i], inX: -dy / length, inY: dx / length };
    });
    const [from, to] = [
      Math.max(0, Math.floor(Math.min(...xs))),
      Math.min(this.width - 1, Math.floor(Math.max(...xs))),
    ];
    const bottom = Math.min(this.height - 1, Math.max(...ys));
    for (let y = Math.max(0, Math.floor(Math.min(...ys))); y <= bottom; y++) {
      touch(rows, y, from, to);
      // The pixels from `first` to `last` are well inside every edge.
      let [first, last] = [from, to];
      for (const edge of edges) {
        const lack = 1 - (y + 0.5 - edge.y) * edge.inY;
        if (edge.inX > 0) first = Math.max(first, Math.ceil(edge.x + lack / edge.inX));
        else if (edge.inX < 0) last = Math.min(last, Math.floor(edge.x - 1 + lack / edge.inX));
        else if (lack > 0) last = -1;
      }
      for (let x = from; x <= to; x++) {
        const pixel = y * this.width + x;
        if (x === first && first <= last) {
          this.coverage.fill(255, pixel, pixel + last - first + 1);
          x = last;
          continue;
        }
        let depth = 0.5;
        for (const edge of edges)
          depth = Math.min(depth, (x + 0.5 - edge.x) * edge.inX + (y + 0.5 - edge.y) * edge.inY);
        this.coverage[pixel] = Math.min(255, this.coverage[pixel] + Math.round(255 * clamp(depth + 0.5)));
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

/** For each row, the first and the last column that a shape may have covered. */
interface TouchedRows {
  readonly from: Int32Array;
  readonly to: Int32Array;
  top: number;
  bottom: number;
}

function touch(rows: TouchedRows, y: number, from: number, to: number): void {
  rows.from[y] = Math.min(rows.from[y], from);
  rows.to[y] = Math.max(rows.to[y], to);
  rows.top = Math.min(rows.top, y);
  rows.bottom = Math.max(rows.bottom, y);
}

function clamp(share: number): number {
  return Math.max(0, Math.min(1, share));
}
