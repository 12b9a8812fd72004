// Small files of the formats whose options the playground has controls for.
import { intGrid, ldtk, tmx } from "./files.js";

/** Tile 2 collides, and tile 3 is a bush that doesn't. */
export const GARDEN = tmx('<layer name="Ground"><data encoding="csv">1,2,1,1,3,1</data></layer>');

export const MOUSE_MAZE = ["o---o---o---o", "| S |     G |", "o   o   o---o", "|           |", "o---o---o---o"].join(
  "\n",
);

export const LDTK = JSON.stringify(ldtk({ Hall: [intGrid("Walls", "010/000")], Yard: [intGrid("Walls", "000/010")] }));
