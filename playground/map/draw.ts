import { shown } from "../page/numbers.js";
import { ask } from "./ask.js";
import { gridOf } from "./ground.js";
import { COMPARED, type MapState } from "./state.js";

const CAPTION_HEIGHT = 34;

/** The map and its answer as an SVG file. A comparison is two pictures, one over the other. */
export async function drawMap(state: MapState): Promise<string> {
  const { renderSvg } = await import("turnwise/render");
  const { starts, goals, avoid } = state;
  const grid = gridOf(state.ground);
  const findings = ask(grid, state);
  // A picture has no mark for a cell to avoid, and to the search it was a wall.
  for (const { x, y } of avoid) grid.setCost(x, y, Infinity);
  const pictures = findings.map(({ route, field }) => renderSvg({ grid, route, field, starts, goals }));
  if (pictures.length === 1) return pictures[0];

  const [width, height] = ["width", "height"].map((name) => Number(RegExp(` ${name}="(\\d+)"`).exec(pictures[0])?.[1]));
  const captionHeight = Math.round(CAPTION_HEIGHT * Math.max(1, width / 900));
  const parts = findings.map(({ route }, i) => {
    const shortfall = route?.reached ? "" : ", short of the goal";
    const measures = route ? `turns ${shown(route.turns)}, cost ${shown(route.cost)}${shortfall}` : "no route";
    return [
      `<g transform="translate(0 ${i * (height + captionHeight)})">`,
      `<text x="${width / 2}" y="${0.9 * captionHeight}" font-size="${captionHeight / 2}" font-family="sans-serif" ` +
        `text-anchor="middle" fill="#39424f">${COMPARED[i].name}: ${measures}</text>`,
      `<g transform="translate(0 ${captionHeight})">${pictures[i]}</g></g>`,
    ].join("\n");
  });
  const whole = 2 * (height + captionHeight);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${whole}" viewBox="0 0 ${width} ${whole}">`,
    `<rect width="${width}" height="${whole}" fill="#fff"/>`,
    ...parts,
    "</svg>\n",
  ].join("\n");
}
