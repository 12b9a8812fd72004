import { parse } from "yaml";
import { printable } from "../../model/quote.js";
import { Fields, numberOf } from "../decoding/fields.js";
import { badMap, type Frame, type MapContent, type Source } from "../map.js";
import { decodePgm } from "./pgm.js";
import { gridOfPicture, type Judge, lumaOf, UNEXPLORED } from "./picture.js";
import { pictureFormat } from "./picture-format.js";
import { decodePng } from "./png/png.js";

/** Keeps an occupancy that equals a threshold from rounding past it. */
const SLACK = 1e-12;
/** The thresholds that ROS's map saver writes. */
const [USUAL_FREE, USUAL_OCCUPIED] = [0.196, 0.65];
/** What a graded cell would cost above 1, at an occupancy of 1. */
const GRADE = 10;

/** The YAML file of a ROS occupancy map, and the image that it names. */
export function readRos(source: Source): MapContent {
  const map = new Fields(source.parsed ?? parseYaml(source.text()), "The ROS map");
  if (!map.has("resolution") && !map.has("origin")) {
    throw badMap('The file is YAML, but no ROS map: it has no "resolution" and no "origin" at its top level.');
  }
  const resolution = map.number("resolution");
  if (resolution <= 0) throw map.fault("resolution", "the side of a cell in metres, above 0");
  const origin = map.list("origin").map(numberOf);
  if (origin.length !== 3 || !origin.every(Number.isFinite)) throw map.fault("origin", "[x, y, yaw]");
  const mode = map.text("mode", "trinary").toLowerCase();
  if (!["trinary", "scale", "raw"].includes(mode)) throw map.fault("mode", "trinary, scale or raw");
  const judge = judgeOf(map, mode, source);
  const grid = source.include(map.text("image"), "image", (image) =>
    gridOfPicture(pictureFormat(image) === "png" ? decodePng(image) : decodePgm(image), judge, mode !== "trinary"),
  );
  return { grid, frame: frameOf(origin, resolution, grid.height) };
}

function judgeOf(map: Fields, mode: string, source: Source): Judge {
  const threshold = (name: string, otherwise: number): number => {
    const value = map.number(name, otherwise);
    if (value < 0 || value > 1) throw map.fault(name, "a number from 0 to 1");
    return value;
  };
  const [isRaw, negate, unexplored] = [mode === "raw", map.flag("negate"), +(source.options.unknown === "open")];
  const free = threshold("free_thresh", USUAL_FREE);
  // Where all that isn't free is a wall, a threshold that is out of range does no harm.
  const isBinary = mode === "trinary" && unexplored === 0;
  const occupied = isBinary ? map.number("occupied_thresh", 1) : threshold("occupied_thresh", USUAL_OCCUPIED);
  if (isRaw && negate) source.warn('"negate" was not used, since nav2 ignores it in a raw map.');
  const occupancyOf = (shade: number): number => (isRaw ? Math.round(255 * shade) / 100 : negate ? shade : 1 - shade);
  return (red, green, blue, alpha) => {
    if (alpha < 1 || (red === UNEXPLORED && green === red && blue === red)) return unexplored;
    // Releases of ROS take a colour's mean or its luma, so the more occupied of the two counts.
    const byMean = occupancyOf((red + green + blue) / 3);
    const byLuma = occupancyOf(lumaOf(red, green, blue));
    if (isRaw && Math.min(byMean, byLuma) > 1) return unexplored;
    const occupancy = Math.max(byMean, byLuma);
    if (occupancy <= Math.min(free, occupied) + SLACK) return 1;
    if (occupancy >= occupied - SLACK) return 0;
    // Rounded, so that an occupancy of 0.4 costs exactly 5.
    return mode === "trinary" ? unexplored : Math.round(1e9 * (1 + GRADE * occupancy)) / 1e9;
  };
}

/** The origin is the pose of the image's lower left corner, with its yaw anticlockwise. */
function frameOf([originX, originY, yaw]: readonly number[], resolution: number, height: number): Frame {
  const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
  return {
    cellSize: resolution,
    toGrid: ({ x, y }) => ({
      x: (cos * (x - originX) + sin * (y - originY)) / resolution,
      // A point on the line between two rows belongs to the upper one, as in ROS.
      y: height - (cos * (y - originY) - sin * (x - originX)) / resolution - 1e-8,
    }),
    toWorld: ({ x, y }) => ({
      x: originX + resolution * (cos * x - sin * (height - y)),
      y: originY + resolution * (sin * x + cos * (height - y)),
    }),
  };
}

function parseYaml(text: string): unknown {
  try {
    return parse(text.replace(/\r(?!\n)/g, "\n"), { logLevel: "error" });
  } catch (error) {
    throw badMap(`The YAML is not valid: ${printable((error as Error).message.split(/:?\n/)[0])}.`);
  }
}
