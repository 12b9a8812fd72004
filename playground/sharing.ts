import { batch, effect, type Signal, signal } from "@preact/signals";
import { KEEPERS } from "./keeping/keeping.js";
import type { Work } from "./link/work.js";
import { toClipboard } from "./page/code-panel.js";
import { currentTab } from "./page/current-tab.js";
import { complain, dismiss, tell } from "./page/notice.js";
import { shown } from "./page/numbers.js";
import { Problem } from "./page/problem.js";
import { putWork, workOf } from "./tabs.js";
import { Runner, runAlone } from "./worker/runner.js";

/** Chromium opens no longer address. */
const LONGEST_LINK = 2_000_000;
/** Past this, mail and chat programs start to cut. */
const LONG_LINK = 4000;

/** What was shown when the address got its link. */
const linked: Signal<Work | undefined> = signal();
const reader = new Runner();

export async function share(): Promise<void> {
  const work = workOf(currentTab.value);
  const address = new URL(`#${await runAlone("writeLink", work)}`, location.href).href;
  if (address.length > LONGEST_LINK) throw new Problem("This is too large for a link. Copy the code instead.");
  history.replaceState(null, "", address);
  linked.value = work;
  const news = (await toClipboard(address)) ? "The link is copied." : "The link is in the address bar, to copy.";
  const caution = ` It has ${shown(address.length)} characters, and some programs may cut it.`;
  tell(address.length > LONG_LINK ? news + caution : news);
}

/** Opens the link in the address, now and whenever that changes. */
export async function followLinks(): Promise<void> {
  await openLink();
  addEventListener("hashchange", openLink);
  effect(() => {
    // After an edit the link is out of date, and a reload would open it over the edit.
    if (workOf(currentTab.value).state === linked.value?.state || location.hash === "") return;
    history.replaceState(null, "", location.pathname + location.search);
  });
}

async function openLink(): Promise<void> {
  // The address has moved on from any link that is still being read.
  reader.stop();
  if (location.hash === "") return;
  try {
    const link = location.hash.slice(1);
    const work = await reader.run("readLink", link).finally(() => reader.stop());
    const keeper = KEEPERS[work.tab];
    // A reload finds the link's drawing already there.
    const isNew = !keeper.shows(link);
    const displaces = isNew && keeper.isDrawnOn;
    batch(() => {
      // The tab that is left may have a notice about an earlier link.
      dismiss();
      if (isNew) putWork(work, "open");
      linked.value = workOf(work.tab);
      currentTab.value = work.tab;
      if (displaces) tell("The link is open. “Undo” brings back your drawing, and so does “Recent drawings”.");
      else dismiss();
    });
  } catch (error) {
    linked.value = workOf(currentTab.value);
    complain(error);
  }
}
