import { parse } from "yaml";
import { printable, quote } from "../model/quote.js";
import { pictureFormat } from "./detect.js";
import { Fields, numberOf } from "./fields.js";
import { badMap, type Frame, type MapContent, type Source } from "./map.js";
import { decodePgm } from "./pgm.js";
import { gridOfPicture } from "./picture.js";
import { decodePng } from "./png.js";

/** The YAML file of a ROS occupancy map, and the image that it names. */
export function readRos(source: Source): MapContent {
  const map = new Fields(source.parsed ?? parseYaml(source.text()), "The ROS map");
  const mode = map.text("mode", "trinary").toLowerCase();
  if (mode !== "trinary" && mode !== "scale") {
    throw badMap(
      `The ROS map has mode: ${quote(mode)}, which has no threshold for free cells. Save it as trinary or scale.`,
    );
  }
  const resolution = map.number("resolution");
  if (resolution <= 0) throw map.fault("resolution", "the side of a cell in metres, above 0");
  const origin = map.list("origin").map(numberOf);
  if (origin.length !== 3 || !origin.every(Number.isFinite)) throw map.fault("origin", "[x, y, yaw]");
  const free = map.number("free_thresh");
  if (free < 0 || free > 1) throw map.fault("free_thresh", "a number from 0 to 1");
  const negate = map.flag("negate");

  const grid = source.include(map.text("image"), "image", (image) => {
    const picture = pictureFormat(image) === "png" ? decodePng(image) : decodePgm(image);
    return gridOfPicture(picture, (red, green, blue, alpha) => {
      const shade = (red + green + blue) / 3;
      // Transparency marks the unknown. The slack keeps an occupancy equal to the threshold from rounding above it.
      return alpha === 1 && (negate ? shade : 1 - shade) <= free + 1e-12;
    });
  });
  return { grid, frame: frameOf(origin, resolution, grid.height) };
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
