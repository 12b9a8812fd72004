import type { JSX } from "preact";
import { CodePanel } from "../page/code-panel.js";
import { Workbench } from "../page/workbench.js";
import { runAlone } from "../worker/runner.js";
import { codeOf, isAbridged } from "./code.js";
import { FleetCode, FleetResults } from "./fleet/results.js";
import { run } from "./fleet/store.js";
import { MapResults } from "./map-results.js";
import { MapStage } from "./map-stage.js";
import { OptionsPanel } from "./options-panel.js";
import { SourcePanel } from "./source-panel.js";
import { history, search } from "./store.js";
import { Toolbar } from "./toolbar.js";

export function MapTab({ onFiles }: { readonly onFiles: (files: readonly File[]) => void }): JSX.Element {
  const { state } = history;
  const isFleet = state.view === "fleet";
  return (
    <Workbench
      search={isFleet ? run : search}
      panel={
        <>
          <SourcePanel onFiles={onFiles} />
          <OptionsPanel />
        </>
      }
      code={
        isFleet ? (
          <FleetCode />
        ) : (
          <CodePanel
            code={codeOf(state, false)}
            whole={isAbridged(state) ? () => runAlone("wholeMapCode", state) : undefined}
          />
        )
      }
      help={
        <>
          {isFleet ? "Drag to paint, even while the units move." : "Drag to paint, or drag an end."} Scroll or pinch to
          zoom, and pan with two fingers or the right button.{" "}
          <span class="keys">
            On the map, the arrow keys move a cursor, <kbd>Space</kbd> uses the tool,{" "}
            {!isFleet && (
              <>
                <kbd>S</kbd> and <kbd>G</kbd> place the ends,{" "}
              </>
            )}
            and <kbd>+</kbd> <kbd>−</kbd> <kbd>0</kbd> zoom.
          </span>
        </>
      }
    >
      <Toolbar />
      <MapStage />
      {isFleet ? <FleetResults /> : <MapResults />}
    </Workbench>
  );
}
