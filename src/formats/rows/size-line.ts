import type { Size } from "../../model/point.js";

/** The numbers of a line that may give a map's size: "5 3", "5,3", "5 x 3", or "5" for a square. */
export function sizeIn(line: string): [number, number] | undefined {
  const match = /^([1-9]\d{0,8})(?:(?:\s*[,;|x×]\s*|\s+)([1-9]\d{0,8}))?[\s,;]*$/.exec(line.trim().replaceAll('"', ""));
  return match === null || match[0] === "1" ? undefined : [Number(match[1]), Number(match[2] ?? match[1])];
}

/** Some write the width first, and others the height. */
export function isSizeOf([first, second]: readonly number[], { width, height }: Size): boolean {
  return (first === width && second === height) || (first === height && second === width);
}
