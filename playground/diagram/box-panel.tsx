import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Checkbox, type Choices, NumberField, Section, Select } from "../page/controls.js";
import type { Gesture } from "../page/history.js";
import { IconButton } from "../page/icons.js";
import { LabelField, SideField } from "./fields.js";
import { nameOf, type Shape } from "./state.js";
import { addLink, changeBox, history, remove } from "./store.js";

export function BoxFields({ box }: { readonly box: Shape }): JSX.Element {
  const bind = <Key extends keyof Shape>(
    key: Key,
  ): { value: Shape[Key]; onChange(value: Shape[Key], gesture?: Gesture): void } => ({
    value: box[key],
    onChange: (value, gesture) => changeBox(box.id, { [key]: value }, gesture),
  });
  return (
    <>
      <LabelField item={box.id} />
      <NumberField label="Width" least={1} most={1e6} {...bind("width")} />
      <NumberField label="Height" least={1} most={1e6} {...bind("height")} />
      <Checkbox label="A group, which holds boxes" {...bind("group")} />
      <button type="button" class="wide" onClick={() => remove(box.id)}>
        Delete box
      </button>
    </>
  );
}

export function BoxLinks({ id }: { readonly id: string }): JSX.Element {
  const { boxes, links } = history.state;
  const names: Choices<string> = boxes.map((box) => [box.id, nameOf(box)]);
  const byId = new Map(names.map(([box, name]) => [box, name]));
  const [chosen, setChosen] = useState<string>();
  const [target] = names.find(([other]) => other === chosen) ?? names.find(([other]) => other !== id) ?? [id];
  return (
    <Section title="Links">
      {links.map(
        ({ from, to }, index) =>
          (from.box === id || to.box === id) && (
            <div key={index} class="link">
              <SideField index={index} end="from" />
              <SideField index={index} end="to" />
              <IconButton
                icon="bin"
                label={`Remove the link from ${byId.get(from.box)} to ${byId.get(to.box)}`}
                onClick={() => remove(index)}
              />
            </div>
          ),
      )}
      <Select label="New link to" value={target} choices={names} onChange={setChosen} />
      <button type="button" onClick={() => addLink(id, target)}>
        Add link
      </button>
    </Section>
  );
}
