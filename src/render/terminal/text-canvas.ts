/** The room and the abilities of a terminal. */
export interface Screen {
  readonly columns: number;
  readonly rows: number;
  readonly colour: boolean;
}

/** Select Graphic Rendition codes, among the sixteen colours that every theme keeps legible. */
export const INK = {
  plain: "0",
  wall: "0;90",
  floor: "0;2",
  terrain: "0;33",
  link: "0;35",
  route: "0;1;36",
  start: "0;1;32",
  goal: "0;1;31",
} as const;

/** By the sides that a line touches: north 1, east 2, south 4, west 8. */
const JOINTS = " │─└││┌├─┘─┴┐┤┬┼";

/** A rectangle of characters, each with an ink. */
export class TextCanvas {
  readonly width: number;
  readonly height: number;
  private readonly glyphs: string[];
  private readonly inks: string[];
  private readonly joints: Uint8Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.glyphs = new Array<string>(width * height).fill(" ");
    this.inks = new Array<string>(width * height).fill(INK.plain);
    this.joints = new Uint8Array(width * height);
  }

  put(x: number, y: number, glyph: string, ink: string): void {
    this.glyphs[y * this.width + x] = glyph;
    this.inks[y * this.width + x] = ink;
  }

  tint(x: number, y: number, ink: string): void {
    this.inks[y * this.width + x] = ink;
  }

  /** A line along a row or a column, which joins up with the lines that it meets. */
  join(x: number, y: number, toX: number, toY: number): void {
    const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
    const [out, back] = dx > 0 ? [2, 8] : dx < 0 ? [8, 2] : dy > 0 ? [4, 1] : [1, 4];
    for (; x !== toX || y !== toY; x += dx, y += dy) {
      this.addJoint(x, y, out);
      this.addJoint(x + dx, y + dy, back);
    }
  }

  /** Draws each crossing as its level line passing over, so that only a cell where some line turns shows a junction. */
  bridgeCrossings(corners: readonly { readonly x: number; readonly y: number }[]): void {
    const junctions = new Set(corners.map(({ x, y }) => y * this.width + x));
    for (const [at, glyph] of this.glyphs.entries()) if (glyph === "┼" && !junctions.has(at)) this.glyphs[at] = "─";
  }

  toText(colour: boolean): string {
    let text = "";
    for (let y = 0; y < this.height; y++) {
      let line = "";
      let ink: string = INK.plain;
      for (let at = y * this.width; at < (y + 1) * this.width; at++) {
        if (colour && this.glyphs[at] !== " " && this.inks[at] !== ink) {
          ink = this.inks[at];
          line += `\x1b[${ink}m`;
        }
        line += this.glyphs[at];
      }
      text += `${line.trimEnd()}${ink === INK.plain ? "" : "\x1b[0m"}\n`;
    }
    return text;
  }

  private addJoint(x: number, y: number, side: number): void {
    this.joints[y * this.width + x] |= side;
    this.put(x, y, JOINTS[this.joints[y * this.width + x]], INK.route);
  }
}
