import { batch, effect } from "@preact/signals";
import { toClipboard } from "./page/code-panel.js";
import { complain, dismiss, tell } from "./page/notice.js";
import { shown } from "./page/numbers.js";
import { Problem } from "./page/problem.js";
import { currentTab, putWork, workOf } from "./tabs.js";
import { runAlone } from "./worker/runner.js";

/** Chromium opens no longer address. */
const LONGEST_LINK = 2_000_000;
/** Past this, mail and chat programs start to cut. */
const LONG_LINK = 4000;

/** The state that was shown when the address got its link. */
let linked: object | undefined;

export async function share(): Promise<void> {
  const work = workOf(currentTab.value);
  const address = new URL(`#${await runAlone("writeLink", work)}`, location.href).href;
  if (address.length > LONGEST_LINK) throw new Problem("This is too large for a link. Copy the code instead.");
  linked = work.state;
  history.replaceState(null, "", address);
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
    if (workOf(currentTab.value).state === linked || location.hash === "") return;
    history.replaceState(null, "", location.pathname + location.search);
  });
}

async function openLink(): Promise<void> {
  if (location.hash === "") return;
  try {
    const work = await runAlone("readLink", location.hash.slice(1));
    linked = work.state;
    batch(() => {
      dismiss();
      putWork(work, "open");
      currentTab.value = work.tab;
    });
  } catch (error) {
    linked = workOf(currentTab.value).state;
    complain(error);
  }
}
