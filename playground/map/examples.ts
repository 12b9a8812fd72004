import { type Ground, groundFrom, type Kind, OPEN, WALL } from "./ground.js";
import { DEFAULTS, type MapState } from "./state.js";

const LEGEND: Readonly<Record<string, Kind>> = { ".": OPEN, "#": WALL, "~": { cost: 5 }, "=": { cost: 0.5 } };

const TOWN = `
......####.........~~~~~.......#......
......####..###...~~~~~~~..###.#......
..##........###....~~~~....###........
..##........###............###...###..
..##..~~~........................###..
.....~~~~~~...=============...##......
....~~~~~~~...=.....####......##......
##...~~~~~....=.##..####..........~~~~
##.....~~..##.=.##........###...~~~~~~
...###.....##.=.....~~~...###....~~~~~
...###........=....~~~~~..###......~~~
...###..=======...~~~~~~~.............
........=..........~~~~~~...####..##..
.......#=###..###....~~~....####..##..
####...#=###..###...........####......
####....=.....###..####...............
........=..........####..###...####...
.....##....~~~~....####..###...####...
.....##..~~~~~~~~........###..........
.....##...~~~~~~......................`;

export const EXAMPLES = {
  Town: town,
  Maze: () => maze(51, 29, 0.08),
  "Knight in a wood": wood,
  "Huge maze, 2001 × 2001": () => maze(2001, 2001, 0.01),
  "Empty, 36 × 20": () => empty(36, 20),
  "Empty, 200 × 120": () => empty(200, 120),
} as const;

export type ExampleName = keyof typeof EXAMPLES;

export function makeExample(name: ExampleName): MapState {
  return EXAMPLES[name]();
}

function across(ground: Ground): MapState {
  return { ...DEFAULTS, ground, starts: [{ x: 1, y: ground.height - 2 }], goals: [{ x: ground.width - 2, y: 1 }] };
}

function town(): MapState {
  const rows = TOWN.trim().split("\n");
  return { ...across(groundFrom(rows[0].length, rows.length, (x, y) => LEGEND[rows[y][x]])), turnCost: 1 };
}

function empty(width: number, height: number): MapState {
  return across(groundFrom(width, height, () => OPEN));
}

function wood(): MapState {
  const random = seeded();
  const isEnd = (x: number, y: number): boolean => (x === 1 && y === 18) || (x === 34 && y === 1);
  const ground = groundFrom(36, 20, (x, y) => (random() < 0.3 && !isEnd(x, y) ? WALL : OPEN));
  return { ...across(ground), view: "reach", piece: "knight", minimize: "moves" };
}

/** Digs depth first between the cells at odd places, then opens a share of the walls that are left between them. */
function maze(width: number, height: number, loops: number): MapState {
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
  const ground = groundFrom(width, height, (x, y) =>
    isDug[y * width + x] || (isBetween(x, y) && random() < loops) ? OPEN : WALL,
  );
  return { ...across(ground), minimize: "turns" };
}

/** Lehmer's generator, so that an example is always the same. */
function seeded(): () => number {
  let state = 20_240_229;
  return () => {
    state = (state * 48_271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}
