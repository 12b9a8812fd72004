// The fields that the panels of a box and of a link share.
import type { JSX } from "preact";
import type { Side } from "turnwise/connectors";
import { type Choices, Select, TextField } from "../page/controls.js";
import { nameOf, SIDES } from "./state.js";
import { changeLink, history, type Item, labelOf, setLabel } from "./store.js";

/** Stands for a line break, which a field of one line would drop. */
const BREAK = "↵";
const SIDE_CHOICES: Choices<Side | undefined> = [
  [undefined, "best side"],
  ...SIDES.map((side) => [side, side] as const),
];

export function LabelField({ item }: { readonly item: Item }): JSX.Element {
  return (
    <TextField
      label="Label"
      value={(labelOf(item) ?? "").replace(/\r\n?|\n/g, BREAK)}
      onChange={(text, gesture) => setLabel(item, text.replaceAll(BREAK, "\n"), gesture)}
    />
  );
}

export function SideField({ index, end }: { readonly index: number; readonly end: "from" | "to" }): JSX.Element | null {
  const { boxes, links } = history.state;
  const tip = links[index]?.[end];
  const box = boxes.find(({ id }) => id === tip?.box);
  if (box === undefined) return null;
  return (
    <Select
      label={`${end === "from" ? "From" : "To"} ${nameOf(box)}`}
      value={tip.side}
      choices={SIDE_CHOICES}
      onChange={(side) => changeLink(index, { [end]: { ...tip, side } })}
    />
  );
}
