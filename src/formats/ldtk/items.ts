// The tiles and entities of a layer.
import { Fields } from "../decoding/fields.js";
import type { Box } from "../layered/shape.js";
import { endsInWall, namesWalls, WALL } from "../layered/wall-names.js";
import type { Layer } from "./layers.js";

export function itemsOf({ fields }: Layer): Fields[] {
  return ["gridTiles", "autoLayerTiles", "entityInstances"].flatMap((list) =>
    fields.list(list).map((entry) => new Fields(entry, `${fields.place} has an item that`)),
  );
}

/** Those that a tag marks as walls, and the entities that are themselves called walls. */
export function solidItemsOf(layer: Layer): Fields[] {
  if (layer.type !== "Entities") {
    return layer.solidTiles.size === 0 ? [] : itemsOf(layer).filter(({ values }) => layer.solidTiles.has(values.t));
  }
  const isSolid = (entity: Fields): boolean =>
    entity.list("__tags").some((tag) => namesWalls(String(tag), WALL)) || endsInWall(entityNameOf(entity));
  return itemsOf(layer).filter(isSolid);
}

export function entityNameOf(item: Fields): string {
  return item.text("__identifier", "");
}

/** What an item covers, in the level's pixels. */
export function boxOf(item: Fields, { cellSize, offset }: Layer): Box {
  const pair = (key: string): number[] => {
    const numbers = item.list(key);
    if (numbers.length === 2 && numbers.every(Number.isFinite)) return numbers as number[];
    throw item.fault(key, "[x, y]");
  };
  const [x, y] = pair("px");
  const [width, height] = [item.number("width", cellSize), item.number("height", cellSize)];
  const [pivotX, pivotY] = item.has("__pivot") ? pair("__pivot") : [0, 0];
  return { x: offset.x + x - pivotX * width, y: offset.y + y - pivotY * height, width, height };
}
