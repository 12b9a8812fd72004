import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Direction, Layout, Measure } from "turnwise";
import { PIECE_NAMES } from "../board/piece.js";
import { Checkbox, type Choices, NumberField, Section, Segments, Select } from "../page/controls.js";
import type { Gesture } from "../page/history.js";
import { shown } from "../page/numbers.js";
import { pace } from "./fleet/store.js";
import { withNewIds } from "./fleet/tools.js";
import { crossingUnits } from "./fleet/units.js";
import { directionsOf } from "./layout.js";
import { canSmooth, hasDiagonals, sharpestTurnsOf } from "./options.js";
import type { Query } from "./state.js";
import { history, query } from "./store.js";
import { brush, setBrush } from "./tools/brush.js";

const VIEWS: Choices<Query["view"]> = [
  ["route", "Route"],
  ["compare", "Compare"],
  ["reach", "Reach"],
  ["flow", "Flow"],
  ["tour", "Tour"],
  ["fleet", "Fleet"],
];
const HINTS: Readonly<Record<Query["view"], string>> = {
  route: "The best route by your measure.",
  compare: "The least cost, beside the fewest turns.",
  reach: "How far each cell is from the start.",
  flow: "The way to the goal from every cell.",
  tour: "The best route that passes every goal. The tool “± Goal” adds and removes them.",
  fleet: "Units that never collide. With “Send”, select some and press where they should go, or drag one there.",
};
const LAYOUTS: Choices<Layout> = [
  ["square", "squares"],
  ["odd-r", "hex, odd-r"],
  ["even-r", "hex, even-r"],
  ["odd-q", "hex, odd-q"],
  ["even-q", "hex, even-q"],
];
const MEASURES: Choices<Measure> = (["cost", "turns", "moves"] as const).map((measure) => [measure, measure]);
const ORDERS: Choices<Query["order"]> = [
  ["best", "the best"],
  ["given", "as placed"],
];
const PACES: Choices<number> = [2, 6, 20, 60].map((ticks) => [ticks, `${ticks}`]);
const FIRST_UNITS = 30;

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
  const { ground, units } = history.state;
  const needsUnits = view === "fleet" && units.length === 0;
  history.change({ view, units: needsUnits ? withNewIds(crossingUnits(ground, FIRST_UNITS)) : units });
}

export function OptionsPanel(): JSX.Element {
  const { view, units } = query.value;
  return (
    <>
      <Section title="Question">
        <Segments label="View" choices={VIEWS} value={view} onChange={setView} />
        <p class="hint">
          {HINTS[view]}
          {view === "flow" &&
            units.length > 0 &&
            ` The dots are the units that “Fleet” moves, ${shown(units.length)} in all.`}
        </p>
        {view === "fleet" ? <FleetFields /> : <RouteFields />}
        <MoreOptions />
      </Section>
      {view !== "fleet" && <Turns />}
      {view !== "fleet" && view !== "tour" && <Limits />}
    </>
  );
}

function RouteFields(): JSX.Element {
  const { view, piece, minimize } = query.value;
  const { layout } = history.state.ground;
  const pieces: Choices<Query["piece"]> = [
    ...(layout === "square" ? PIECE_NAMES : (["6-way", "rook"] as const)).map((name) => [name, name] as const),
    ...(typeof piece === "string" ? [] : [[piece, "your own"] as const]),
  ];
  const seconds: Choices<Measure | undefined> = [[undefined, "nothing"], ...MEASURES.filter(([m]) => m !== minimize)];
  const [compares, tours] = [view === "compare", view === "tour"];
  const setFirst = (first: Measure): void => {
    const { minimize: was, second: then } = history.state;
    history.change({ minimize: first, second: first === then ? was : then });
  };
  return (
    <>
      <Select
        label="Minimise"
        choices={MEASURES.filter(([measure]) => !tours || measure !== "moves")}
        disabled={compares}
        value={minimize}
        onChange={setFirst}
      />
      {tours ? (
        <Select label="Order" choices={ORDERS} {...bind("order")} />
      ) : (
        <Select label="Then" choices={seconds} disabled={compares} {...bind("second")} />
      )}
      <Select label="Piece" choices={pieces} {...bind("piece")} />
      <NumberField label="Size" least={1} most={99} whole disabled={layout !== "square"} {...bind("size")} />
      {tours && <Checkbox label="End at the start" {...bind("isRoundTrip")} />}
    </>
  );
}

function FleetFields(): JSX.Element {
  const names = history.state.ground.layout === "square" ? (["4-way", "8-way"] as const) : (["6-way"] as const);
  const setPace = (ticks: number): void => {
    pace.value = ticks;
  };
  return (
    <>
      <Select label="Piece" choices={names.map((name) => [name, name])} {...bind("piece")} />
      <Select label="Ticks a second" choices={PACES} value={pace.value} onChange={setPace} />
      <Checkbox label="Slow turns, of a tick each" {...bind("turnsSlowly")} />
      <Checkbox label="Go back and forth" {...bind("shuttles")} />
    </>
  );
}

function Turns(): JSX.Element {
  const { view } = query.value;
  const { layout } = history.state.ground;
  const facings: Choices<Direction | undefined> = [
    [undefined, "any way"],
    ...directionsOf(layout).map((way) => [way, way] as const),
  ];
  const sharpest: Choices<number> = sharpestTurnsOf(layout).map((angle) => [
    angle,
    angle === 180 ? "any" : `${angle}°`,
  ]);
  return (
    <Section title="Turns">
      <NumberField label="Price of a turn" disabled={view === "compare"} {...bind("turnCost")} />
      <Select label="Sharpest turn" choices={sharpest} {...bind("sharpestTurn")} />
      <Select label="Start facing" choices={facings} {...bind("heading")} />
      <Select label="Arrive facing" choices={facings} disabled={view === "reach"} {...bind("arrive")} />
    </Section>
  );
}

function Limits(): JSX.Element {
  const { view } = query.value;
  return (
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
  );
}

/** These stay folded away until they are asked for, or a map uses one. */
function MoreOptions(): JSX.Element {
  const { view, piece, diagonal, minRun, maxRun, radius, metresPerCell, smooth } = query.value;
  const { ground } = history.state;
  const isHexagonal = ground.layout !== "square";
  const isUsed = isHexagonal || radius > 0 || smooth || (diagonal ?? minRun ?? maxRun) !== undefined;
  const run = { placeholder: "any", least: 1, whole: true, disabled: view === "tour" };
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
        {view !== "fleet" && (
          <>
            <NumberField
              label="Price of a diagonal"
              placeholder="√2"
              least={1e-6}
              disabled={!hasDiagonals(piece)}
              {...bind("diagonal")}
            />
            <NumberField label="Shortest run" {...run} {...bind("minRun")} />
            <NumberField label="Longest run" {...run} {...bind("maxRun")} />
            <NumberField
              label={metresPerCell ? "Radius in metres" : "Radius"}
              disabled={isHexagonal}
              {...bind("radius")}
            />
            <Checkbox label="Smooth" disabled={!canSmooth(query.value, ground.layout)} {...bind("smooth")} />
            {history.state.smooth && !smooth && !isHexagonal && (
              <p class="hint">
                Smoothing is set aside, since its line would break the facings, turns or runs asked for.
              </p>
            )}
          </>
        )}
        <Checkbox
          label="Tools for fences, links and tolls"
          value={brush.value.offersAll}
          onChange={(offersAll) => setBrush({ offersAll })}
        />
      </div>
    </details>
  );
}
