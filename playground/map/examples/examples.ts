import { scatter, unitsBoundFor } from "../fleet/units.js";
import { type Ground, groundFrom, type Link, OPEN, painted } from "../ground.js";
import { DEFAULTS, type MapState } from "../state.js";
import { CAVE, CORRIDOR, drawn, FLOORS, HOUSE, ISLAND, PLANT, TOWN, WORKS } from "./drawn.js";
import { maze, racks, warehouse, wood } from "./generated.js";

interface Example {
  /** What it shows, and what to try. */
  readonly note?: string;
  make(): MapState;
}

const EXAMPLES = {
  Town: { make: () => ({ ...across(drawn(TOWN)), turnCost: 1 }) },
  Maze: {
    note: "Of the many ways through, this has the fewest turns. “Compare” draws the cheapest beside it.",
    make: () => ({ ...across(maze(51, 29, 0.08)), minimize: "turns" }),
  },
  "Knight in a wood": {
    note: "A knight leaps over trees, and the colours count its moves to each cell. Try another piece.",
    make: () => ({ ...across(wood()), view: "reach", piece: "knight", minimize: "moves" }),
  },
  "A crowd and two gates": {
    note: "One search gives every cell its way to the best gate, for any number of units. “Fleet” walks them there, and they queue.",
    make: crowd,
  },
  "A fleet in a warehouse": {
    note: "Robots go back and forth between the docks and the racks. Wall off an aisle, or tick “Slow turns”, and watch the arrivals.",
    make: robots,
  },
  "Two squads in a corridor": {
    note: "Each squad must get past the other, and no two units ever share a cell or swap. Pause, and step through it.",
    make: squads,
  },
  "A tour of the town": {
    note: "The best order for six calls, and home again. Add one with “± Goal”, or compare the order as placed.",
    make: () => ({
      ...across(drawn(TOWN)),
      goals: [
        [36, 1],
        [10, 7],
        [26, 14],
        [4, 1],
        [35, 18],
        [22, 4],
      ].map(([x, y]) => ({ x, y })),
      ...{ view: "tour", isRoundTrip: true, turnCost: 1 },
    }),
  },
  "A river, with tolls": {
    note: "The river flows east, so each step west in it pays a toll of 2. Drag each end to the other's place, and the route keeps to the water.",
    make: river,
  },
  "Island of hexagons": {
    note: "Hexagons have six directions, all of one length. Turns, costs and limits work as they do on squares.",
    make: () => ({
      ...across(drawn(ISLAND, "odd-r")),
      starts: [{ x: 2, y: 11 }],
      goals: [{ x: 20, y: 2 }],
      turnCost: 0.5,
    }),
  },
  "House of fences": {
    note: "A fence is a wall between two cells, and takes up neither. Close a door with the Fence tool.",
    make: () => ({ ...across(drawn(HOUSE)), turnCost: 0.5 }),
  },
  "Two floors, with links": {
    note: "Two floors lie side by side. The stairs, at the bottom, cost 3, and the lift 12. Drag the goal up until the lift pays.",
    make: floors,
  },
  "Tabletop diagonals": {
    note: "A figure with 7 points to spend, where a diagonal costs 1.5. Make that 1, as in a roguelike, and its range is a square.",
    make: () => ({
      ...across(drawn(CAVE)),
      ...{ starts: [{ x: 11, y: 7 }], goals: [{ x: 6, y: 10 }] },
      ...{ view: "reach", piece: "8-way", diagonal: 1.5, second: "turns", maxCost: 7 },
    }),
  },
  "Pipe with straight runs": {
    note: "This pipe needs 4 cells from one bend to the next. Clear “Shortest run”, and it kinks through the middle.",
    make: () => ({
      ...across(drawn(WORKS)),
      ...{ starts: [{ x: 1, y: 8 }], goals: [{ x: 24, y: 8 }] },
      ...{ second: "turns", sharpestTurn: 90, minRun: 4 },
    }),
  },
  "Smoothed route": {
    note: "The thin line is the route's steps. Smoothing cuts across them at any angle, but never at a higher cost.",
    make: () => ({
      ...across(drawn(PLANT)),
      ...{ starts: [{ x: 1, y: 1 }], goals: [{ x: 24, y: 6 }] },
      ...{ piece: "8-way", smooth: true },
    }),
  },
  "Robot in a warehouse": {
    note: "A round robot keeps out of the shaded margin. With a radius of 0, it would squeeze between the racks. The figures are in cells of 0.1 m.",
    make: () => ({
      ...across(warehouse()),
      ...{ starts: [{ x: 9, y: 24 }], goals: [{ x: 110, y: 34 }] },
      ...{ piece: "8-way", radius: 0.35, metresPerCell: 0.1, smooth: true },
    }),
  },
  "Huge maze, 2001 × 2001": {
    note: "The fewest turns across four million cells. Zoom in and wall off the route: it is found again as you paint.",
    make: () => ({ ...across(maze(2001, 2001, 0.01)), minimize: "turns" }),
  },
  "Empty, 36 × 20": { make: () => across(groundFrom(36, 20, () => OPEN)) },
  "Empty, 200 × 120": { make: () => across(groundFrom(200, 120, () => OPEN)) },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;

export const EXAMPLE_NAMES = Object.keys(EXAMPLES) as ExampleName[];

export function makeExample(name: ExampleName): MapState {
  return { ...EXAMPLES[name].make(), example: name };
}

export function noteOn(name: string | undefined): string | undefined {
  return Object.entries<Example>(EXAMPLES).find(([other]) => other === name)?.[1].note;
}

function across(ground: Ground): MapState {
  return { ...DEFAULTS, ground, starts: [{ x: 1, y: ground.height - 2 }], goals: [{ x: ground.width - 2, y: 1 }] };
}

function crowd(): MapState {
  const town = across(drawn(TOWN));
  const state: MapState = { ...town, view: "flow", piece: "8-way", goals: [...town.goals, { x: 35, y: 18 }] };
  return { ...state, units: unitsBoundFor(state, scatter(town.ground, 60)) };
}

/** Each robot has a dock at one side or the other, and a place in an aisle. */
function robots(): MapState {
  const ground = racks();
  const units = Array.from({ length: 76 }, (_, id) => {
    const [side, rank] = [id % 4, id >> 2];
    const goal = { x: 5 + ((id * 11) % 29), y: 3 * (id % 7) };
    return { id, x: side < 2 ? side : ground.width - 4 + side, y: rank, goal };
  });
  return { ...across(ground), view: "fleet", units, shuttles: true };
}

function squads(): MapState {
  const ground = drawn(CORRIDOR);
  const units = Array.from({ length: 20 }, (_, id) => {
    const [file, y] = [1 + (id % 2), 2 + (id >> 2)];
    const x = id % 4 < 2 ? file : ground.width - 1 - file;
    return { id, x, y, goal: { x: ground.width - 1 - x, y } };
  });
  return { ...across(ground), view: "fleet", units };
}

function river(): MapState {
  const water = Array.from({ length: 26 * 3 }, (_, i) => {
    const x = i % 26;
    return { x, y: 5 + Math.floor(i / 26) + Math.round(2 * Math.sin(x / 4)) };
  });
  const ground = painted(
    groundFrom(26, 13, () => OPEN),
    water,
    () => ({ cost: 0.5, tolls: [["west", 2]] }),
  );
  return { ...across(ground), starts: [{ x: 24, y: 5 }], goals: [{ x: 1, y: 6 }], turnCost: 0.25 };
}

function floors(): MapState {
  const between = (x: number, y: number, cost: number): Link[] => {
    const [below, above] = [
      { x, y },
      { x: x + 16, y },
    ];
    return [
      { from: below, to: above, cost },
      { from: above, to: below, cost },
    ];
  };
  const ground = { ...drawn(FLOORS), links: [...between(2, 11, 3), ...between(11, 1, 12)] };
  return { ...across(ground), starts: [{ x: 1, y: 6 }], goals: [{ x: 27, y: 11 }], turnCost: 0.5 };
}
