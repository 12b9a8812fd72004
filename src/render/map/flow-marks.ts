import type { Size } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import type { Flow } from "../../search/flow-to.js";
import { type Sample, sampleFlow } from "../scene/flow-samples.js";
import { gridSizeOf } from "../scene/grid-size.js";
import { type Heat, heatStep } from "../scene/heat.js";
import { COLOUR } from "../shapes/palette.js";
import { type Line, type Shape, stroke } from "../shapes/picture.js";
import { arrowAlong, onPage } from "./cell-geometry.js";
import { centreOf, type Layout, lineAt, ROOMY_CELL } from "./layout.js";
import { diamondAt } from "./link-marks.js";

/** About 600 kB of SVG. */
const MOST_ARROWS = 10_000;
/** The pixels on the page between arrows that stand for several cells. */
const SPACING = 22;

/**
 * An arrow along each cell's first move, a solid diamond where that is a link, and a dot where a unit stays.
 * Small or many cells share an arrow.
 */
export function drawFlow(flow: Flow, heat: Heat, map: Terrain, layout: Layout): Shape[] {
  const size = gridSizeOf(map);
  const stride = strideOf(heat, size, layout);
  const room = (stride * layout.zoom) / layout.block;
  // A long strip's arrows may lie far apart, and must still keep within the margin.
  const length = 0.56 * (stride === 1 ? room : Math.min(room, 1.5 * SPACING * layout.unit));
  const width = Math.max(1, length / 11);
  // An arrow in a sliver at the edge would run into its neighbour.
  const isSliver = (at: number, side: number): boolean => at >= stride && side - (at - (at % stride)) < stride / 2;
  const samples = sampleFlow(flow, map, stride, stride, Math.ceil(stride / 4)).filter(
    ({ x, y }) => !isSliver(x, size.width) && !isSliver(y, size.height),
  );
  // The last third of the heat's colours is too dark for dark ink.
  const isOnDark = ({ value }: Sample): boolean => heatStep(value, heat, 3) === 2;
  return [COLOUR.text, COLOUR.paper].flatMap((colour) => {
    const inked = samples.filter((sample) => isOnDark(sample) === (colour === COLOUR.paper));
    const arrows = inked.filter(moves).flatMap((sample) => arrowOf(sample, length, layout));
    const dots = inked
      .filter((sample) => !moves(sample) && !sample.takesLink)
      .map((sample) => centreOf(layout, sample));
    const polygons = inked
      .filter(({ takesLink }) => takesLink)
      .map((sample) => diamondAt(centreOf(layout, sample), 0.4 * length));
    return [
      stroke(arrows, width, colour, 0.85),
      stroke(dots, length / 2, colour, 0.85),
      { polygons, colour, opacity: 0.85 },
    ];
  });
}

function moves({ dx, dy }: Sample): boolean {
  return dx !== 0 || dy !== 0;
}

/** The cells from one arrow to the next. */
function strideOf({ count }: Heat, { width, height }: Size, { zoom, block, unit }: Layout): number {
  if (zoom >= ROOMY_CELL && count <= MOST_ARROWS) return 1;
  let stride = Math.max(2, Math.round((SPACING * unit * block) / zoom));
  while (Math.ceil(width / stride) * Math.ceil(height / stride) > MOST_ARROWS) stride = Math.ceil(1.1 * stride);
  return stride;
}

/** A leap or a slide keeps its true angle, but not its length: whole moves would cross each other everywhere. */
function arrowOf(sample: Sample, length: number, layout: Layout): Line[] {
  return arrowAlong(onPage(layout.lattice, sample), length).map((line) => lineAt(layout, sample, line));
}
