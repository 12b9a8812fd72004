import { drawFlow } from "./flow-marks.js";
import { drawGround } from "./ground.js";
import { measureHeat } from "./heat.js";
import { layOut } from "./layout.js";
import { drawHeatLegend } from "./legend.js";
import { COLOUR } from "./palette.js";
import type { Picture } from "./picture.js";
import { type PictureOptions, readPictureOptions } from "./picture-options.js";
import { drawBadges, drawRoute, stretchesOf } from "./route-marks.js";
import { readScene, type Scene } from "./scene.js";

/** Checks a scene and its options, and draws it as shapes that SVG and PNG then share. */
export function composeMap(scene: Scene, options: PictureOptions): Picture {
  const { terrain, cells, reached, field, flow, starts, goals } = readScene(scene);
  const { cellSize, title } = readPictureOptions(options);
  const values = field ?? flow;
  const layout = layOut(terrain, cellSize, values !== undefined);
  const { columns, rows, block } = layout;
  const heat = values && measureHeat(values, terrain, { columns, rows, across: block, down: block });
  const [first, last] = [cells.slice(0, 1), cells.slice(-1)];
  const shapes = [
    ...drawGround(terrain, heat, layout),
    ...(heat ? drawHeatLegend(heat, layout) : []),
    ...(flow && heat ? drawFlow(flow, heat, terrain, layout) : []),
    ...(cells.length > 1 ? drawRoute(cells[0], stretchesOf(cells), layout) : []),
    ...drawBadges(reached ? [...goals, ...last] : goals, "G", COLOUR.goal, layout),
    ...drawBadges(reached ? [] : last, "×", COLOUR.route, layout),
    ...drawBadges([...starts, ...first], "S", COLOUR.start, layout),
  ];
  return { width: layout.width, height: layout.height, title, paper: COLOUR.paper, shapes };
}
