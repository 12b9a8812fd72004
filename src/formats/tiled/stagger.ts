import type { Point } from "../../model/point.js";
import type { Fields } from "../decoding/fields.js";

/** How a hexagonal or a staggered map shifts every second row or column by half a tile. */
export interface Stagger {
  readonly axis: "x" | "y";
  /** 1 where the odd lines are shifted, and 0 where the even ones are. */
  readonly shifted: number;
  /** Shifted columns are shifted rows with x and y swapped. This swaps them where the columns are shifted. */
  swap(point: Point): Point;
}

export function staggerOf(map: Fields): Stagger {
  const [axis, index] = [map.text("staggeraxis", "y"), map.text("staggerindex", "odd")];
  if (axis !== "x" && axis !== "y") throw map.fault("staggeraxis", '"x" or "y"');
  if (index !== "odd" && index !== "even") throw map.fault("staggerindex", '"odd" or "even"');
  return { axis, shifted: index === "odd" ? 1 : 0, swap: ({ x, y }) => (axis === "y" ? { x, y } : { x: y, y: x }) };
}
