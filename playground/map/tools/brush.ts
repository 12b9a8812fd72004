import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Direction } from "turnwise";
import { exitsIn, mayHaveFences } from "../ground.js";
import { sidesOf } from "../layout.js";
import { history } from "../store.js";

export type Tool =
  "pan" | "wall" | "rough" | "road" | "oneWay" | "fence" | "link" | "erase" | "avoid" | "crowd" | "starts" | "goals";

export interface Brush {
  readonly tool: Tool;
  readonly size: number;
  readonly rough: number;
  readonly road: number;
  readonly exit: Direction;
  /** The side of each cell that gets a fence. Without it, a fence follows the pointer. */
  readonly side?: Direction | undefined;
  readonly linkCost: number;
  readonly bothWays: boolean;
  /** Whether the tools for fences and links are offered. At first they are on a map that has some. */
  readonly offersAll: boolean;
}

const chosen: Signal<Brush> = signal({
  tool: "wall",
  size: 1,
  rough: 5,
  road: 0.5,
  exit: "east",
  linkCost: 1,
  bothWays: true,
  offersAll: false,
});

history.source.subscribe(() => {
  const { ground } = history.state;
  setBrush({ offersAll: ground.links.length > 0 || mayHaveFences(ground) });
});

/** What was chosen, as far as this map and view allow. */
export const brush: ReadonlySignal<Brush> = computed(() => {
  const { ground, view } = history.state;
  const { tool, exit, side } = chosen.value;
  return {
    ...chosen.value,
    tool: tool === "crowd" && view !== "flow" ? "wall" : tool,
    exit: exitsIn(ground.layout, [exit])[0],
    side: sidesOf(ground.layout).find((one) => one === side),
  };
});

export function setBrush(patch: Partial<Brush>): void {
  const { tool } = chosen.value;
  const isWithdrawn = patch.offersAll === false && (tool === "fence" || tool === "link");
  chosen.value = { ...chosen.value, ...patch, ...(isWithdrawn && { tool: "wall" }) };
}

export function hasWidth(tool: Tool): boolean {
  return ["wall", "rough", "road", "oneWay", "erase"].includes(tool);
}
