// Once this version is released, what it reads may never shrink or change its meaning. That is why the files of this
// folder spell out their own names and limits.
import * as v from "valibot";
import type { Version1Work } from "../version-1.js";
import type { Work } from "../work.js";
import { boardFromVersion1, StoredBoard, storedBoard } from "./board.js";
import { diagramFromVersion1, StoredDiagram, storedDiagram } from "./diagram.js";
import { mapFromVersion1, StoredMap, storedMap } from "./map.js";

const Stored = v.variant("tab", [
  v.object({ tab: v.literal("map"), state: StoredMap }),
  v.object({ tab: v.literal("board"), state: StoredBoard }),
  v.object({ tab: v.literal("diagram"), state: StoredDiagram }),
]);

/** Takes parsed JSON, and throws for anything but a whole and sound state. */
export function readVersion2(stored: unknown): Work {
  return v.parse(Stored, stored, { abortEarly: true });
}

/** Gives plain data, in which an infinity and a bigint are still to be written as text. */
export function writeVersion2({ tab, state }: Work): object {
  const stored = tab === "map" ? storedMap(state) : tab === "board" ? storedBoard(state) : storedDiagram(state);
  return { version: 2, tab, state: stored };
}

export function fromVersion1({ tab, state }: Version1Work): Work {
  if (tab === "map") return { tab, state: mapFromVersion1(state) };
  if (tab === "board") return { tab, state: boardFromVersion1(state) };
  return { tab, state: diagramFromVersion1(state) };
}
