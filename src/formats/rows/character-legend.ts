import type { CellValue, Legend } from "../../model/legend.js";

/** A legend for a map of characters, in which a listed word stands for each of its characters. */
export function legendOfCharacters({ walls, open, costs }: Legend): Legend {
  const spell = (list: Legend["walls"]): Legend["walls"] =>
    typeof list === "object"
      ? list.flatMap((value): CellValue[] => (typeof value === "string" ? [...value] : [value]))
      : list;
  return { walls: spell(walls), open: spell(open), costs };
}
