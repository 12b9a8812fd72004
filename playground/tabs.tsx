import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { exportBoard } from "./board/export.js";
import { type Moves, nameOf } from "./board/piece.js";
import * as board from "./board/store.js";
import { BoardTab } from "./board/tab.js";
import * as diagram from "./diagram/store.js";
import { DiagramTab, exportDiagram } from "./diagram/tab.js";
import type { States, Work } from "./link/work.js";
import { openMapFiles } from "./map/files/store.js";
import { exportMap } from "./map/picture/export.js";
import * as map from "./map/store.js";
import { MapTab } from "./map/tab.js";
import { currentTab, type TabName } from "./page/current-tab.js";
import type { History } from "./page/history.js";
import { tell } from "./page/notice.js";

interface Tab<State extends object> {
  readonly title: string;
  readonly history: History<State>;
  readonly View: () => JSX.Element;
  readonly toSvg: () => Promise<string>;
}

export const TABS: { readonly [Name in TabName]: Tab<States[Name]> } = {
  map: { title: "Maps", history: map.history, View: () => <MapTab onFiles={openFiles} />, toSvg: exportMap },
  board: {
    title: "Unbounded board",
    history: board.history,
    View: () => <BoardTab onTry={tryOnMap} />,
    toSvg: exportBoard,
  },
  diagram: { title: "Connectors", history: diagram.history, View: DiagramTab, toSvg: exportDiagram },
};

export const TAB_NAMES = Object.keys(TABS) as TabName[];

export function workOf(tab: TabName): Work {
  return { tab, state: TABS[tab].history.state } as Work;
}

export function putWork<Name extends TabName>(work: { tab: Name; state: States[Name] }, how: "open" | "restart"): void {
  TABS[work.tab].history[how](work.state);
}

function tryOnMap(moves: Moves): void {
  batch(() => {
    map.tryPiece(nameOf(moves) ?? moves);
    currentTab.value = "map";
  });
}

/** Takes files to the tab that reads them. */
export function openFiles(files: readonly File[]): Promise<void> {
  const canvas = files.find(({ name }) => /\.canvas$/i.test(name));
  currentTab.value = canvas ? "diagram" : "map";
  if (canvas === undefined) return openMapFiles(files);
  const opened = diagram.openCanvas(canvas);
  if (files.length > 1) tell(`The page takes one diagram at a time, so it reads only ${canvas.name}.`);
  return opened;
}
