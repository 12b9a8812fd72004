import type { RangedVector } from "./piece.js";

export interface Hop extends RangedVector {
  readonly length: number;
}

export const FOUR_WAY: readonly Hop[] = [
  { dx: 0, dy: -1, range: 1, length: 1 },
  { dx: 1, dy: 0, range: 1, length: 1 },
  { dx: 0, dy: 1, range: 1, length: 1 },
  { dx: -1, dy: 0, range: 1, length: 1 },
];

export function hopIndex(hops: readonly Hop[], dx: number, dy: number): number {
  return hops.findIndex((hop) => hop.dx === dx && hop.dy === dy);
}
