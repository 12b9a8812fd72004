import assert from "node:assert/strict";
import { definePiece, planeRoute } from "../../dist/index.js";
import { knightMoves, walkPlane } from "../../test/support/plane-oracle.js";
import { atMost, digits, here, milliseconds, race, runNode, table } from "../measure.js";

const ORIGIN = { x: 0n, y: 0n };
const range = (least, most, stride = 1) =>
  Array.from({ length: (most - least) / stride + 1 }, (_, i) => least + i * stride);
const leap = (dx, dy) => ({ dx, dy });
const slide = (dx, dy) => ({ dx, dy, range: Infinity });
const block = (xs, ys) => xs.flatMap((dx) => ys.map((dy) => leap(dx, dy))).filter(({ dx, dy }) => dx || dy);

function checkedMoves(piece, to) {
  const route = planeRoute(ORIGIN, to, { piece });
  if (route !== null) walkPlane(piece.moves, ORIGIN, to, route);
  return route?.moves ?? null;
}

/** Microseconds a call, over goals in every direction at about this distance. */
function timer(name, distance) {
  const piece = definePiece(name);
  const goals = range(0, 1999).map((i) => {
    const [x, y] = [Math.cos(i), Math.sin(i)].map((part) => (BigInt(Math.round(part * 1000)) * distance) / 1000n);
    return { x: x + BigInt(i % 7), y: y + BigInt(i % 5) };
  });
  for (const to of goals) {
    const moves = checkedMoves(piece, to);
    if (name === "knight") assert.equal(moves, knightMoves(to.x, to.y));
  }
  return () => (1000 * milliseconds(() => goals.map((to) => planeRoute(ORIGIN, to, { piece })))) / goals.length;
}

const speeds = ["knight", "king", "queen", "super-ryuma", "NN"].map((name) => {
  return [name, ...race(10, timer(name, 10n ** 3n), timer(name, 10n ** 18n))];
});
table(
  "planeRoute, microseconds a call",
  ["piece", "10³ away", "10¹⁸ away"],
  speeds.map(([name, near, far]) => [name, digits(near), digits(far)]),
);
atMost("A knight at 10¹⁸ against 10³", speeds[0][2] / speeds[0][1], 3);

// The 96 even slides in a queen's and a knight's directions, none a multiple of another.
const evenSlides = definePiece("KN").moves.flatMap(({ dx, dy }) => {
  const most = 32 / Math.max(Math.abs(dx), Math.abs(dy));
  return range(most / 2 + 2, most, 2).map((factor) => slide(dx * factor, dy * factor));
});
const oddSlides = [slide(15, 30), slide(30, 15)];
const evenLeaps = block(range(-30, 30, 2), range(-30, 28, 2)).slice(0, 900);
const nearlyStraight = [leap(32, -31), leap(30, 32), leap(31, 0)];
const FAR = 210_210n * 10n ** 15n;

// The slowest of each kind that construction and random hill climbing have found.
const HARD = [
  ["a (32, 31) leaper, to the next cell", definePiece({ moves: [leap(32, 31)] }).moves, 1n, 0n],
  ["three leaps, to a gap deep in their cone", nearlyStraight, 58_838n, -1n],
  ["the same, with 975 leaps back", [...nearlyStraight, ...block(range(-15, -1), range(-32, 32))], 58_838n, -1n],
  ["five long leaps", [leap(31, -15), leap(32, -30), leap(30, 29), leap(-26, -31), leap(-31, -28)], 7205n, 6880n],
  ["98 slides", [...evenSlides, ...oddSlides], 7n - FAR, 11n - 3n * FAR],
  [
    "100 slides and 900 leaps",
    [...evenSlides, ...oddSlides, slide(-15, 30), slide(-30, 15), ...evenLeaps],
    -43n,
    -125n,
  ],
];

const hard = HARD.map(([name, moves, x, y]) => {
  // A process of its own makes this a true first call, with cold code and no tables.
  const script = `
    import { readFileSync } from "node:fs";
    import { planeRoute } from ${JSON.stringify(import.meta.resolve("../../dist/index.js"))};
    const moves = JSON.parse(readFileSync(0, "utf8"), (_, value) => value ?? Infinity);
    const began = performance.now();
    const route = planeRoute({ x: 0, y: 0 }, { x: ${x}n, y: ${y}n }, { piece: { moves, symmetric: false } });
    console.log(String(route?.moves ?? null), performance.now() - began, process.resourceUsage().maxRSS / 1024);`;
  const [answer, ms, mebibytes] = runNode(["--input-type=module", "-e", script], JSON.stringify(moves)).out.split(" ");
  // The mirror image has the same answer, and the search comes to it by other choices.
  const mirrored = definePiece({ moves: moves.map((move) => ({ ...move, dy: -move.dy })), symmetric: false });
  assert.equal(answer, String(checkedMoves(mirrored, { x, y: -y })));
  return [name, answer === "null" ? "no route" : answer, digits(Number(ms)), digits(Number(mebibytes))];
});
table("planeRoute, the slowest pieces found", ["piece", "moves", "first call, ms", "whole process, MiB"], hard);

const judge = () => runNode([here("../dist/cli/main.cjs"), "judge", "abc184-c"], "2 3\n998244353 998244853\n");
assert.equal(judge().out, "3\n");
const [bare, ours] = race(
  10,
  () => runNode(["-e", "0"]).ms,
  () => judge().ms,
);
atMost("judge abc184-c against node -e 0", ours / bare, 3);
