import type { Side } from "turnwise/connectors";
import { type Arrow, BLANK, BOX_SIZE, type DiagramState, type Shape } from "./state.js";

export interface Example {
  readonly state: DiagramState;
  /** What it shows, and what to try. */
  readonly note?: string;
}

function box(label: string, x: number, y: number, more?: Partial<Shape>): Shape {
  return { id: label.toLowerCase(), label, x, y, ...BOX_SIZE, group: false, ...more };
}

function link(from: string, to: string, side?: Side, more?: Partial<Arrow>): Arrow {
  return { from: { box: from, side }, to: { box: to }, ...more };
}

function reports(head: string, ...staff: string[]): Arrow[] {
  return staff.map((box) => link(head, box, "bottom", { to: { box, side: "top" }, trunk: head }));
}

export const SHOP: DiagramState = {
  ...BLANK,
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

const REPLY = "#d9700f";

const LABELS: DiagramState = {
  ...BLANK,
  spacing: 12,
  boxes: [
    box("Browser", 0, 0),
    box("Server", 480, 0),
    box("Cache", 0, 210),
    box("Queue", 240, 170),
    box("Database", 480, 210),
  ],
  links: [
    link("browser", "server", undefined, { label: "asks for a page" }),
    link("server", "browser", undefined, { label: "sends it", color: REPLY }),
    link("server", "database", undefined, { label: "queries" }),
    link("database", "server", undefined, { label: "gives rows", color: REPLY }),
    link("database", "cache", undefined, { label: "keeps it\nwarm" }),
    link("browser", "cache", undefined, { label: "looks here\nfirst" }),
  ],
};

const BENDS: DiagramState = {
  ...BLANK,
  margin: 16,
  boxes: [
    box("Pump", 0, 120),
    box("Wet floor", 190, 40, { width: 220, height: 200, group: true, color: "#0e93a8" }),
    box("Tank", 240, 120),
    box("Switch", 480, 20),
    box("Socket", 0, 20),
    box("Fuse", 480, 120),
  ],
  links: [
    link("pump", "tank", undefined, { label: "water", color: "#0e93a8" }),
    link("fuse", "pump", undefined, { label: "power", bends: [{ x: 400, y: 280 }] }),
    link("switch", "socket", undefined, { label: "power", bends: [{ x: 400, y: -20 }] }),
    link("fuse", "switch"),
  ],
};

const TRUNKS: DiagramState = {
  ...BLANK,
  spacing: 12,
  radius: 0,
  boxes: [
    box("Director", 280, 0),
    box("Design", 70, 130),
    box("Finance", 280, 130),
    box("Making", 490, 130),
    box("Drawings", 0, 260),
    box("Models", 140, 260),
    box("Wood", 350, 260),
    box("Metal", 490, 260),
    box("Paint", 630, 260),
  ],
  links: [
    ...reports("director", "design", "finance", "making"),
    ...reports("design", "drawings", "models"),
    ...reports("making", "wood", "metal", "paint"),
  ],
};

const GROUPS: DiagramState = {
  ...BLANK,
  groups: "avoid",
  spacing: 14,
  jump: 6,
  boxes: [
    box("Client", 0, 150),
    box("Back office", 190, 110, { width: 300, height: 170, group: true, color: "#0e93a8" }),
    box("Ledger", 210, 200),
    box("Shop", 560, 150),
    box("Auditor", 210, -50),
    box("Archive", 210, 360),
  ],
  links: [link("client", "shop"), link("auditor", "ledger"), link("ledger", "archive"), link("shop", "client")],
};

export const EXAMPLES: Readonly<Record<"Shop" | "Labels" | "Bends" | "Trunks" | "Groups" | "Blank", Example>> = {
  Shop: { state: SHOP },
  Labels: {
    state: LABELS,
    note: "At their lines’ middles these labels would collide, so each slides to the nearest clear place. Drag Queue, and see.",
  },
  Bends: {
    state: BENDS,
    note: "A pinned bend keeps each power line off the wet floor, and the rest is still the best way. Drag a dot, or a line.",
  },
  Trunks: {
    state: TRUNKS,
    note: "Lines with one trunk name leave as one, and fork. Click a line and clear its “Trunk” to see it go alone.",
  },
  Groups: {
    state: GROUPS,
    note: "Lines go round a group that holds neither of their ends, and hop where they cross. Untick “Go round groups”.",
  },
  Blank: { state: BLANK, note: "Press “Add box”, or double-click where you want one." },
};

export type ExampleName = keyof typeof EXAMPLES;
