import { renderDrawingSvg, type Figure as SavedFigure } from "turnwise/render";
import { clamp, shown } from "../../page/numbers.js";
import { LIGHT } from "../../page/theme.js";
import { fleetFigures } from "../fleet/picture.js";
import { figuresOfRun } from "../fleet/results.js";
import { run } from "../fleet/store.js";
import type { Ground } from "../ground.js";
import { extentOf } from "../layout.js";
import { COMPARED } from "../options.js";
import type { MapAnswer } from "../solve.js";
import type { Query } from "../state.js";
import { history, query, search } from "../store.js";
import { figuresOf } from "../summary.js";
import type { Figure } from "./figure.js";
import { sceneOf } from "./scene.js";

const LONGER_SIDE = 1200;
const MARGIN = 24;
const FONT_SIZE = 15;

interface Caption {
  readonly text: string;
  readonly fill: string;
}

/** The whole map as the screen shows it, with what is said under it. It waits for a search under way. */
export async function exportMap(): Promise<string> {
  const asked = history.state.view === "fleet" ? run : search;
  await asked.settled();
  const { ground } = history.state;
  const [answer, tick] = asked === run ? [undefined, run.answer] : [search.answer, undefined];
  const caption = tick ? `Fleet: ${listed(figuresOfRun(tick))}` : (asked.error ?? "");
  const captions = answer ? captionsOf(answer) : [{ text: caption, fill: LIGHT.text }];

  const extent = extentWithEnds(ground, query.value);
  const scale = clamp(Math.floor(LONGER_SIDE / Math.max(extent.width, extent.height)), 1, 44);
  const longest = Math.max(...captions.map(({ text }) => text.length));
  const width = Math.ceil(Math.max(extent.width * scale, 0.56 * FONT_SIZE * longest)) + 2 * MARGIN;
  const foot = Math.ceil(extent.height * scale) + 2 * MARGIN;
  const height = foot + Math.ceil(1.5 * FONT_SIZE * captions.length) + MARGIN / 2;
  const view = { x: MARGIN, y: MARGIN, width, height: foot, scale };
  const frame = { view, palette: LIGHT, ground, query: query.value, answer, isStale: false };
  const lines = captions.map((caption, i) => ({
    ...caption,
    name: "caption",
    x: MARGIN,
    y: foot + FONT_SIZE * (1.5 * i + 0.6),
    size: FONT_SIZE,
  }));
  const figures = [...sceneOf(frame).map(embedded), ...fleetFigures(frame, tick?.units ?? [], 1), ...lines];
  const title = `Map of ${ground.width} × ${ground.height} cells`;
  return renderDrawingSvg({ width, height, paper: LIGHT.paper, title, figures });
}

function embedded(figure: Figure): SavedFigure {
  return "image" in figure ? { ...figure, href: figure.image.toDataURL(), crisp: true } : figure;
}

/** A large piece may hang over the edge of the map, and must not be cut off or cover a caption. */
function extentWithEnds(ground: Ground, { starts, goals, size }: Query): { width: number; height: number } {
  let { width, height } = extentOf(ground);
  if (size > 1) {
    for (const { x, y } of [...starts, ...goals])
      [width, height] = [Math.max(width, x + size), Math.max(height, y + size)];
  }
  return { width, height };
}

function listed({ Time: _, ...figures }: Record<string, string>): string {
  return Object.entries(figures)
    .map(([name, value]) => `${name.toLowerCase()} ${value}`)
    .join(", ");
}

function captionsOf(answer: MapAnswer): Caption[] {
  const { view, searches, verdict, heat } = answer;
  const routes = searches.flatMap(({ trace }, i) => {
    if (!trace) return [];
    const name = view === "compare" ? COMPARED[i].name : "Route";
    return { text: `${name}: ${listed(figuresOf(answer, i))}`, fill: i === 0 ? LIGHT.route : LIGHT.straight };
  });
  const scale = heat && `From yellow to purple: ${heat.measure} from 0 to ${shown(heat.most)}.`;
  return [...routes, ...[verdict, scale].flatMap((text) => (text ? { text, fill: LIGHT.text } : []))];
}
