// What this version reads may never shrink or change its meaning. That is why the files of this
// folder spell out their own names and limits.
import * as v from "valibot";
import type { Version1Work } from "../version-1.js";
import { boardFromVersion1, StoredBoard } from "./board.js";
import { StoredDiagram } from "./diagram.js";
import { mapFromVersion1, StoredMap } from "./map.js";

const Stored = v.variant("tab", [
  v.object({ tab: v.literal("map"), state: StoredMap }),
  v.object({ tab: v.literal("board"), state: StoredBoard }),
  v.object({ tab: v.literal("diagram"), state: StoredDiagram }),
]);

export type Version2Work = v.InferOutput<typeof Stored>;

/** Takes parsed JSON, and throws for anything but a whole and sound state. */
export function readVersion2(stored: unknown): Version2Work {
  return v.parse(Stored, stored, { abortEarly: true });
}

export function fromVersion1({ tab, state }: Version1Work): Version2Work {
  if (tab === "map") return { tab, state: mapFromVersion1(state) };
  if (tab === "board") return { tab, state: boardFromVersion1(state) };
  // All that version 2 adds to a diagram is optional.
  return { tab, state };
}
