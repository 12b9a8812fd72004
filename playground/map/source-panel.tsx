import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Section } from "../page/controls.js";
import { FileButton, OpeningStatus } from "../page/file-button.js";
import { Menu } from "../page/menu.js";
import { EXAMPLE_NAMES, type ExampleName, noteOn } from "./examples/examples.js";
import { FileReport } from "./files/report.js";
import { failure } from "./files/store.js";
import { history, openExample, opening } from "./store.js";

const FORMATS = "Or drop a Tiled, LDtk, ROS, MovingAI, PNG, PGM, CSV, JSON or text map here.";

/** Where the map comes from: an example, or files. */
export function SourcePanel({ onFiles }: { readonly onFiles: (files: readonly File[]) => void }): JSX.Element {
  const { file, example } = history.state;
  const hasReport = file !== undefined || failure.value !== undefined;
  const note = useRef<HTMLParagraphElement>(null);
  // On a phone the note would lie under the screen's edge.
  const show = async (name: ExampleName): Promise<void> => {
    await openExample(name);
    if (noteOn(name)) requestAnimationFrame(() => note.current?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <Section title="Map">
      <Menu label="Examples" items={EXAMPLE_NAMES} onChoose={show} />
      <FileButton label="Open files" onFiles={onFiles} />
      {opening.name.value ? (
        <OpeningStatus name={opening.name.value} />
      ) : (
        !hasReport && (
          <p ref={note} class="hint">
            {noteOn(example) ?? FORMATS}
          </p>
        )
      )}
      {hasReport && <FileReport />}
    </Section>
  );
}
