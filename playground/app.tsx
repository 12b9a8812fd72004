import type { JSX } from "preact";
import { useState } from "preact/hooks";
import icon from "./icon.svg";
import { reopen } from "./keeping/keeping.js";
import { Recent } from "./keeping/recent.js";
import { Edited } from "./page/controls.js";
import { currentTab } from "./page/current-tab.js";
import { Button, IconButton } from "./page/icons.js";
import { takeArrow } from "./page/keys.js";
import { complain, Notice, onThisTab } from "./page/notice.js";
import { saveSvg } from "./page/svg-file.js";
import { switchTheme } from "./page/theme.js";
import { share } from "./sharing.js";
import { TAB_NAMES, TABS } from "./tabs.js";

export function App(): JSX.Element {
  const name = currentTab.value;
  const { View, history } = TABS[name];
  return (
    <>
      <header class="top">
        <h1>
          <img src={icon} alt="" />
          turnwise
        </h1>
        <TabList />
        <Actions />
      </header>
      <main tabIndex={-1}>
        <div id="tab" class="workbench" role="tabpanel" aria-labelledby={`${name}-tab`}>
          <Edited.Provider value={history}>
            <View />
          </Edited.Provider>
        </div>
        <Notice />
      </main>
    </>
  );
}

function TabList(): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = takeArrow(event);
    if (step === undefined) return;
    const index = (TAB_NAMES.indexOf(currentTab.value) + step.x + step.y + TAB_NAMES.length) % TAB_NAMES.length;
    currentTab.value = TAB_NAMES[index];
    document.getElementById(`${TAB_NAMES[index]}-tab`)?.focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label="Playgrounds" onKeyDown={onKeyDown}>
      {TAB_NAMES.map((name) => (
        <button
          key={name}
          id={`${name}-tab`}
          type="button"
          role="tab"
          aria-controls="tab"
          aria-selected={name === currentTab.value}
          tabIndex={name === currentTab.value ? 0 : -1}
          onClick={() => {
            currentTab.value = name;
          }}
        >
          {TABS[name].title}
        </button>
      ))}
    </div>
  );
}

function Actions(): JSX.Element {
  const name = currentTab.value;
  const { history, toSvg } = TABS[name];
  const [pending, setPending] = useState(0);
  const run = (work: Promise<void>): void => {
    setPending((count) => count + 1);
    onThisTab(work)
      .catch(complain)
      .finally(() => setPending((count) => count - 1));
  };
  return (
    <div class="actions">
      {pending > 0 && <span class="spinner" />}
      <IconButton icon="undo" label="Undo" aria-disabled={!history.canUndo} onClick={() => history.undo()} />
      <IconButton icon="redo" label="Redo" aria-disabled={!history.canRedo} onClick={() => history.redo()} />
      <Recent onChoose={(entry) => run(reopen(entry))} />
      <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      <Button
        icon="save"
        label="Export SVG"
        onClick={() => run(toSvg().then((svg) => saveSvg(`turnwise-${name}.svg`, svg)))}
      />
      <Button icon="link" label="Share" onClick={() => run(share())} />
    </div>
  );
}
