import { underHeat } from "../../page/theme.js";
import { fenceFigures, oneWayFigures, tollFigures } from "./bars.js";
import { cellFigures } from "./cells.js";
import type { Figure, Frame } from "./figure.js";
import { avoidFigures, endFigures, standingFigures } from "./markers.js";
import { flowFigures, linkFigures, routeFigures } from "./routes.js";

const LAYERS = [
  cellFigures,
  flowFigures,
  fenceFigures,
  linkFigures,
  routeFigures,
  oneWayFigures,
  tollFigures,
  // A flow's arrows give each unit's way.
  (frame: Frame): Figure[] => (frame.query.view === "flow" ? standingFigures(frame) : []),
  endFigures,
  avoidFigures,
];

/** What the camera sees of a map and its answer, from the bottom up. A fleet moves, and is drawn apart. */
export function sceneOf(given: Frame): Figure[] {
  const frame = given.answer?.heat ? { ...given, palette: underHeat(given.palette) } : given;
  return LAYERS.flatMap<Figure>((layer) => layer(frame));
}
