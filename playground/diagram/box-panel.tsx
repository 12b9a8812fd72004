import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "turnwise/connectors";
import { Checkbox, type Choices, NumberField, Section, Select, TextField } from "../page/controls.js";
import type { Gesture } from "../page/history.js";
import { IconButton } from "../page/icons.js";
import { revealSelected } from "./diagram-stage.js";
import { type Arrow, type Shape, SIDES } from "./state.js";
import { addLink, changeBox, deleteBox, history, replaceLink, selected, selectedId } from "./store.js";

const SIDE_CHOICES: Choices<Side | undefined> = [
  [undefined, "best side"],
  ...SIDES.map((side) => [side, side] as const),
];

/** The selected box, and its links. */
export function BoxPanel(): JSX.Element {
  const box = selected.value;
  const names: Choices<string> = history.state.boxes.map(({ id, label }) => [id, label.slice(0, 40) || id]);
  const select = (id: string | undefined): void => {
    selectedId.value = id;
    revealSelected();
  };
  return (
    <>
      <Section title="Box">
        <Select label="Selected" value={box?.id} choices={[[undefined, "none"], ...names]} onChange={select} />
        {box ? <BoxFields key={box.id} box={box} /> : <p class="hint">Select a box to edit it and its links.</p>}
      </Section>
      {box && <Links id={box.id} names={names} />}
    </>
  );
}

function BoxFields({ box }: { readonly box: Shape }): JSX.Element {
  const bind = <Key extends keyof Shape>(
    key: Key,
  ): { value: Shape[Key]; onChange(value: Shape[Key], gesture?: Gesture): void } => ({
    value: box[key],
    onChange: (value, gesture) => changeBox(box.id, { [key]: value }, gesture),
  });
  return (
    <>
      <TextField label="Label" {...bind("label")} />
      <NumberField label="Width" least={1} most={1e6} {...bind("width")} />
      <NumberField label="Height" least={1} most={1e6} {...bind("height")} />
      <Checkbox label="A group, which lines may cross" {...bind("group")} />
      <button type="button" class="wide" onClick={() => deleteBox(box.id)}>
        Delete box
      </button>
    </>
  );
}

function Links({ id, names }: { readonly id: string; readonly names: Choices<string> }): JSX.Element {
  const [chosen, setChosen] = useState<string>();
  const [target] = names.find(([other]) => other === chosen) ?? names.find(([other]) => other !== id) ?? [id];
  const nameOf = (box: string): string | undefined => names.find(([other]) => other === box)?.[1];
  const row = (link: Arrow, index: number): JSX.Element => {
    const side = (end: "from" | "to"): JSX.Element => (
      <Select
        label={`${end === "from" ? "From" : "To"} ${nameOf(link[end].box)}`}
        value={link[end].side}
        choices={SIDE_CHOICES}
        onChange={(side) => replaceLink(index, { ...link, [end]: { ...link[end], side } })}
      />
    );
    const label = `Remove the link from ${nameOf(link.from.box)} to ${nameOf(link.to.box)}`;
    return (
      <div key={index} class="link">
        {side("from")}
        {side("to")}
        <IconButton icon="bin" label={label} onClick={() => replaceLink(index)} />
      </div>
    );
  };
  return (
    <Section title="Links">
      {history.state.links.map((link, index) => (link.from.box === id || link.to.box === id) && row(link, index))}
      <Select label="New link to" value={target} choices={names} onChange={setChosen} />
      <button type="button" onClick={() => addLink(id, target)}>
        Add link
      </button>
    </Section>
  );
}
