import { parse } from "yaml";
import { printable } from "../model/quote.js";
import { pictureFormat } from "./detect.js";
import { Fields, numberOf } from "./fields.js";
import { badMap, type Frame, type MapContent, type Source } from "./map.js";
import { decodePgm } from "./pgm.js";
import { gridOfPicture, type Rule } from "./picture.js";
import { decodePng } from "./png/png.js";

/** Keeps an occupancy that equals a threshold from rounding past it. */
const SLACK = 1e-12;
/** What nav2's map saver writes by default. */
const USUAL_OCCUPIED = 0.65;

/** The YAML file of a ROS occupancy map, and the image that it names. */
export function readRos(source: Source): MapContent {
  const map = new Fields(source.parsed ?? parseYaml(source.text()), "The ROS map");
  const resolution = map.number("resolution");
  if (resolution <= 0) throw map.fault("resolution", "the side of a cell in metres, above 0");
  const origin = map.list("origin").map(numberOf);
  if (origin.length !== 3 || !origin.every(Number.isFinite)) throw map.fault("origin", "[x, y, yaw]");
  const isOpen = ruleOf(map, source);
  const grid = source.include(map.text("image"), "image", (image) =>
    gridOfPicture(pictureFormat(image) === "png" ? decodePng(image) : decodePgm(image), isOpen, source),
  );
  return { grid, frame: frameOf(origin, resolution, grid.height) };
}

function ruleOf(map: Fields, source: Source): Rule {
  const mode = map.text("mode", "trinary").toLowerCase();
  if (!["trinary", "scale", "raw"].includes(mode)) throw map.fault("mode", "trinary, scale or raw");
  const threshold = (name: string, otherwise?: number): number => {
    const value = map.number(name, otherwise);
    if (value < 0 || value > 1) throw map.fault(name, "a number from 0 to 1");
    return value;
  };
  const [isRaw, negate, opensUnknown] = [mode === "raw", map.flag("negate"), source.options.unknown === "open"];
  const free = threshold("free_thresh") + SLACK;
  const occupied = opensUnknown ? threshold("occupied_thresh", USUAL_OCCUPIED) - SLACK : 0;
  if (isRaw && negate) source.warn('"negate" was not used, since nav2 ignores it in a raw map.');
  return (red, green, blue, alpha) => {
    const shade = (red + green + blue) / 3;
    const occupancy = isRaw ? Math.round(255 * shade) / 100 : negate ? shade : 1 - shade;
    if (alpha < 1 || (isRaw && occupancy > 1)) return opensUnknown;
    return occupancy <= free || occupancy < occupied;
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
