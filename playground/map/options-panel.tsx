import type { JSX } from "preact";
import type { Direction, Measure } from "turnwise";
import { PIECE_NAMES } from "../board/piece.js";
import { Checkbox, type Choices, NumberField, Section, Segments, Select } from "../page/controls.js";
import type { Gesture } from "../page/history.js";
import { DIRECTIONS, type Query } from "./state.js";
import { history } from "./store.js";

const VIEWS: Choices<Query["view"]> = [
  ["route", "Route"],
  ["compare", "Compare"],
  ["reach", "Reach"],
];
const HINTS: Readonly<Record<Query["view"], string>> = {
  route: "The best route by your measure.",
  compare: "The least cost, beside the fewest turns.",
  reach: "How far each cell is from the start.",
};
const MEASURES: Choices<Measure> = (["cost", "turns", "moves"] as const).map((measure) => [measure, measure]);
const FACINGS: Choices<Direction | undefined> = [[undefined, "any way"], ...DIRECTIONS.map((d) => [d, d] as const)];
const SHARPEST: Choices<number> = [180, 135, 90, 45].map((angle) => [angle, angle === 180 ? "any" : `${angle}°`]);

/** The value of an option, and the way to change it. */
function bind<Key extends keyof Query>(
  key: Key,
): {
  value: Query[Key];
  onChange: (value: Query[Key], gesture?: Gesture) => void;
} {
  return { value: history.state[key], onChange: (value, gesture) => history.change({ [key]: value }, gesture) };
}

export function OptionsPanel(): JSX.Element {
  const { view, piece, minimize, second } = history.state;
  const pieces: Choices<Query["piece"]> = [
    ...PIECE_NAMES.map((name) => [name, name] as const),
    ...(typeof piece === "string" ? [] : [[piece, "your own"] as const]),
  ];
  const seconds: Choices<Measure | undefined> = [[undefined, "nothing"], ...MEASURES.filter(([m]) => m !== minimize)];
  const [compares, hasNoGoal] = [view === "compare", view === "reach"];
  return (
    <>
      <Section title="Question">
        <Segments label="View" choices={VIEWS} {...bind("view")} />
        <p class="hint">{HINTS[view]}</p>
        <Select
          label="Minimise"
          choices={MEASURES}
          disabled={compares}
          value={minimize}
          onChange={(first) => history.change({ minimize: first, second: first === second ? minimize : second })}
        />
        <Select label="Then" choices={seconds} disabled={compares} {...bind("second")} />
        <Select label="Piece" choices={pieces} {...bind("piece")} />
        <NumberField label="Size" least={1} most={99} whole {...bind("size")} />
      </Section>
      <Section title="Turns">
        <NumberField label="Price of a turn" disabled={compares} {...bind("turnCost")} />
        <Select label="Sharpest turn" choices={SHARPEST} {...bind("sharpestTurn")} />
        <Select label="Start facing" choices={FACINGS} {...bind("heading")} />
        <Select label="Arrive facing" choices={FACINGS} disabled={hasNoGoal} {...bind("arrive")} />
      </Section>
      <Section title="Limits">
        <div class="thirds">
          <NumberField label="Most cost" placeholder="any" {...bind("maxCost")} />
          <NumberField label="Most turns" placeholder="any" whole {...bind("maxTurns")} />
          <NumberField label="Most moves" placeholder="any" whole {...bind("maxMoves")} />
        </div>
        <Checkbox label="With no route, get as near as possible" disabled={hasNoGoal} {...bind("nearest")} />
        <Checkbox label="Ends may be walls" {...bind("openEnds")} />
      </Section>
    </>
  );
}
