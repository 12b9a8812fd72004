import { effect } from "@preact/signals";
import { writeJson } from "./link/link.js";
import type { Work } from "./link/work.js";
import { currentTab, type TabName } from "./page/current-tab.js";
import { complain } from "./page/notice.js";
import { recall, store } from "./page/storage.js";
import { putWork, TAB_NAMES, workOf } from "./tabs.js";
import { runAlone } from "./worker/runner.js";

const KEEP_AFTER_MS = 400;

/** Brings back what was here before a reload, and from then on stores each tab shortly after each edit. */
export async function keepThroughReloads(): Promise<void> {
  const texts = TAB_NAMES.flatMap((tab) => recall(tab) ?? []);
  await Promise.all(texts.map((text) => runAlone("readKept", text).then((work) => putWork(work, "restart"), complain)));
  currentTab.value = TAB_NAMES.find((name) => name === recall("tab")) ?? "map";
  effect(() => void store("tab", currentTab.value));
  for (const tab of TAB_NAMES) keep(tab);
}

function keep(tab: TabName): void {
  let kept = workOf(tab).state;
  const save = (work: Work, text: string): void => {
    if (work.state === workOf(tab).state && store(tab, text)) kept = work.state;
  };
  const pack = async (work: Work): Promise<void> => {
    const link = await runAlone("writeLink", work).catch(() => undefined);
    if (link !== undefined) save(work, link);
  };
  effect(() => {
    const work = workOf(tab);
    const timer = work.state === kept ? undefined : setTimeout(() => pack(work), KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  });
  const onLeaving = (event: Event): void => {
    const work = workOf(tab);
    if (work.state !== kept) save(work, writeJson(work));
    // The browser then asks before the drawing is lost.
    if (work.state !== kept) event.preventDefault();
  };
  // Safari on a phone sends only the second.
  for (const name of ["beforeunload", "pagehide"]) addEventListener(name, onLeaving);
}
