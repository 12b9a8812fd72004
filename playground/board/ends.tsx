import type { JSX } from "preact";
import { TextField } from "../page/controls.js";
import type { BigPoint, End } from "./state.js";
import { history } from "./store.js";
import { coordinateText, withCoordinate } from "./typing.js";

const LABELS: Readonly<Record<End, string>> = { start: "Start", target: "Target" };

/** A field for each coordinate of the start and the target. */
export function EndFields(): JSX.Element {
  const { state } = history;
  const field = (end: End, axis: keyof BigPoint): JSX.Element => {
    const text = coordinateText(state, end, axis);
    return (
      <div class="coordinate" style={{ "--length": text.length }}>
        <TextField
          label={`${LABELS[end]} ${axis}`}
          value={text}
          onChange={(typed, gesture) => history.change(withCoordinate(history.state, end, axis, typed), gesture)}
        />
      </div>
    );
  };
  return (
    <>
      {field("start", "x")}
      {field("start", "y")}
      {field("target", "x")}
      {field("target", "y")}
    </>
  );
}
