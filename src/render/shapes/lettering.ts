import type { Line } from "./picture.js";

/** Part of an ellipse, between two angles in degrees that run clockwise from east. */
export function bow(x: number, y: number, across: number, down: number, from: number, to: number): number[] {
  const steps = Math.ceil(Math.abs(to - from) / 20);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / steps) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y + down * Math.sin(angle)];
  }).flat();
}

/** Pen strokes in a box 6 wide and 10 high. A PNG has no fonts, and with these an SVG needs none either. */
export const GLYPHS: Readonly<Record<string, readonly Line[]>> = {
  0: [bow(3, 5, 3, 5, 0, 360)],
  1: [[1, 2, 3.5, 0, 3.5, 10]],
  2: [[...bow(3, 2.8, 2.8, 2.8, 195, 400), 0.2, 10, 6, 10]],
  3: [[...bow(3, 2.4, 2.6, 2.4, 205, 450), ...bow(3, 7.4, 2.9, 2.6, 270, 515)]],
  4: [[4.6, 10, 4.6, 0, 0, 7.2, 6.2, 7.2]],
  5: [[5.4, 0, 1, 0, ...bow(2.8, 6.8, 3.1, 3.2, 225, 510)]],
  6: [bow(3, 6.9, 3, 3.1, 0, 360), bow(4.4, 6.5, 4.4, 6.5, 180, 275)],
  7: [[0, 0, 6, 0, 2, 10]],
  8: [bow(3, 2.3, 2.5, 2.3, 0, 360), bow(3, 7.3, 3, 2.7, 0, 360)],
  9: [bow(3, 3.1, 3, 3.1, 0, 360), bow(1.6, 3.5, 4.4, 6.5, 0, 95)],
  ".": [[3, 9.7, 3, 10]],
  "-": [[1, 6, 5, 6]],
  "×": [
    [-1, 1, 7, 9],
    [7, 1, -1, 9],
  ],
  e: [[0.2, 6.5, ...bow(3, 6.5, 2.8, 3.5, 360, 45)]],
  G: [[...bow(3.2, 5, 4.4, 5, 310, 20), 7.4, 5.4, 3.8, 5.4]],
  S: [[...bow(3, 2.5, 3, 2.5, 335, 90), ...bow(3, 7.5, 3.2, 2.5, 270, 520)]],
};

const advanceOf = (character: string): number => (character === "." ? 4.5 : 8.5);

export function widthOf(text: string, height: number): number {
  return ([...text].reduce((sum, character) => sum + advanceOf(character), 0) * height) / 10;
}

/** The lines of a text whose characters are all in `GLYPHS`, centred on a point. */
export function letter(text: string, x: number, y: number, height: number): Line[] {
  const scale = height / 10;
  let left = x - widthOf(text, height) / 2;
  return [...text].flatMap((character) => {
    const middle = left + (advanceOf(character) * scale) / 2;
    left += advanceOf(character) * scale;
    return GLYPHS[character].map((line) =>
      line.map((v, i) => (i % 2 ? y + (v - 5) * scale : middle + (v - 3) * scale)),
    );
  });
}
