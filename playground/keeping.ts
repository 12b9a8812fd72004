import { effect } from "@preact/signals";
import type { TabName, Work } from "./link/work.js";
import { complain } from "./page/notice.js";
import { currentTab, putWork, TAB_NAMES, workOf } from "./tabs.js";
import { runAlone } from "./worker/runner.js";

const KEEP_AFTER_MS = 400;

/** Brings back what was here before a reload, and from then on stores each tab, as a link, shortly after each edit. */
export async function keepThroughReloads(): Promise<void> {
  const links = TAB_NAMES.flatMap((tab) => recall(tab) ?? []);
  await Promise.all(links.map((link) => runAlone("readLink", link).then((work) => putWork(work, "restart"), complain)));
  currentTab.value = TAB_NAMES.find((name) => name === recall("tab")) ?? "map";
  effect(() => store("tab", currentTab.value));
  for (const tab of TAB_NAMES) keep(tab);
}

function keep(tab: TabName): void {
  let kept = workOf(tab).state;
  const save = async (work: Work): Promise<void> => {
    const link = await runAlone("writeLink", work).catch(() => undefined);
    if (link === undefined || work.state !== workOf(tab).state) return;
    kept = work.state;
    store(tab, link);
  };
  effect(() => {
    const work = workOf(tab);
    const timer = work.state === kept ? undefined : setTimeout(() => save(work), KEEP_AFTER_MS);
    return () => clearTimeout(timer);
  });
}

function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(`turnwise.${key}`);
  } catch {
    return null;
  }
}

function store(key: string, value: string): void {
  try {
    sessionStorage.setItem(`turnwise.${key}`, value);
  } catch {
    // Storage may be full or forbidden. The page works without it.
  }
}
