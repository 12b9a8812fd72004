// Seeded maps for the benchmarks. A maze is { width, height, walls, from, to }, with walls[y * width + x] = 1 on a wall.

/** A generator of numbers in [0, 1): Lehmer's, with the multiplier 48271. */
export function randomNumbers(seed) {
  let state = (seed * 7919 + 104729) % 2147483647;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state - 1) / 2147483646;
  };
}

export function openMaze(size) {
  const walls = new Uint8Array(size * size);
  return { width: size, height: size, walls, from: { x: 0, y: 0 }, to: { x: size - 1, y: size - 1 } };
}

/** The cells near the two corners stay open, so that neither end is shut in. */
export function randomMaze(size, share, seed = 1) {
  const maze = openMaze(size);
  const random = randomNumbers(seed);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const nearCorner = x + y < 8 || x + y > 2 * (size - 1) - 8;
      if (random() < share && !nearCorner) maze.walls[y * size + x] = 1;
    }
  }
  return maze;
}

/** A wall on every 32nd row and column, with one door between each two rooms. */
function roomsMaze(size, seed = 1) {
  const maze = openMaze(size);
  const random = randomNumbers(seed);
  const door = (first) => first + Math.floor(random() * Math.min(31, size - first));
  for (let line = 31; line < size - 1; line += 32) {
    for (let along = 0; along < size; along++) maze.walls[line * size + along] = maze.walls[along * size + line] = 1;
    for (let first = 0; first < size; first += 32) {
      maze.walls[line * size + door(first)] = maze.walls[door(first) * size + line] = 0;
    }
  }
  return maze;
}

/** One way between any two cells, dug depth first. The goal is the last even cell, since odd lines hold the walls. */
export function perfectMaze(size, seed = 1) {
  const maze = openMaze(size);
  const random = randomNumbers(seed);
  const walls = maze.walls.fill(1);
  const stack = [0];
  walls[0] = 0;
  while (stack.length > 0) {
    const at = stack.at(-1);
    const x = at % size;
    const steps = [x >= 2 && -1, x + 2 < size && 1, -size, size].filter((step) => step && walls[at + 2 * step] === 1);
    if (steps.length === 0) {
      stack.pop();
      continue;
    }
    const step = steps[Math.floor(random() * steps.length)];
    walls[at + step] = walls[at + 2 * step] = 0;
    stack.push(at + 2 * step);
  }
  const last = (size - 1) & ~1;
  return { ...maze, to: { x: last, y: last } };
}

export const MAZES = {
  open: openMaze,
  "1% walls": (size, seed) => randomMaze(size, 0.01, seed),
  "10% walls": (size, seed) => randomMaze(size, 0.1, seed),
  "30% walls": (size, seed) => randomMaze(size, 0.3, seed),
  rooms: roomsMaze,
  perfect: perfectMaze,
};

/** The maze as input for Typical90 043, which the C++ baselines read too. */
export function contestInput({ width, height, walls, from, to }) {
  const lines = [`${height} ${width}`, `${from.y + 1} ${from.x + 1}`, `${to.y + 1} ${to.x + 1}`];
  for (let y = 0; y < height; y++) {
    lines.push(Array.from(walls.subarray(y * width, (y + 1) * width), (wall) => (wall ? "#" : ".")).join(""));
  }
  return `${lines.join("\n")}\n`;
}
