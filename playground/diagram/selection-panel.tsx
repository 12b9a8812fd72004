import type { JSX } from "preact";
import { type Choices, Section, Select } from "../page/controls.js";
import { BoxFields, BoxLinks } from "./box-panel.js";
import { Bends, LinkFields } from "./link-panel.js";
import { linkNamesOf, nameOf } from "./state.js";
import { history, type Item, select, selectedBox, selectedLink } from "./store.js";
import { revealSelected } from "./view.js";

/** The selected box or link. */
export function SelectionPanel(): JSX.Element {
  const { state } = history;
  const [box, link] = [selectedBox.value, selectedLink.value];
  const choices: Choices<Item | undefined> = [
    [undefined, "none"],
    ...state.boxes.map((box) => [box.id, nameOf(box)] as const),
    ...linkNamesOf(state).map((name, index) => [index, name] as const),
  ];
  const choose = (item: Item | undefined): void => {
    select(item);
    revealSelected();
  };
  return (
    <>
      <Section title={box ? "Box" : link === undefined ? "Box or link" : "Link"}>
        <Select label="Selected" value={box?.id ?? link} choices={choices} onChange={choose} />
        {box && <BoxFields key={box.id} box={box} />}
        {link !== undefined && <LinkFields key={link} index={link} />}
        {!box && link === undefined && <p class="hint">Click a box or a line to edit it.</p>}
      </Section>
      {box && <BoxLinks id={box.id} />}
      {link !== undefined && <Bends key={link} index={link} />}
    </>
  );
}
