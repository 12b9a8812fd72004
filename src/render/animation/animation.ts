// The document holds a still picture of the end, and moving marks that are hidden. SMIL swaps the two, so a viewer
// without it shows the still picture. A style rule swaps them back for people who ask for less motion.

import { terrainOf } from "../../model/grid.js";
import { checkKeys } from "../../model/names.js";
import type { Point } from "../../model/point.js";
import type { Terrain } from "../../model/terrain.js";
import { cellGeometry } from "../map/cell-geometry.js";
import { centreOf, type Layout, layOut } from "../map/layout.js";
import { composeMap } from "../map/map-picture.js";
import type { PictureOptions } from "../map/picture-options.js";
import { colourOfUnit, drawUnits, unitSizesOf } from "../map/unit-marks.js";
import { documentOf } from "../output/figures.js";
import { elementOfShape, hundredths } from "../output/svg.js";
import { type AnimationScene, headingsOf, movesOf, readTracks, type Track } from "../scene/fleet-scene.js";
import { COLOUR } from "../shapes/palette.js";
import { hex } from "../shapes/picture.js";
import { angleFrames, type Keyframe, placeFrames, presenceFrames } from "./keyframes.js";
import { checkAnimationSize, readTicksPerSecond } from "./limits.js";
import { type Change, Timeline } from "./timeline.js";

/** How to draw and play an animation. */
export interface AnimationOptions extends PictureOptions {
  /** From 0.001 to 1,000, and 5 by default. */
  readonly ticksPerSecond?: number | undefined;
}

/** Only an important style overrides an animated attribute. */
const LESS_MOTION =
  "<style>@media (prefers-reduced-motion){.turnwise-still{display:inline!important}.turnwise-moving{display:none!important}}</style>";

export function animate(scene: AnimationScene, options: AnimationOptions): string {
  checkKeys(options, ["cellSize", "title", "ticksPerSecond"], "the options of an animation");
  const { cellSize, title } = options;
  const ticksPerSecond = readTicksPerSecond(options.ticksPerSecond);
  const tracks = readTracks(scene, checkAnimationSize);
  const terrain = terrainOf(scene.grid);
  const { shapes, paper, ...page } = composeMap({ grid: scene.grid }, { cellSize, title });
  const layout = layOut(terrain, cellSize, false);
  const timeline = new Timeline(tracks, ticksPerSecond);
  return documentOf({ ...page, paper: hex(paper) }, [
    LESS_MOTION,
    ...shapes.map(elementOfShape),
    '<g class="turnwise-still"><set attributeName="display" to="none"/>',
    ...drawUnits(tracks, terrain, layout).map(elementOfShape),
    '</g><g class="turnwise-moving" display="none"><set attributeName="display" to="inline"/>',
    progressBar(layout, timeline),
    ...movingMarks(tracks, terrain, layout, timeline),
    "</g>",
  ]);
}

/** A line under the map, which reaches its right edge at the last tick. */
function progressBar({ left, top, mapWidth, mapHeight, unit }: Layout, timeline: Timeline): string {
  const frames: Keyframe<number>[] = [
    [timeline.first, 0],
    [timeline.last, mapWidth],
  ];
  const place = `x="${left}" y="${short(top + mapHeight + 6 * unit)}" height="${short(3 * unit)}"`;
  const growth = timeline.changeOf(frames, String);
  return `<rect ${place} width="0" fill="${hex(COLOUR.frame)}">${animation("width", growth)}</rect>`;
}

/** The goals, and over them the units. Places count from the first cell's centre, which makes them short numbers. */
function movingMarks(tracks: readonly Track[], terrain: Terrain, layout: Layout, timeline: Timeline): string[] {
  const { radius, ringRadius, ringWidth } = unitSizesOf(layout);
  const { angleOf } = cellGeometry(terrain.lattice.layout);
  const [left, top] = centreOf(layout, { x: 0, y: 0 });
  const placeOf = (cell: Point): string => {
    const [x, y] = centreOf(layout, cell);
    return `${short(x - left)} ${short(y - top)}`;
  };
  const presenceOf = (track: Track, from: number): string => {
    const frames = presenceFrames(track, Math.max(from, track.startTick), timeline.first);
    return animation(
      "visibility",
      timeline.changeOf(frames, (isShown) => (isShown ? "visible" : "hidden"), true),
    );
  };

  const rings = tracks.map((track, unit) => {
    if (track.goals.length === 0) return "";
    const frames = track.goals.map((goal): Keyframe<Point> => [goal.tick, goal]);
    const place = timeline.changeOf(frames, placeOf, true);
    const look = `r="${short(ringRadius)}" stroke="${hex(colourOfUnit(unit))}" transform="translate(${place.initial})"`;
    return `<circle ${look}>${transform("translate", place)}${presenceOf(track, track.goals[0].tick)}</circle>`;
  });

  const side = short(radius / Math.SQRT2);
  const outline = `M0 ${-2 * side}L${side} ${-side}A${short(radius)} ${short(radius)} 0 1 1 ${-side} ${-side}z`;
  const units = tracks.map((track, unit) => {
    const moves = movesOf(track, terrain);
    const headings = headingsOf(track, moves, terrain);
    const place = timeline.changeOf(placeFrames(track, moves), placeOf);
    const angle = timeline.changeOf(angleFrames(track.startTick, moves, headings, angleOf), String);
    const body = `<path d="${outline}" transform="rotate(${angle.initial})">${transform("rotate", angle)}</path>`;
    const look = `fill="${hex(colourOfUnit(unit))}" transform="translate(${place.initial})"`;
    return `<g ${look}>${transform("translate", place)}${presenceOf(track, track.startTick)}${body}</g>`;
  });
  const origin = `<g transform="translate(${short(left)} ${short(top)})" stroke-width="${short(ringWidth)}">`;
  return [origin, ...rings, ...units, "</g>"];
}

function transform(type: "translate" | "rotate", { timing }: Change): string {
  return timing ? `<animateTransform attributeName="transform" type="${type}" ${timing}/>` : "";
}

function animation(attribute: string, { timing }: Change): string {
  return timing ? `<animate attributeName="${attribute}" ${timing}/>` : "";
}

function short(length: number): number {
  return hundredths(length) / 100;
}
