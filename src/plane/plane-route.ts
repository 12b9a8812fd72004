import { TurnwiseError } from "../model/error.js";
import { checkKeys, readName } from "../model/names.js";
import { checkIsPoint } from "../model/point.js";
import { quote } from "../model/quote.js";

/** A cell of the unbounded board. Each coordinate is a safe integer or a bigint. */
export interface PlanePoint {
  readonly x: number | bigint;
  readonly y: number | bigint;
}

/** Equal moves in a row: (dx, dy) is the shift of one whole move. */
export interface Leg {
  readonly dx: bigint;
  readonly dy: bigint;
  readonly times: bigint;
}

/** The fewest moves between two cells of the unbounded board. The legs may be made in any order. */
export interface PlaneRoute {
  readonly moves: bigint;
  readonly legs: readonly Leg[];
}

/** What moves on the unbounded board. */
export interface PlaneOptions {
  /** The piece that moves. */
  readonly piece: "super-ryuma";
}

/**
 * The fewest moves on a board with no walls and no edge, in constant time.
 * @throws `BAD_POINT`, `BAD_OPTION`, `BAD_PIECE`.
 */
export function planeRoute(from: PlanePoint, to: PlanePoint, options: PlaneOptions): PlaneRoute | null {
  checkKeys(options, ["piece"], "the options");
  readName(options.piece, ["super-ryuma"], "`piece`", "BAD_PIECE");
  const [fromX, fromY] = readPlanePoint(from, "The start");
  const [toX, toY] = readPlanePoint(to, "The goal");
  const legs = ryumaMoves(toX - fromX, toY - fromY).map(([dx, dy]) => ({ dx, dy, times: 1n }));
  return { moves: BigInt(legs.length), legs };
}

/** A route with a leap can make it first, so try no leap and each leap, and finish in the fewest moves. */
function ryumaMoves(x: bigint, y: bigint): bigint[][] {
  const size = (value: bigint): bigint => (value < 0n ? -value : value);
  const routes: bigint[][][] = [];
  for (let dx = -3n; dx <= 3n; dx++) {
    for (let dy = size(dx) - 3n; dy <= 3n - size(dx); dy++) {
      const [u, v] = [x - dx, y - dy];
      const [rising, falling] = [(u + v) / 2n, (u - v) / 2n];
      if (size(u) + size(v) <= 3n)
        routes.push([
          [dx, dy],
          [u, v],
        ]);
      else if ((u + v) % 2n === 0n)
        routes.push([
          [dx, dy],
          [rising, rising],
          [falling, -falling],
        ]);
    }
  }
  return routes.map((moves) => moves.filter(([dx, dy]) => dx || dy)).reduce((a, b) => (b.length < a.length ? b : a));
}

function readPlanePoint(point: PlanePoint, role: string): bigint[] {
  checkIsPoint(point, role);
  return [point.x, point.y].map((value) => {
    if (typeof value === "bigint" || Number.isSafeInteger(value)) return BigInt(value);
    const advice = "Use a whole number up to 2^53 - 1, or a bigint such as 10n ** 18n.";
    throw new TurnwiseError(
      "BAD_POINT",
      `${role} has the coordinate ${quote(value)}, which is no safe integer. ${advice}`,
    );
  });
}
