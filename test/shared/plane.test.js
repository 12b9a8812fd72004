import { expect, test } from "vitest";
import { definePiece, planeRoute } from "../../src/index.ts";
import { walkPlane } from "../support/plane-oracle.js";
import { readData } from "../support/shared-data.js";

test.each(JSON.parse(readData("puzzles.json")).plane)("plane puzzle %#: $source", ({ from, to, answer, ...puzzle }) => {
  const piece = definePiece(puzzle.piece);
  const route = planeRoute(from, to, { piece });
  expect(route?.moves ?? null).toBe(answer === null ? null : BigInt(answer));
  if (route) walkPlane(piece.moves, from, to, route);
});
