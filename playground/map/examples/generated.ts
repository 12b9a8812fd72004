import { type Ground, groundFrom, OPEN, WALL } from "../ground.js";

/** Scattered trees, with a clearing in two corners. */
export function wood(): Ground {
  const random = seeded();
  const isEnd = (x: number, y: number): boolean => (x === 1 && y === 18) || (x === 34 && y === 1);
  return groundFrom(36, 20, (x, y) => (random() < 0.3 && !isEnd(x, y) ? WALL : OPEN));
}

/** A hall of 12 × 7 metres at 0.1 to a cell. Its racks leave gaps that a point can take and a robot can't. */
export function warehouse(): Ground {
  const blocks = [
    [22, 0, 6, 26],
    [22, 30, 6, 24],
    [46, 16, 6, 25],
    [46, 45, 6, 25],
    [70, 0, 6, 20],
    [70, 24, 6, 28],
    [92, 18, 16, 6],
    [92, 42, 6, 16],
  ];
  const isRack = (x: number, y: number): boolean =>
    blocks.some(([left, top, width, height]) => x >= left && y >= top && x < left + width && y < top + height);
  return groundFrom(120, 70, (x, y) => (isRack(x, y) ? WALL : OPEN));
}

/** Rows of racks with aisles one cell wide, and room at each side. */
export function racks(): Ground {
  return groundFrom(39, 19, (x, y) => (y % 3 > 0 && x > 4 && x < 34 && x % 6 !== 4 ? WALL : OPEN));
}

/** Digs depth first between the cells at odd places, then opens a share of the walls that are left between them. */
export function maze(width: number, height: number, loops: number): Ground {
  const random = seeded();
  const isDug = new Uint8Array(width * height);
  const trail = [width + 1];
  isDug[width + 1] = 1;
  while (trail.length > 0) {
    const cell = trail[trail.length - 1];
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const steps = [x > 1 && -1, x < width - 2 && 1, y > 1 && -width, y < height - 2 && width];
    const fresh = steps.filter((step): step is number => step !== false && !isDug[cell + 2 * step]);
    if (fresh.length === 0) trail.pop();
    else {
      const step = fresh[Math.floor(random() * fresh.length)];
      isDug[cell + step] = isDug[cell + 2 * step] = 1;
      trail.push(cell + 2 * step);
    }
  }
  const isBetween = (x: number, y: number): boolean => (x + y) % 2 === 1 && x % (width - 1) > 0 && y % (height - 1) > 0;
  return groundFrom(width, height, (x, y) =>
    isDug[y * width + x] || (isBetween(x, y) && random() < loops) ? OPEN : WALL,
  );
}

/** Lehmer's generator, so that an example is always the same. */
function seeded(): () => number {
  let state = 20_240_229;
  return () => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}
