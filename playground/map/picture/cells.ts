// The ground's colours, with the heat or a radius's margin over them.
import type { Point } from "turnwise";
import { cellGeometry } from "turnwise/render";
import { hexOf } from "../../page/colours.js";
import { extentOf } from "../layout.js";
import { Shade } from "../overlay.js";
import { areFencesTooFine } from "./bars.js";
import { box, cellsInSight, type Figure, type Frame, line, pair, placeOf, ROOMY_CELL, toPixels } from "./figure.js";
import { colourOf, colourOfShade, groundImage, shadesImage } from "./images.js";

/** Hexagons are outlined if they have this many pixels or, down to the least, if so few are in sight that it is quick. */
const RULED_HEXAGONS = { pixels: 14, leastPixels: 4, mostInSight: 4000 };
/** On rough ground or a road, the heat takes this much of a cell's width, and the ground frames it. */
const HEAT_IN_TERRAIN = 0.52;
/** Neighbouring shades of heat share a colour, so that a picture has few paths. */
const SHADES_TO_A_COLOUR = 3;

export function cellFigures(frame: Frame): Figure[] {
  const { view, ground, palette } = frame;
  const isSquare = ground.layout === "square";
  // In a raster, hexagons are squares that lie up to a quarter of a cell out of place.
  const cells = view.scale >= ROOMY_CELL || hasRuledHexagons(frame) ? oneByOne(frame) : rasters(frame);
  const d = box(view, ground.width * view.scale, ground.height * view.scale);
  return isSquare ? [...cells, { name: "edge", d, stroke: palette.frame, width: 1 }] : cells;
}

function hasRuledHexagons(frame: Frame): boolean {
  const { pixels, leastPixels, mostInSight } = RULED_HEXAGONS;
  const { left, top, right, bottom } = cellsInSight(frame);
  const isFew = (right - left) * (bottom - top) <= mostInSight;
  return frame.ground.layout !== "square" && frame.view.scale >= (isFew ? leastPixels : pixels);
}

function rasters(frame: Frame): Figure[] {
  const { view, ground, palette, answer, isStale } = frame;
  const { width, height } = extentOf(ground);
  const area = { x: view.x, y: view.y, width: width * view.scale, height: height * view.scale };
  const figures: Figure[] = [{ name: "ground", image: groundImage(ground, palette, areFencesTooFine(frame)), ...area }];
  if (answer?.shades) {
    const image = shadesImage(answer.shades, ground, palette);
    figures.push({ name: "shades", image, opacity: isStale ? 0.3 : 1, ...area });
  }
  return figures;
}

function oneByOne(frame: Frame): Figure[] {
  const { ground, palette, answer, isStale } = frame;
  const { left, top, right, bottom } = cellsInSight(frame);
  const [whole, inner] = [1, HEAT_IN_TERRAIN].map((share) => outliner(frame, share));
  const crisp = ground.layout === "square";
  const colours = ground.kinds.map(({ cost }) => hexOf(colourOf(cost, palette)));
  const [byColour, byShade] = [new Map<string, string>(), new Map<number, string>()];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      const [index, outline] = [ground.rows[y][x], whole({ x, y })];
      byColour.set(colours[index], (byColour.get(colours[index]) ?? "") + outline);
      const exact = answer?.shades?.[y * ground.width + x] ?? Shade.None;
      const { cost } = ground.kinds[index];
      if (exact === Shade.None || cost === Infinity) continue;
      const shade = exact === Shade.Margin ? exact : Math.ceil(exact / SHADES_TO_A_COLOUR) * SHADES_TO_A_COLOUR;
      byShade.set(shade, (byShade.get(shade) ?? "") + (cost === 1 ? outline : inner({ x, y })));
    }
  }
  return [
    ...Array.from(byColour, ([fill, d]) => ({ name: "ground", d, fill, crisp })),
    ...Array.from(byShade, ([shade, d]) => ({
      name: shade === Shade.Margin ? "margin" : "heat",
      d,
      fill: hexOf(colourOfShade(shade, palette)),
      opacity: isStale ? 0.3 : 1,
      crisp,
    })),
    ground.layout === "square"
      ? { name: "rules", d: rulesOf(frame), fill: palette.rule }
      : {
          name: "rules",
          d: hasRuledHexagons(frame) ? [...byColour.values()].join("") : "",
          stroke: palette.frame,
          opacity: 0.45,
          width: 1,
        },
  ];
}

/** Gives a function from a cell to its outline, shrunk to a share. Whole squares lie on pixels, and so have no seams. */
function outliner(frame: Frame, share: number): (cell: Point) => string {
  const { view, ground } = frame;
  if (ground.layout === "square" && share === 1) {
    return ({ x, y }) => {
      const [a, b] = [0, 1].map((step) => toPixels(view, { x: x + step, y: y + step }));
      return `M${Math.round(a.x)} ${Math.round(a.y)}H${Math.round(b.x)}V${Math.round(b.y)}H${Math.round(a.x)}z`;
    };
  }
  const size = share * view.scale;
  const corners = cellGeometry(ground.layout).corners.map(({ x, y }) => ({ x: x * size, y: y * size }));
  const round = corners.slice(1).map(({ x, y }, i) => `l${pair({ x: x - corners[i].x, y: y - corners[i].y })}`);
  const rest = `${round.join("")}z`;
  return (cell) => {
    const { x, y } = placeOf(frame, cell);
    return line({ x: x + corners[0].x, y: y + corners[0].y }) + rest;
  };
}

function rulesOf(frame: Frame): string {
  const { left, top, right, bottom } = cellsInSight(frame);
  const { x, y, scale } = frame.view;
  let d = "";
  for (let i = left; i < right; i++)
    d += box({ x: Math.round(x + i * scale), y: y + top * scale }, 1, (bottom - top) * scale);
  for (let j = top; j < bottom; j++)
    d += box({ x: x + left * scale, y: Math.round(y + j * scale) }, (right - left) * scale, 1);
  return d;
}
