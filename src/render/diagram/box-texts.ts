import { type Rect, rectBetween } from "../../connectors/rect.js";
import { Overlaps } from "./overlaps.js";
import { type CheckedScene, rectOf, type SceneBox } from "./scene.js";
import { LINE_HEIGHT, PADDING, type Row, rowRect, rowsAbout, wrap } from "./text.js";

const ONE_ROW = LINE_HEIGHT + 2;

/** Lays out the text of a scene's boxes, so that the boxes above them hide none of it. */
export class BoxTexts {
  private readonly scene: CheckedScene;
  private readonly overlaps: Overlaps;
  /** For each box, whether it is a group or holds another. */
  readonly frames: readonly boolean[];
  /** The boxes and then the lines' segments, once the text of a frame or a hidden text needs them. */
  private clutter: Overlaps | undefined;

  constructor(scene: CheckedScene) {
    this.scene = scene;
    this.overlaps = new Overlaps(scene.boxes.map(rectOf));
    this.frames = scene.boxes.map(({ group }, i) => group || this.overlaps.holdsAnother(i));
  }

  /** Text is in the middle of a card, and at the top of a group. It moves where that is covered, or the card holds others. */
  rowsOf(index: number): Row[] {
    const { overlaps } = this;
    const box = this.scene.boxes[index];
    if (box.label === "") return [];
    const usual = rowsIn(box, rectOf(box));
    const isHidden = usual.some((row) => overlaps.hides(index, rowRect(row)));
    if (!isHidden && !this.frames[index]) return usual;
    if (!isHidden && box.group) return this.aside(usual, rectOf(box), index);
    const inside = overlaps.openParts(index).filter(([, top, , bottom]) => bottom - top >= LINE_HEIGHT);
    const [left, top, right, bottom] = rectOf(box);
    const outside = [
      [left, top - ONE_ROW, right, top],
      [left, bottom, right, bottom + ONE_ROW],
    ];
    const choices = [...inside, ...outside].map((part, i) => {
      const rows = this.aside(rowsIn(box, part), part, index);
      const letters = rows.reduce((sum, { text }) => sum + text.replace(/[\s…]/g, "").length, 0);
      // The least come first: letters cut, whether anything crosses it, whether it is outside, its rows, its height.
      const faults = [-letters, +this.isCrossed(rows, index), +(i >= inside.length), rows.length, rows[0]?.y ?? 0];
      return { rows, faults };
    });
    return choices.sort((a, b) => a.faults.map((fault, i) => fault - b.faults[i]).find(Boolean) ?? 0)[0].rows;
  }

  /** Rows that something crosses move to the left or the right end of their part, if they are clear there. */
  private aside(rows: Row[], [left]: Rect, index: number): Row[] {
    if (!this.isCrossed(rows, index)) return rows;
    const room = Math.min(...rows.map((row) => rowRect(row)[0])) - left - PADDING;
    if (room <= 0) return rows;
    const moved = [-room, room].map((shift) => rows.map((row) => ({ ...row, x: row.x + shift })));
    return moved.find((choice) => !this.isCrossed(choice, index)) ?? rows;
  }

  private isCrossed(rows: readonly Row[], index: number): boolean {
    const { boxes, lines } = this.scene;
    this.clutter ??= new Overlaps([
      ...boxes.map(rectOf),
      ...lines.flatMap(({ points }) => points.slice(1).map((point, i) => rectBetween(points[i], point))),
    ]);
    return rows.some((row) => this.clutter?.hides(index, rowRect(row)));
  }
}

function rowsIn({ group, label }: SceneBox, [left, top, right, bottom]: Rect): Row[] {
  const height = group ? Math.min(bottom - top, LINE_HEIGHT + PADDING) : bottom - top;
  const texts = wrap(label, right - left - PADDING, Math.max(1, Math.floor((height - 2) / LINE_HEIGHT)));
  return rowsAbout(texts, (left + right) / 2, top + height / 2);
}
