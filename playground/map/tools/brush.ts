import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Direction } from "turnwise";
import { exitsIn } from "../ground.js";
import { sidesOf } from "../layout.js";
import { history } from "../store.js";

type Painter = "wall" | "rough" | "road" | "oneWay" | "fence" | "link" | "toll" | "erase" | "avoid";
export type Tool = Painter | "starts" | "goals" | "moreGoals" | "unit" | "send" | "pan";

const FURTHER: readonly Tool[] = ["fence", "link", "toll"];
const FOR_FLEETS: readonly Tool[] = ["unit", "send"];
const FOR_ROUTES: readonly Tool[] = ["avoid", "starts", "goals", "moreGoals"];

export interface Brush {
  readonly tool: Tool;
  readonly size: number;
  readonly rough: number;
  readonly road: number;
  /** Of a one-way cell, and of a toll. */
  readonly exit: Direction;
  readonly toll: number;
  /** The side of each cell that gets a fence. Without it, a fence follows the pointer. */
  readonly side?: Direction | undefined;
  readonly linkCost: number;
  readonly bothWays: boolean;
  /** Whether the tools for fences, links and tolls are offered. At first they are on a map that has some. */
  readonly offersAll: boolean;
}

const chosen: Signal<Brush> = signal({
  tool: "wall",
  size: 1,
  rough: 5,
  road: 0.5,
  exit: "east",
  toll: 2,
  linkCost: 1,
  bothWays: true,
  offersAll: false,
});

history.source.subscribe(() => {
  const { ground } = history.state;
  setBrush({ offersAll: ground.links.length > 0 || ground.kinds.some(({ fences, tolls }) => fences ?? tolls) });
});

/** What was chosen, as far as this map and view allow. */
export const brush: ReadonlySignal<Brush> = computed(() => {
  const { ground } = history.state;
  const { tool, exit, side } = chosen.value;
  return {
    ...chosen.value,
    tool: isOffered(tool) ? tool : "wall",
    exit: exitsIn(ground.layout, [exit])[0],
    side: sidesOf(ground.layout).find((one) => one === side),
  };
});

export function setBrush(patch: Partial<Brush>): void {
  chosen.value = { ...chosen.value, ...patch };
}

export function isOffered(tool: Tool): boolean {
  const { view } = history.state;
  if (FURTHER.includes(tool)) return chosen.value.offersAll;
  // Reach shows one goal alone.
  if (tool === "moreGoals" && view === "reach") return false;
  return !(view === "fleet" ? FOR_ROUTES : FOR_FLEETS).includes(tool);
}

export function hasWidth(tool: Tool): boolean {
  return ["wall", "rough", "road", "oneWay", "toll", "erase"].includes(tool);
}
