import type { BoardState } from "../board/state.js";
import type { DiagramState } from "../diagram/state.js";
import type { MapState } from "../map/state.js";
import type { TabName } from "../page/current-tab.js";

export interface States {
  readonly map: MapState;
  readonly board: BoardState;
  readonly diagram: DiagramState;
}

/** What a link holds: one tab, and all that is on it. */
export type Work = { readonly [Name in TabName]: { readonly tab: Name; readonly state: States[Name] } }[TabName];
