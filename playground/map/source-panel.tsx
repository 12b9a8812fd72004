import type { JSX } from "preact";
import { Section } from "../page/controls.js";
import { FileButton, OpeningStatus } from "../page/file-button.js";
import { Menu } from "../page/menu.js";
import { EXAMPLE_NAMES, noteOn } from "./examples/examples.js";
import { FileReport } from "./files/report.js";
import { failure } from "./files/store.js";
import { history, openExample, opening } from "./store.js";

const FORMATS = "Or drop a Tiled, LDtk, ROS, MovingAI, PNG, PGM, CSV, JSON or text map here.";

/** Where the map comes from: an example, or files. */
export function SourcePanel({ onFiles }: { readonly onFiles: (files: readonly File[]) => void }): JSX.Element {
  const { file, example } = history.state;
  const hasReport = file !== undefined || failure.value !== undefined;
  return (
    <Section title="Map">
      <Menu label="Examples" items={EXAMPLE_NAMES} onChoose={openExample} />
      <FileButton label="Open files" onFiles={onFiles} />
      {opening.name.value ? (
        <OpeningStatus name={opening.name.value} />
      ) : (
        !hasReport && <p class="hint">{noteOn(example) ?? FORMATS}</p>
      )}
      {hasReport && <FileReport />}
    </Section>
  );
}
