import { batch, effect } from "@preact/signals";
import { isBare } from "../link/link.js";
import { currentTab, type TabName } from "../page/current-tab.js";
import { dismiss } from "../page/notice.js";
import { lasting, session } from "../page/storage.js";
import { TAB_NAMES } from "../tabs.js";
import { Runner, runAlone } from "../worker/runner.js";
import { Keeper } from "./keeper.js";
import { allEntries, type Entry, findEntry, putEntry, seal } from "./shelf.js";

export const KEEPERS: Readonly<Record<TabName, Keeper>> = {
  map: new Keeper("map"),
  board: new Keeper("board"),
  diagram: new Keeper("diagram"),
};

/** Brings back what was here before, and from then on keeps each tab shortly after each edit. */
export async function keepDrawings(): Promise<void> {
  await Promise.all(TAB_NAMES.map((tab) => KEEPERS[tab].start()));
  const last = session.get("tab") ?? lasting.get("tab");
  currentTab.value = TAB_NAMES.find((name) => name === last) ?? "map";
  effect(() => {
    for (const store of [session, lasting]) store.set("tab", currentTab.value);
  });
  // The browser asks before a drawing is lost.
  addEventListener("beforeunload", (event) => flush() || event.preventDefault());
  // A phone may end a page that is out of sight, with no other warning.
  addEventListener("pagehide", flush);
  addEventListener("visibilitychange", () => document.hidden && flush());
  void packShelf();
}

export async function reopen(entry: Entry): Promise<void> {
  const current = findEntry(entry.id);
  if (current) seal(current);
  const work = await runAlone("readKept", entry.text);
  batch(() => {
    KEEPERS[work.tab].reopen(work, entry);
    currentTab.value = work.tab;
    dismiss();
  });
}

export async function catchUp(): Promise<void> {
  await Promise.all(TAB_NAMES.map((tab) => KEEPERS[tab].catchUp()));
}

function flush(): boolean {
  return TAB_NAMES.map((tab) => KEEPERS[tab].flush()).every(Boolean);
}

/** A page that left in a hurry shelved bare JSON, which takes many times the room. */
async function packShelf(): Promise<void> {
  const runner = new Runner();
  for (const entry of allEntries().filter(({ text }) => isBare(text))) {
    try {
      const text = await runner.run("writeLink", await runner.run("readKept", entry.text));
      const current = findEntry(entry.id);
      if (current?.text === entry.text) putEntry({ ...current, text });
    } catch {
      // It stays as it is, and says what is wrong when it is opened.
    }
  }
  runner.stop();
}
