import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Choices, Section, Select, TextField } from "../page/controls.js";
import { FileButton, OpeningStatus } from "../page/file-button.js";
import { Menu } from "../page/menu.js";
import { inPlainWords, namesControl, Problem } from "../page/problem.js";
import { EXAMPLES, type ExampleName } from "./examples.js";
import { BY_CONTENT, type Reading } from "./reading.js";
import { type Files, given, openExample, opening, readFiles } from "./store.js";

const NAMES = Object.keys(EXAMPLES) as ExampleName[];
const HEADERS: Choices<Reading["header"]> = [
  [undefined, "as it looks"],
  [true, "yes"],
  [false, "no"],
];
const EMPTIES: Choices<Reading["empty"]> = [
  [undefined, "as usual"],
  ["wall", "walls"],
  ["open", "open"],
];

/** Where the map comes from: an example, or files. */
export function SourcePanel({ onFiles }: { readonly onFiles: (files: readonly File[]) => void }): JSX.Element {
  return (
    <Section title="Map">
      <Menu label="Examples" items={NAMES} onChoose={openExample} />
      <FileButton label="Open files" onFiles={onFiles} />
      {opening.name.value ? (
        <OpeningStatus name={opening.name.value} />
      ) : (
        !given.value && <p class="hint">Or drop a Tiled, ROS, MovingAI, PNG, PGM, CSV, JSON or text map here.</p>
      )}
      {given.value && <FilesReport given={given.value} />}
    </Section>
  );
}

function FilesReport({ given }: { readonly given: Files }): JSX.Element {
  const { files, summary, warnings = [], error } = given;
  const [reading, setReading] = useState(given.reading);
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    setReading(given.reading);
    if (given.error) report.current?.scrollIntoView({ block: "nearest" });
  }, [given]);
  const bind = <Key extends keyof Reading>(key: Key): { value: Reading[Key]; onChange(value: Reading[Key]): void } => ({
    value: reading[key],
    onChange: (value) => setReading({ ...reading, [key]: value }),
  });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void readFiles(files, reading);
  };
  return (
    <div ref={report} class="report">
      {error ? (
        <p class="error" role="alert">
          {error}
        </p>
      ) : (
        <p role="status">Opened {summary}.</p>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {inPlainWords(new Problem(warning))}
        </p>
      ))}
      <details open={given.reading !== BY_CONTENT || namesControl(error ?? "")}>
        <summary>How to read it</summary>
        <form class="fields" onSubmit={onSubmit}>
          <TextField label="Wall values" placeholder="4, 54-83" {...bind("walls")} />
          <TextField label="Open values" placeholder="0, ." {...bind("open")} />
          <TextField label="Costs" placeholder="2=5, ~=3" {...bind("costs")} />
          <Select label="Header row" choices={HEADERS} {...bind("header")} />
          <TextField label="Walls layer" placeholder="in Tiled" {...bind("wallsLayer")} />
          <Select label="Cells with no tile" choices={EMPTIES} {...bind("empty")} />
          <button type="submit" class="wide">
            Read again
          </button>
        </form>
      </details>
    </div>
  );
}
