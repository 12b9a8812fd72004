const at = (x, y) => ({ x, y });
const layer = (name, data) => ({ type: "tilelayer", name, width: 3, height: 1, data });
const node = (id, x, y) => ({ id, type: "text", text: id, x, y, width: 100, height: 60 });
const edges = [{ id: "e", fromNode: "a", fromSide: "right", toNode: "b", toSide: "left" }];
const canvas = (nodes, links = edges) => JSON.stringify({ nodes, edges: links });
const scenarios = (...rows) =>
  `version 1\n${rows.map((row) => `0 arena.map 3 2 ${row}\n`.replaceAll(" ", "\t")).join("")}`;

/** What lies in the folder where the programs and the commands run. */
export const FILES = {
  "corridor.txt": "S.#\n#.#\n#.G\n",
  "hall.txt": "S...\n....\n...G\n",
  "level.csv": "0,2,0\n54,60,0\n",
  "floor.yaml": "image: floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\nfree_thresh: 0.2\n",
  "floor.pgm": "P2 3 1 255 254 254 254\n",
  "town.tmj": JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    width: 3,
    height: 1,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, name: "land" }],
    layers: [layer("ground", [1, 1, 0]), layer("collision", [0, 1, 0])],
  }),
  "arena.map": "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n",
  "arena.scen": scenarios("0 0 2 1 2.41421356", "0 0 2 0 2"),
  "plan.canvas": canvas([node("a", 0, 0), node("b", 300, 200)]),
};

const way = [at(0, 0), at(1, 0), at(1, 1), at(1, 2), at(2, 2)];
const waypoints = [at(0, 0), at(1, 0), at(1, 2), at(2, 2)];
const level = (open) => ({ format: "matrix", width: 3, height: 2, open });
const blocked = canvas([node("a", 0, 0), node("b", 400, 0), node("c", 200, 0)]);
const doubled = canvas([node("a", 0, 0), node("b", 300, 0)], [...edges, { ...edges[0], id: "f" }]);
const levelAt = (y) => ({ points: [at(100, y), at(300, y)] });

/** A command line, the JSON that it prints, and where they matter its standard input and its exit status. */
export const ANSWERS = [
  [
    "route corridor.txt --json",
    { cost: 4, distance: 4, turns: 2, moves: 4, reached: true, waypoints, cells: way, stops: way },
  ],
  ["route - --json", null, { input: "S#G", status: 1 }],
  ["route corridor.txt --piece rook --minimize moves --json", { moves: 3, cells: way, stops: waypoints }],
  ["route corridor.txt --from 0,0 --from 1,0 --to 2,2 --to 1,2 --json", { waypoints: [at(1, 0), at(1, 2)] }],
  ["route corridor.txt --turn-cost 3 --heading north --arrive south --json", { cost: 16, turns: 4 }],
  ["route corridor.txt --turn-cost 45=1,90=3,180=Infinity --json", { cost: 10 }],
  ["route corridor.txt --max-cost 3 --json", null, { status: 1 }],
  ["route corridor.txt --max-turns 1 --json", null, { status: 1 }],
  ["route corridor.txt --max-moves 3 --nearest --json", { reached: false, cost: 3 }],
  ["route corridor.txt --to 2,0 --open-ends goal --json", { cost: 2 }],
  ["route corridor.txt --from 2,0 --open-ends start --json", { cost: 4 }],
  ["route corridor.txt --from 2,0 --to 0,2 --open-ends both --json", { cost: 4 }],
  ["route corridor.txt --min-run 2 --json", null, { status: 1 }],
  ["route corridor.txt --max-run 2 --json", { cost: 4 }],
  ["route hall.txt --diagonal 1.5 --json", { distance: 4 }],
  ["route hall.txt --layout odd-r --json", { distance: 4 }],
  ["route hall.txt --smooth --json", { smoothed: [at(0, 0), at(3, 2)] }],
  ["route hall.txt --radius 0.5 --from 1,1 --to 2,1 --json", { cost: 1 }],
  ["route hall.txt --radius 0.5 --from 1,1 --json", null, { status: 1 }],
  ["route - --values-as-costs --walls 0 --json", { cost: 6 }, { input: "S,5,G\n0,0,0\n" }],
  ["flow corridor.txt --json", [4, 3, 2, 1, 0].map((value, i) => ({ ...way[i], value, next: way[i + 1] ?? null }))],
  ["flow corridor.txt --max-run 2 --json", way.map((cell, i) => ({ ...cell, next: way[i + 1] ?? null }))],
  [
    "flow corridor.txt --from 0,0 --heading north --turn-cost 1 --goal-costs 5 --json",
    { value: 12, cost: 7, waypoints },
  ],
  ["flow corridor.txt --to 2,0 --open-ends goal --from 0,0 --json", { value: 2 }],
  ["route hall.txt --minimize turns,cost --json", { turns: 1, cost: 5 }],
  ["route hall.txt --avoid 1,0 --avoid 0,1 --json", null, { status: 1 }],
  ["route hall.txt --size 2 --to 2,1 --json", { cost: 3 }],
  ["route hall.txt --piece NR3 --to 2,1 --minimize moves --json", { moves: 1 }],
  [
    'route hall.txt --piece {"moves":[{"dx":1,"dy":0,"range":"Infinity"}],"symmetric":false} --to 3,0 --json',
    { moves: 1 },
  ],
  ["route level.csv --walls 4,54-83 --costs 2=5,10-19=0.5 --from 0,0 --to 2,1 --json", { cost: 7, distance: 3 }],
  ["route - --walls #T --costs ~=3 --json", { cost: 4 }, { input: "S~G\n#T#" }],
  [
    "route floor.yaml --world --from 0.1,0.1 --to 1.4,0.1 --json",
    { distance: 2, waypoints: [at(0.25, 0.25), at(1.25, 0.25)], cells: [at(0, 0), at(1, 0), at(2, 0)] },
  ],
  ["reach corridor.txt --json", way.map((cell, value) => ({ ...cell, value }))],
  ["reach corridor.txt --piece rook --minimize moves --max-moves 2 --json", [0, 1, 2, 2].map((value) => ({ value }))],
  [
    "reach corridor.txt --heading south --turn-cost 1 --max-cost 4 --max-turns 2 --json",
    [0, 2, 4].map((value) => ({ value })),
  ],
  ["reach hall.txt --size 2 --avoid 2,0 --avoid 2,2 --json", [at(0, 0), at(0, 1)]],
  [
    "reach corridor.txt --from 2,0 --open-ends start --max-cost 1 --json",
    [
      { ...at(1, 0), value: 1 },
      { ...at(2, 0), value: 0 },
    ],
  ],
  ["reach floor.yaml --world --from 0.1,0.1 --max-cost 0 --json", [{ ...at(0.25, 0.25), value: 0 }]],
  ["info corridor.txt --json", { format: "text", width: 3, height: 3, open: 5 }],
  ["info level.csv --format matrix --open 0 --open 2 --no-header --json", level(4)],
  ["info - --header --walls 1 --json", level(5), { input: "a,b,c\n0,1,0\n0,0,0\n" }],
  ["info arena.map --json", { format: "movingai", open: 5 }],
  ["info floor.pgm --json", { format: "pgm", open: 3 }],
  ["info - --unknown open --json", { open: 2 }, { input: "P2 2 1 255 254 205\n" }],
  ["info floor.yaml --json", { format: "ros", open: 3 }],
  ["info town.tmj --empty open --json", { format: "tiled", open: 2 }],
  ["info town.tmj --empty wall --json", { open: 1 }],
  ["info town.tmj --walls-layer ground --json", { open: 1 }],
  [
    "moves --piece 4-way --from 0,0 --to -100000000000000000000,0 --json",
    { moves: "100000000000000000000", legs: [{ dx: "-1", dy: "0", times: "100000000000000000000" }] },
  ],
  ["moves --piece bishop --from 0,0 --to 1,0 --json", null, { status: 1 }],
  ["scenarios arena.scen --json", { total: 2, matched: 1, skipped: 1 }],
  ["scenarios arena.scen --prepare --json", { total: 2, matched: 1, skipped: 1 }],
  ["scenarios arena.scen --map arena.map --format movingai --open .@ --json", { total: 2, matched: 2, skipped: 0 }],
  [
    "scenarios - --map arena.map --json",
    { total: 1, matched: 0, skipped: 0 },
    { input: scenarios("0 0 1 0 9"), status: 1 },
  ],
  [
    "connect plan.canvas --json",
    [{ id: "e", points: [at(100, 30), at(200, 30), at(200, 230), at(300, 230)], distance: 400, turns: 2 }],
  ],
  ["connect - --margin 20 --turn-cost 100 --json", [{ distance: 400, turns: 4 }], { input: blocked }],
  ["connect - --spacing 0 --json", [levelAt(30), levelAt(30)], { input: doubled }],
  [
    "connect - --json",
    [{ id: "e", points: null, distance: null, turns: null }],
    { input: canvas([node("a", 0, 0), node("b", 400, 0), node("c", 100, 0)]), status: 1 },
  ],
  ["connect - --trunk from --straighten 2 --json", [levelAt(30), levelAt(30)], { input: doubled }],
  [
    "connect - --fallback --json",
    [{ id: "e", blocked: true }],
    { input: canvas([node("a", 0, 0), node("b", 400, 0), node("c", 100, 0)]) },
  ],
  ["judge typical90-043", 2, { input: "3 3\n1 1\n3 3\n..#\n#.#\n#..\n" }],
  ["judge typical90-043", -1, { input: "1 3\n1 1\n1 3\n.#.\n", status: 1 }],
  ["judge abc184-c", 2, { input: "1 1\n5 6\n" }],
];

/** A command line, and the flags with which it saves a picture. */
export const PICTURES = [
  ["route corridor.txt", ["svg", "png"]],
  ["reach corridor.txt", ["svg", "png"]],
  ["info corridor.txt", ["svg", "png"]],
  ["moves --piece knight --from 0,0 --to 7,7", ["svg", "png"]],
  ["flow corridor.txt", ["svg", "png"]],
  ["connect plan.canvas", ["svg", "png"]],
];

export const REFUSED = [
  "route missing.txt",
  "route corridor.txt --to 2,0",
  "reach corridor.txt --from 9,9",
  "route hall.txt --layout odd-r --smooth",
  "flow corridor.txt --from 2,0",
  "judge abc184-c",
];

const map = "format walls open costs header no-header walls-layer empty level unknown values-as-costs json";
const search = `${map} svg png world from piece minimize turn-cost heading max-cost max-turns max-moves min-run max-run size radius diagonal layout avoid open-ends`;
export const FLAGS = {
  route: `${search} to arrive nearest smooth`,
  flow: `${search} to arrive goal-costs`,
  reach: search,
  info: `${map} svg png layout`,
  scenarios: `${map} map prepare`,
  moves: "piece from to json svg png",
  connect: "margin turn-cost spacing straighten trunk fallback json svg png",
  play: "port",
};
