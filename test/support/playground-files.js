// Small files of the formats whose options the playground has controls for.
import { tmx } from "./files.js";

/** Tile 2 collides, and tile 3 is a bush that doesn't. */
export const GARDEN = tmx('<layer name="Ground"><data encoding="csv">1,2,1,1,3,1</data></layer>');

export const MOUSE_MAZE = ["o---o---o---o", "| S |     G |", "o   o   o---o", "|           |", "o---o---o---o"].join(
  "\n",
);

const levelOf = (identifier, intGridCsv) => ({
  ...{ identifier, pxWid: 48, pxHei: 32 },
  layerInstances: [
    { __identifier: "Walls", __type: "IntGrid", __cWid: 3, __cHei: 2, __gridSize: 16, layerDefUid: 1, intGridCsv },
  ],
});

export const LDTK = JSON.stringify({
  jsonVersion: "1.5.3",
  defs: { layers: [{ uid: 1, identifier: "Walls", type: "IntGrid", intGridValues: [{ value: 1, identifier: null }] }] },
  levels: [levelOf("Hall", [0, 1, 0, 0, 0, 0]), levelOf("Yard", [0, 0, 0, 0, 1, 0])],
});
