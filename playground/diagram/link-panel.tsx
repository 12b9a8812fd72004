import type { JSX } from "preact";
import { labelPosition } from "turnwise/connectors";
import { type Choices, NumberField, Section, Select, TextField } from "../page/controls.js";
import { Button, IconButton } from "../page/icons.js";
import { splicedBends } from "./edits.js";
import { LabelField, SideField } from "./fields.js";
import { placeAmong } from "./hits.js";
import { MOST_BENDS } from "./state.js";
import { changeLink, history, remove } from "./store.js";
import { courseOf } from "./view.js";

/** Bit 0 is the arrowhead at the start, and bit 1 the one at the end. */
const ARROWHEADS: Choices<number> = [
  [2, "at the end"],
  [1, "at the start"],
  [3, "at both"],
  [0, "none"],
];

export function LinkFields({ index }: { readonly index: number }): JSX.Element {
  const { from, to, trunk = "" } = history.state.links[index];
  const setArrowheads = (bits: number): void =>
    changeLink(index, {
      from: { ...from, arrow: bits & 1 ? true : undefined },
      to: { ...to, arrow: bits & 2 ? undefined : false },
    });
  return (
    <>
      <LabelField item={index} />
      <SideField index={index} end="from" />
      <SideField index={index} end="to" />
      <Select
        label="Arrowheads"
        value={Number(from.arrow ?? false) + 2 * Number(to.arrow ?? true)}
        choices={ARROWHEADS}
        onChange={setArrowheads}
      />
      <TextField
        label="Trunk"
        placeholder="none"
        value={trunk}
        onChange={(name, gesture) => changeLink(index, { trunk: name.trim() || undefined }, gesture)}
      />
      <button type="button" class="wide" onClick={() => remove(index)}>
        Delete link
      </button>
    </>
  );
}

export function Bends({ index }: { readonly index: number }): JSX.Element {
  const link = history.state.links[index];
  const { bends = [] } = link;
  const points = courseOf(index);
  const canAdd = bends.length < MOST_BENDS && points.length > 1;
  const add = (): void => {
    if (!canAdd) return;
    const { x, y } = labelPosition({ points });
    const bend = { x: Math.round(x), y: Math.round(y) };
    changeLink(index, splicedBends(link, placeAmong(bends, points, bend), 0, bend));
  };
  return (
    <Section title="Bends">
      {bends.map((bend, place) => (
        <div key={place} class="link">
          {(["x", "y"] as const).map((axis) => (
            <NumberField
              key={axis}
              label={`Bend ${place + 1}, ${axis}`}
              least={-1e9}
              value={bend[axis]}
              onChange={(at, gesture) =>
                changeLink(index, splicedBends(link, place, 1, { ...bend, [axis]: at }), gesture)
              }
            />
          ))}
          <IconButton
            icon="bin"
            label={`Remove bend ${place + 1}`}
            onClick={() => changeLink(index, splicedBends(link, place, 1))}
          />
        </div>
      ))}
      <Button icon="plus" label="Add bend" aria-disabled={!canAdd} onClick={add} />
    </Section>
  );
}
