/**
 * Right-angled lines between the boxes of a diagram, with the least distance and the fewest bends.
 * It imports no package, and runs in browsers too.
 * @packageDocumentation
 */

export type { Point } from "../model/point.js";
export { Diagram } from "./diagram.js";
export { labelPosition } from "./drawing/label-position.js";
export { type SvgPathOptions, type SvgPathsOptions, svgPath, svgPaths } from "./drawing/svg-path.js";
export type { LabelOptions, LabelSize, PlacedLabel } from "./labels/types.js";
export type {
  Box,
  BoxEnd,
  DiagramOptions,
  End,
  Line,
  LineOptions,
  Link,
  PointEnd,
  PortLink,
  Side,
} from "./types.js";
