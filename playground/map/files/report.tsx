import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Checkbox, type Choices, Select, TextField } from "../../page/controls.js";
import { inPlainWords, namesControl, Problem } from "../../page/problem.js";
import { isAsRead } from "../state.js";
import { history } from "../store.js";
import { legendInWords } from "./legend.js";
import { BY_CONTENT, isByContent, type Reading } from "./reading.js";
import { failure, forgetFailure, openAfresh, readAgain } from "./store.js";

const HEADERS: Choices<Reading["header"]> = [
  [undefined, "as it looks"],
  [true, "yes"],
  [false, "no"],
];
const MEANINGS: Choices<Reading["empty"]> = [
  [undefined, "as usual"],
  ["wall", "wall"],
  ["open", "open"],
];

const LEGEND = ["walls", "open", "costs"] as const;
/** What each format can be told. A file that couldn't be read is offered everything. */
const OFFERED: Readonly<Record<string, readonly (keyof Reading)[] | undefined>> = {
  text: [...LEGEND, "keepsUsual"],
  maze: [...LEGEND, "keepsUsual"],
  movingai: [...LEGEND, "keepsUsual"],
  matrix: [...LEGEND, "keepsUsual", "valuesAsCosts", "header"],
  tiled: [...LEGEND, "keepsUsual", "wallsLayers", "empty", "level"],
  ldtk: [...LEGEND, "keepsUsual", "wallsLayers", "empty", "level"],
  png: ["unknown"],
  pgm: ["unknown"],
  ros: ["unknown"],
};

/** What came of the files that were last given, and how to read them. */
export function FileReport(): JSX.Element {
  const { file, ground } = history.state;
  const failed = failure.value;
  const given = failed?.reading ?? file?.reading ?? BY_CONTENT;
  const [reading, setReading] = useState(given);
  const report = useRef<HTMLDivElement>(null);
  useEffect(() => {
    setReading(given);
    if (failed) report.current?.scrollIntoView({ block: "nearest" });
  }, [failed, given]);

  const format = failed && failed.kind !== "again" ? undefined : file?.format;
  const offers = (key: keyof Reading): boolean =>
    given[key] !== BY_CONTENT[key] || (OFFERED[format ?? ""]?.includes(key) ?? true);
  const bind = <Key extends keyof Reading>(key: Key): { value: Reading[Key]; onChange(value: Reading[Key]): void } => ({
    value: reading[key],
    onChange: (value) => setReading((last) => ({ ...last, [key]: value })),
  });
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void readAgain(reading);
  };
  const warnings = failed ? [] : (file?.warnings ?? []).map((warning) => inPlainWords(new Problem(warning)));
  const legend = !failed && file && legendInWords(file.options);
  return (
    <div ref={report} class="report">
      {failed ? (
        <p class="error" role="alert">
          {failed.error}
        </p>
      ) : (
        <p role="status">
          Opened {file?.name}, {ground.width} × {ground.height}.
        </p>
      )}
      {failed && (
        <button type="button" onClick={forgetFailure}>
          Back to the open map
        </button>
      )}
      {!failed && file?.held && !isAsRead(history.state) && (
        <button type="button" onClick={() => openAfresh(file)}>
          Open it without your painting
        </button>
      )}
      {legend && <p class="hint legend-in-force">{legend}</p>}
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      {file && !file.held && isAsRead(history.state) && (
        <Checkbox
          label="Write its cells into the code"
          value={file.isWrittenOut ?? false}
          onChange={(isWrittenOut) => history.change({ file: { ...file, isWrittenOut } })}
        />
      )}
      <details open={!isByContent(given) || [failed?.error ?? "", ...warnings].some(namesControl)}>
        <summary>How to read it</summary>
        <form class="fields" onSubmit={onSubmit}>
          {offers("walls") && <TextField label="Wall values" placeholder="4, 54-83" {...bind("walls")} />}
          {offers("open") && <TextField label="Open values" placeholder="0, ." {...bind("open")} />}
          {offers("costs") && <TextField label="Costs" placeholder="2=5, ~=3" {...bind("costs")} />}
          {offers("header") && <Select label="Header row" choices={HEADERS} {...bind("header")} />}
          {offers("wallsLayers") && (
            <TextField label="Wall layers" placeholder="Walls, Trees" {...bind("wallsLayers")} />
          )}
          {offers("level") && <TextField label="Level" placeholder="the first" {...bind("level")} />}
          {offers("empty") && <Select label="Cells with no tile" choices={MEANINGS} {...bind("empty")} />}
          {offers("unknown") && <Select label="Unexplored cells" choices={MEANINGS} {...bind("unknown")} />}
          {offers("keepsUsual") && <Checkbox label="Keep the usual values too" {...bind("keepsUsual")} />}
          {offers("valuesAsCosts") && <Checkbox label="Numbers are costs" {...bind("valuesAsCosts")} />}
          <button type="submit" class="wide">
            Read again
          </button>
        </form>
      </details>
    </div>
  );
}
