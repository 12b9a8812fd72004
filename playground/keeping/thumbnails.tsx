import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Pattern } from "../board/pattern.js";
import { drawDiagram } from "../diagram/picture.js";
import type { Work } from "../link/work.js";
import { extentOf } from "../map/layout.js";
import { inForce } from "../map/options.js";
import { paint } from "../map/picture/canvas.js";
import { standingFigures } from "../map/picture/markers.js";
import { sceneOf } from "../map/picture/scene.js";
import type { MapState } from "../map/state.js";
import { LIGHT, palette } from "../page/theme.js";
import { Runner } from "../worker/runner.js";
import type { Entry } from "./shelf.js";

/** A map is drawn at this size in pixels and then shrunk, which keeps its markers small. */
const MAP_SIZE = { width: 264, height: 180 };
const BOARD_RADIUS = 5;

/** A small picture of each entry, as they come. They are drawn and not stored, so they take no room from drawings. */
export function useThumbnails(entries: readonly Entry[]): readonly (JSX.Element | undefined)[] {
  const [thumbnails, setThumbnails] = useState<readonly (JSX.Element | undefined)[]>([]);
  useEffect(() => {
    const runner = new Runner();
    const drawAll = async (): Promise<void> => {
      for (const { text } of entries) {
        const drawn = runner.run("readKept", text).then((work) => thumbnailOf(work, runner));
        // A damaged drawing says what is wrong when it is opened.
        const thumbnail = await drawn.catch(() => undefined);
        setThumbnails((earlier) => [...earlier, thumbnail]);
      }
      runner.stop();
    };
    void drawAll();
    return () => runner.stop();
  }, [entries]);
  return thumbnails;
}

async function thumbnailOf({ tab, state }: Work, runner: Runner): Promise<JSX.Element> {
  if (tab === "map") return <canvas ref={(canvas) => void (canvas && paintMap(canvas, state))} />;
  if (tab === "board") {
    const answer = await runner.run("solveBoard", { ...state, radius: BOARD_RADIUS });
    return <Pattern answer={answer} palette={palette.value} />;
  }
  const { lines } = await runner.run("solveDiagram", { state, drag: undefined });
  // The library escapes all the text that it draws.
  return <span dangerouslySetInnerHTML={{ __html: drawDiagram(state, lines, palette.value !== LIGHT) }} />;
}

function paintMap(canvas: HTMLCanvasElement, state: MapState): void {
  const { ground } = state;
  const { width, height } = extentOf(ground);
  const scale = Math.min(MAP_SIZE.width / width, MAP_SIZE.height / height);
  const view = {
    ...MAP_SIZE,
    x: (MAP_SIZE.width - width * scale) / 2,
    y: (MAP_SIZE.height - height * scale) / 2,
    scale,
  };
  const frame = { view, palette: palette.value, ground, query: inForce(state), answer: undefined, isStale: false };
  paint(canvas, view, [...sceneOf(frame), ...(state.view === "fleet" ? standingFigures(frame) : [])]);
}
