// Where Tiled draws a tile's picture, and with it the collision shapes that were drawn on that picture.
import type { Point, Size } from "../../model/point.js";
import type { Fields } from "../decoding/fields.js";
import { HAIR } from "../layered/rasterize.js";
import { type Box, mapped, plus, point, rectangleOf, type Shape } from "../layered/shape.js";
import type { Projection } from "./projection.js";
import { placingOf, turning } from "./shapes.js";

/** A tile's picture. Its size is 0 where its tileset gives none. */
export interface TilePicture extends Size {
  readonly offset: Point;
  /** The point of it that an object's position names. */
  readonly alignment: string;
  /** Whether a tile layer draws it at the map's tile size, and not at its own. */
  readonly fitsGrid: boolean;
  /** Whether it keeps its proportions when it is drawn at another size. */
  readonly keepsAspect: boolean;
  /** Its collision shapes, in its own pixels from its top left corner. */
  shapes(): readonly Shape[];
}

// The top four bits of a global id. On hexagons the last two turn the tile by 60 and 120 degrees.
const [FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_120] = [1 << 31, 1 << 30, 1 << 29, 1 << 28];

/** The collision shapes of a tile in a layer, on the ground, counted from the centre of its cell. */
export function shapesInCell(picture: TilePicture, gid: number, projection: Projection): Shape[] {
  const { tile, tileCorner, toGround } = projection;
  const { width, height } = picture.fitsGrid || picture.width * picture.height === 0 ? tile : picture;
  const box = { x: tileCorner.x, y: tileCorner.y - height, width, height };
  return drawn(picture.shapes(), picture, gid, box, projection).map((shape) => mapped(shape, toGround));
}

/** A tile object's collision shapes on the ground, and with `isWhole` all of its picture too. */
export function shapesOfTileObject(
  object: Fields,
  picture: TilePicture,
  isWhole: boolean,
  projection: Projection,
): Shape[] {
  const width = object.number("width", 0) || picture.width || projection.tile.width;
  const height = object.number("height", 0) || picture.height || projection.tile.height;
  const alignment = picture.alignment === "unspecified" ? projection.alignment : picture.alignment;
  const x = alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? -width : -width / 2;
  const y = alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? -height : -height / 2;
  const whole = rectangleOf({ x: 0, y: 0, width: picture.width || width, height: picture.height || height });
  const shapes = [...picture.shapes(), ...(isWhole ? [whole] : [])];
  const place = placingOf(object, true, projection);
  const gid = object.whole("gid", -Infinity);
  return drawn(shapes, picture, gid, { x, y, width, height }, projection).map((shape) => mapped(shape, place));
}

/** From a picture's own pixels to the screen, where it is drawn in `box`. Its tileset's offset grows with it. */
function drawn(shapes: readonly Shape[], picture: TilePicture, gid: number, box: Box, map: Projection): Shape[] {
  const [width, height] = [picture.width || box.width, picture.height || box.height];
  const least = Math.min(box.width / width, box.height / height);
  const scale = picture.keepsAspect ? point(least, least) : point(box.width / width, box.height / height);
  const isHexagon = map.layout !== "square";
  const isTransposed = !isHexagon && (gid & FLIP_DIAGONAL) !== 0;
  const turn = turning(isHexagon ? (gid & FLIP_DIAGONAL ? 60 : 0) + (gid & TURN_120 ? 120 : 0) : 0);
  // A transposed picture keeps its bottom left corner.
  const [across, down] = isTransposed ? [box.height, box.width] : [box.width, box.height];
  const centre = point(
    box.x + across / 2 + picture.offset.x * scale.x,
    box.y + box.height - down / 2 + picture.offset.y * scale.y,
  );
  return shapes.map((shape) => {
    // Among slanted cells, the corners of a picture are the centres of its neighbours. It is drawn in to miss them.
    const inset = map.isSlanted && shape.kind === "polygon" ? HAIR : 0;
    return mapped(shape, (own) => {
      const x = (own.x / width - 0.5) * (width * scale.x - 2 * inset);
      const y = (own.y / height - 0.5) * (height * scale.y - 2 * inset);
      const flat = isTransposed ? point(y, x) : point(x, y);
      return plus(centre, turn(point(gid & FLIP_X ? -flat.x : flat.x, gid & FLIP_Y ? -flat.y : flat.y)));
    });
  });
}
