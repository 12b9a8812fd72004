import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction, Layout, Measure } from "turnwise";
import { PIECE_NAMES } from "../board/piece.js";
import { Checkbox, type Choices, NumberField, Section, Segments, Select } from "../page/controls.js";
import type { Gesture } from "../page/history.js";
import { scatter } from "./crowd.js";
import { directionsOf } from "./layout.js";
import { canSmooth, hasDiagonals, sharpestTurnsOf } from "./options.js";
import type { Query } from "./state.js";
import { history, query, search } from "./store.js";
import { noteOnCrowd } from "./summary.js";
import { brush, setBrush } from "./tools/brush.js";

const VIEWS: Choices<Query["view"]> = [
  ["route", "Route"],
  ["compare", "Compare"],
  ["reach", "Reach"],
  ["flow", "Flow"],
];
const HINTS: Readonly<Record<Query["view"], string>> = {
  route: "The best route by your measure.",
  compare: "The least cost, beside the fewest turns.",
  reach: "How far each cell is from the start.",
  flow: "The way to the goal from every cell.",
};
const LAYOUTS: Choices<Layout> = [
  ["square", "squares"],
  ["odd-r", "hex, odd-r"],
  ["even-r", "hex, even-r"],
  ["odd-q", "hex, odd-q"],
  ["even-q", "hex, even-q"],
];
const MEASURES: Choices<Measure> = (["cost", "turns", "moves"] as const).map((measure) => [measure, measure]);
const FIRST_CROWD = 30;

/** The value in force of an option, and the way to change it. */
function bind<Key extends keyof Query>(
  key: Key,
): {
  value: Query[Key];
  onChange: (value: Query[Key], gesture?: Gesture) => void;
} {
  return { value: query.value[key], onChange: (value, gesture) => history.change({ [key]: value }, gesture) };
}

function setView(view: Query["view"]): void {
  const { ground, crowd } = history.state;
  const needsCrowd = view === "flow" && crowd.length === 0;
  history.change({ view, crowd: needsCrowd ? scatter(ground, query.value.size, FIRST_CROWD) : crowd });
}

export function OptionsPanel(): JSX.Element {
  const { view, piece, minimize, second } = query.value;
  const { layout } = history.state.ground;
  const pieces: Choices<Query["piece"]> = [
    ...(layout === "square" ? PIECE_NAMES : (["6-way", "rook"] as const)).map((name) => [name, name] as const),
    ...(typeof piece === "string" ? [] : [[piece, "your own"] as const]),
  ];
  const seconds: Choices<Measure | undefined> = [[undefined, "nothing"], ...MEASURES.filter(([m]) => m !== minimize)];
  const facings: Choices<Direction | undefined> = [
    [undefined, "any way"],
    ...directionsOf(layout).map((way) => [way, way] as const),
  ];
  const sharpest: Choices<number> = sharpestTurnsOf(layout).map((angle) => [
    angle,
    angle === 180 ? "any" : `${angle}°`,
  ]);
  const compares = view === "compare";
  return (
    <>
      <Section title="Question">
        <Segments label="View" choices={VIEWS} value={view} onChange={setView} />
        <p class="hint">
          {HINTS[view]} {search.answer && noteOnCrowd(search.answer)}
        </p>
        <Select
          label="Minimise"
          choices={MEASURES}
          disabled={compares}
          value={minimize}
          onChange={(first) => history.change({ minimize: first, second: first === second ? minimize : second })}
        />
        <Select label="Then" choices={seconds} disabled={compares} {...bind("second")} />
        <Select label="Piece" choices={pieces} {...bind("piece")} />
        <NumberField label="Size" least={1} most={99} whole disabled={layout !== "square"} {...bind("size")} />
        <MoreOptions />
      </Section>
      <Section title="Turns">
        <NumberField label="Price of a turn" disabled={compares} {...bind("turnCost")} />
        <Select label="Sharpest turn" choices={sharpest} {...bind("sharpestTurn")} />
        <Select label="Start facing" choices={facings} {...bind("heading")} />
        <Select label="Arrive facing" choices={facings} disabled={view === "reach"} {...bind("arrive")} />
      </Section>
      <Section title="Limits">
        <div class="thirds">
          <NumberField label="Most cost" placeholder="any" {...bind("maxCost")} />
          <NumberField label="Most turns" placeholder="any" whole {...bind("maxTurns")} />
          <NumberField label="Most moves" placeholder="any" whole {...bind("maxMoves")} />
        </div>
        <Checkbox
          label="With no route, get as near as possible"
          disabled={view === "reach" || view === "flow"}
          {...bind("nearest")}
        />
        <Checkbox label="Ends may be walls" {...bind("openEnds")} />
      </Section>
    </>
  );
}

/** These stay folded away until they are asked for, or a map uses one. */
function MoreOptions(): JSX.Element {
  const { piece, diagonal, minRun, maxRun, radius, metresPerCell, smooth } = query.value;
  const { ground } = history.state;
  const isHexagonal = ground.layout !== "square";
  const isUsed = isHexagonal || radius > 0 || smooth || (diagonal ?? minRun ?? maxRun) !== undefined;
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => void fold.current?.toggleAttribute("open", isUsed), [history.source.value]);
  useLayoutEffect(() => void (isUsed && fold.current?.setAttribute("open", "")), [isUsed]);
  return (
    <details ref={fold} class="wide more">
      <summary>More options</summary>
      <div class="fields">
        <Select
          label="Cells"
          choices={LAYOUTS}
          value={ground.layout}
          onChange={(layout) => history.change({ ground: { ...ground, layout } })}
        />
        <NumberField
          label="Price of a diagonal"
          placeholder="√2"
          least={1e-6}
          disabled={!hasDiagonals(piece)}
          {...bind("diagonal")}
        />
        <NumberField label="Shortest run" placeholder="any" least={1} whole {...bind("minRun")} />
        <NumberField label="Longest run" placeholder="any" least={1} whole {...bind("maxRun")} />
        <NumberField label={metresPerCell ? "Radius in metres" : "Radius"} disabled={isHexagonal} {...bind("radius")} />
        <Checkbox label="Smooth" disabled={!canSmooth(query.value, ground.layout)} {...bind("smooth")} />
        <Checkbox
          label="Tools for fences and links"
          value={brush.value.offersAll}
          onChange={(offersAll) => setBrush({ offersAll })}
        />
      </div>
    </details>
  );
}
