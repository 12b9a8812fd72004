import type { Rect } from "../rect.js";

/** An item of a `RectIndex`. Its rectangle must not change while it is in one. */
export interface Placed {
  readonly rect: Rect;
  /** Set by `remove`. An item that has gone never comes back. */
  gone: boolean;
}

/** Looks at the items that meet an area. It may shrink the area to be shown fewer, or set its left to Infinity to stop. */
export interface Visitor<Item> {
  visit(item: Item, area: Rect): void;
}
