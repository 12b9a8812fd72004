import type { Point, Size } from "../../model/point.js";
import { Fields } from "../decoding/fields.js";
import { mapped, plus, point, rectangleOf, type Shape } from "../layered/shape.js";
import type { View } from "./projection.js";
import { lowerFirst } from "./properties.js";

/** An object that is no tile, on the ground. Null for a point, which has no extent. */
export function shapeOf(object: Fields, view: View): Shape | null {
  const shape = ownShapeOf(object);
  return shape && mapped(shape, placingOf(object, object.has("text"), view));
}

/**
 * From an object's own points to the ground. Shapes lie on the ground, tiles and text stand upright on the screen, and
 * all turn clockwise on the screen.
 */
export function placingOf(object: Fields, isUpright: boolean, view: View): (own: Point) => Point {
  const position = point(object.number("x", 0), object.number("y", 0));
  const degrees = object.number("rotation", 0);
  const turn = turning(degrees);
  if (!isUpright && degrees % 180 === 0) return (own) => plus(position, turn(own));
  return (own) => plus(position, view.toGround(turn(isUpright ? own : view.toScreen(own))));
}

/** Clockwise, about the origin. */
export function turning(degrees: number): (point: Point) => Point {
  const angle = (degrees * Math.PI) / 180;
  // Rounded, so that a quarter turn keeps an edge exactly on the centres of cells.
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) => Number(value.toFixed(14)));
  return ({ x, y }) => point(cos * x - sin * y, sin * x + cos * y);
}

/** Counted from the object's position, before it is turned. */
function ownShapeOf(object: Fields): Shape | null {
  if (object.flag("point")) return null;
  const kind = (["polygon", "polyline"] as const).find((name) => object.has(name));
  if (kind !== undefined) {
    const corners = object.list(kind).map((item) => new Fields(item, `A corner of ${lowerFirst(object.place)}`));
    const points = corners.map((corner) => point(corner.number("x"), corner.number("y")));
    return points.length < 2 ? null : { kind: points.length === 2 ? "polyline" : kind, points };
  }
  const size = { width: object.number("width", 0), height: object.number("height", 0) };
  if (size.width === 0 && size.height === 0) return null;
  const isRound = size.width * size.height !== 0 && (object.flag("ellipse") || object.flag("capsule"));
  return isRound ? roundOf(size, object.flag("capsule")) : rectangleOf({ x: 0, y: 0, ...size });
}

function roundOf({ width, height }: Size, isCapsule: boolean): Shape {
  const [centre, half] = [point(width / 2, height / 2), point(Math.abs(width / 2), Math.abs(height / 2))];
  const radii = isCapsule ? point(Math.min(half.x, half.y), Math.min(half.x, half.y)) : half;
  return {
    kind: "round",
    points: [centre, plus(centre, point(radii.x, 0)), plus(centre, point(0, radii.y))],
    core: point(half.x / radii.x - 1, half.y / radii.y - 1),
  };
}
