import type { JSX } from "preact";
import { definePiece, type PieceName } from "turnwise";
import { Checkbox, type Choices, Section, Select, TextField } from "../page/controls.js";
import { Designer } from "./designer.js";
import { type Moves, nameOf, OPEN_BOARD_NAMES } from "./piece.js";
import { history } from "./store.js";
import { betzaText, withBetza } from "./typing.js";

export function PiecePanel({ onTry }: { readonly onTry: (moves: Moves) => void }): JSX.Element {
  const { moves, mirrored } = history.state;
  const name = nameOf(moves);
  const names: Choices<PieceName | undefined> = [
    ...OPEN_BOARD_NAMES.map((known) => [known, known] as const),
    ...(name ? [] : [[undefined, "your own"] as const]),
  ];
  return (
    <Section title="Piece">
      <Select
        label="Named piece"
        value={name}
        choices={names}
        onChange={(known) => known && history.change({ moves: definePiece(known).moves })}
      />
      <TextField
        label="Betza notation"
        placeholder="NR3"
        value={betzaText(history.state)}
        onChange={(text, gesture) => history.change(withBetza(history.state, text), gesture)}
      />
      <Designer />
      <p class="hint">Click a square for a leap, again for a slide, and again to clear it.</p>
      <Checkbox
        label="Mirror and rotate each click"
        value={mirrored}
        onChange={(on) => history.change({ mirrored: on })}
      />
      <button
        type="button"
        aria-disabled={moves.length === 0}
        onClick={() => moves.length > 0 && history.change({ moves: [] })}
      >
        Clear moves
      </button>
      <button type="button" disabled={moves.length === 0} onClick={() => onTry(moves)}>
        Try on the map
      </button>
    </Section>
  );
}
