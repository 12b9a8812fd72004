import type { Box, Side } from "turnwise/connectors";

export const SIDES: readonly Side[] = ["top", "right", "bottom", "left"];

export interface Shape extends Box {
  readonly id: string;
  readonly label: string;
  readonly group: boolean;
}

export interface Tip {
  readonly box: string;
  readonly side?: Side | undefined;
}

export interface Arrow {
  readonly from: Tip;
  readonly to: Tip;
}

export interface DiagramState {
  readonly boxes: readonly Shape[];
  readonly links: readonly Arrow[];
  readonly margin: number;
  readonly turnCost: number;
  readonly spacing: number;
  /** Of the lines' corners. */
  readonly radius: number;
}

export const DEFAULTS: Omit<DiagramState, "boxes" | "links"> = { margin: 10, turnCost: 50, spacing: 6, radius: 8 };

export const BOX_SIZE = { width: 120, height: 56 } as const;

const box = (label: string, x: number, y: number): Shape => ({
  id: label.toLowerCase(),
  label,
  x,
  y,
  ...BOX_SIZE,
  group: false,
});
const link = (from: string, to: string, side?: Side): Arrow => ({ from: { box: from, side }, to: { box: to } });

export const SHOP: DiagramState = {
  ...DEFAULTS,
  margin: 16,
  spacing: 12,
  boxes: [
    box("Order", 0, 140),
    box("Payment", 200, 20),
    box("Stock", 200, 240),
    box("Invoice", 440, 90),
    box("Packing", 440, 240),
    box("Delivery", 680, 140),
    box("Support", 330, 350),
  ],
  links: [
    link("order", "payment"),
    link("order", "stock", "right"),
    link("payment", "invoice"),
    link("payment", "packing", "bottom"),
    link("stock", "packing"),
    link("packing", "delivery"),
    link("invoice", "delivery"),
    link("delivery", "support", "bottom"),
    link("support", "order", "left"),
    link("delivery", "payment", "top"),
  ],
};
