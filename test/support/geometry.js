// Where the cells of each layout lie, and which are neighbours. Hexagons are in offset coordinates.

export const COMPASS = {
  north: [0, -1],
  northeast: [1, -1],
  east: [1, 0],
  southeast: [1, 1],
  south: [0, 1],
  southwest: [-1, 1],
  west: [-1, 0],
  northwest: [-1, -1],
};

export const HEXAGONAL = ["odd-r", "even-r", "odd-q", "even-q"];

/** The neighbours of a hexagon: in a row or column that lies in place, then in one that lies half a cell further. */
const OFFSETS = {
  r: [
    { northeast: [0, -1], east: [1, 0], southeast: [0, 1], southwest: [-1, 1], west: [-1, 0], northwest: [-1, -1] },
    { northeast: [1, -1], east: [1, 0], southeast: [1, 1], southwest: [0, 1], west: [-1, 0], northwest: [0, -1] },
  ],
  q: [
    { north: [0, -1], northeast: [1, -1], southeast: [1, 0], south: [0, 1], southwest: [-1, 0], northwest: [-1, -1] },
    { north: [0, -1], northeast: [1, 0], southeast: [1, 1], south: [0, 1], southwest: [-1, 1], northwest: [-1, 0] },
  ],
};

const isShifted = (layout, x, y) => ((layout.endsWith("r") ? y : x) % 2 !== 0) === layout.startsWith("odd");
const offsetsAt = (layout, x, y) => (layout === "square" ? COMPASS : OFFSETS[layout.at(-1)][+isShifted(layout, x, y)]);

export const directionsOf = (layout = "square") => Object.keys(offsetsAt(layout, 0, 0));
export const sidesOf = (layout = "square") =>
  layout === "square" ? ["north", "east", "south", "west"] : directionsOf(layout);

const NAMES = Object.keys(COMPASS);
export const OPPOSITE = Object.fromEntries(NAMES.map((name, i) => [name, NAMES[(i + 4) % 8]]));

export function neighbour(layout, x, y, direction) {
  const [dx, dy] = offsetsAt(layout, x, y)[direction];
  return { x: x + dx, y: y + dy };
}

/** The centres of two cells that share a side are 1 apart. */
function centre(layout, { x, y }) {
  if (layout === "square") return [x, y];
  const [shift, pitch] = [isShifted(layout, x, y) ? 0.5 : 0, Math.sqrt(3) / 2];
  return layout.endsWith("r") ? [x + shift, y * pitch] : [x * pitch, y + shift];
}

export function vectorBetween(layout, from, to) {
  const [a, b] = [from, to].map((point) => centre(layout ?? "square", point));
  return [b[0] - a[0], b[1] - a[1]];
}

/** The vector of each of a layout's directions, by name. */
export function compassOf(layout = "square") {
  if (layout === "square") return COMPASS;
  const toward = (name) => vectorBetween(layout, { x: 0, y: 0 }, neighbour(layout, 0, 0, name));
  return Object.fromEntries(directionsOf(layout).map((name) => [name, toward(name)]));
}
