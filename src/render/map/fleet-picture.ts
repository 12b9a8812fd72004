import { terrainOf } from "../../model/grid.js";
import { type AnimationScene, readTracks } from "../scene/fleet-scene.js";
import type { Picture } from "../shapes/picture.js";
import { layOut } from "./layout.js";
import { composeMap } from "./map-picture.js";
import { drawUnits } from "./unit-marks.js";

/** The end of an animation, as a still picture. */
export function composeFleet(scene: AnimationScene, title: string): Picture {
  const terrain = terrainOf(scene.grid);
  const map = composeMap({ grid: scene.grid }, { title });
  const units = drawUnits(readTracks(scene), terrain, layOut(terrain, undefined, false));
  return { ...map, shapes: [...map.shapes, ...units] };
}
