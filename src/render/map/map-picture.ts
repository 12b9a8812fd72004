import type { Point } from "../../model/point.js";
import { passagesOf } from "../../model/walks.js";
import { gridSizeOf } from "../scene/grid-size.js";
import { measureHeat } from "../scene/heat.js";
import { readScene, type Scene } from "../scene/scene.js";
import { COLOUR } from "../shapes/palette.js";
import type { Picture } from "../shapes/picture.js";
import { drawFences } from "./fence-marks.js";
import { drawFlow } from "./flow-marks.js";
import { drawGround } from "./ground.js";
import { layOut } from "./layout.js";
import { drawHeatLegend } from "./legend.js";
import { drawLinks } from "./link-marks.js";
import { type PictureOptions, readPictureOptions } from "./picture-options.js";
import { drawBadges, drawFaintRoute, drawRoute, drawStops, straightTrailOf, trailOf } from "./route-marks.js";
import { drawTolls } from "./toll-marks.js";

/** Checks a scene and its options, and draws it as shapes that SVG and PNG then share. */
export function composeMap(scene: Scene, options: PictureOptions): Picture {
  const { terrain, walks, smoothed, inflated, reached, stops, field, flow, starts, goals } = readScene(scene);
  const { cellSize, title } = readPictureOptions(options);
  const values = field ?? flow;
  const layout = layOut(terrain, cellSize, values !== undefined);
  const { columns, rows, block } = layout;
  const heat = values && measureHeat(values, gridSizeOf(terrain), { columns, rows, across: block, down: block });
  const [first, last] = [walks[0]?.slice(0, 1) ?? [], walks.at(-1)?.slice(-1) ?? []];
  const taken = passagesOf(walks);
  const trails = walks.filter(isLine).map((cells) => trailOf(cells, terrain.lattice));
  const shapes = [
    ...drawGround(terrain, heat, layout, inflated),
    ...drawFences(terrain, layout),
    ...drawLinks(terrain, taken, layout),
    ...(heat ? drawHeatLegend(heat, layout) : []),
    ...(flow && heat ? drawFlow(flow, heat, terrain, layout) : []),
    ...(smoothed.length > 0 ? [drawFaintRoute(trails, layout)] : []),
    ...drawRoute(smoothed.length > 0 ? smoothed.filter(isLine).map(straightTrailOf) : trails, taken, layout),
    ...drawBadges(reached ? [...goals, ...last] : goals, "G", COLOUR.goal, layout),
    ...drawBadges(reached ? [] : last, "×", COLOUR.route, layout),
    ...drawStops(stops, layout),
    ...drawBadges([...starts, ...first], "S", COLOUR.start, layout),
    ...drawTolls(terrain, layout),
  ];
  return { width: layout.width, height: layout.height, title, paper: COLOUR.paper, shapes };
}

function isLine(points: readonly Point[]): boolean {
  return points.length > 1;
}
