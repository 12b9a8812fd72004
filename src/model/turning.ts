import { DIRECTIONS, type Vector } from "./direction.js";
import { TurnwiseError } from "./error.js";
import type { Lattice } from "./layout.js";
import type { Movement } from "./movement.js";
import { quote } from "./quote.js";

/** In place of a direction: the piece may face any way, at no price. */
export const FREE: number = -1;
/** As a heading: it is given after the search, so the turn out of each compass direction must have a price. */
export const LATER: number = -2;

export const MAX_PRICE = 1e100;

/** What each turn costs, and how the piece faces at the two ends. Directions are those of a `Movement`. */
export class Turning {
  readonly heading: number;
  readonly arrive: number;
  /** The least and the greatest price among the turns that can occur. */
  readonly least: number;
  readonly most: number;
  /** The greatest price of a turn that isn't forbidden, or 0. */
  readonly mostAllowed: number;
  /** The directions that can occur, where prices differ. */
  readonly inPlay: readonly number[] = [];
  private readonly prices: Float64Array | null = null;
  private readonly count: number;

  /** Calls a `turnCost` function here, once for each angle, so that no user code runs during a search. */
  constructor(movement: Movement, turnCost: number | ((degrees: number) => number), heading: number, arrive: number) {
    const { hops, directions, lattice } = movement;
    this.heading = Math.max(FREE, heading);
    this.arrive = arrive;
    this.count = directions.length;
    this.least = this.most = typeof turnCost === "function" ? 0 : checkPrice(turnCost);
    this.mostAllowed = this.most < Infinity ? this.most : 0;
    if (typeof turnCost !== "function") return;

    const headings = heading === LATER ? lattice.directions.map((name) => DIRECTIONS.indexOf(name)) : [heading];
    this.inPlay = [...new Set([...hops.map(({ direction }) => direction), ...headings, arrive])].filter(
      (d) => d !== FREE,
    );
    this.prices = new Float64Array(this.count * this.count);
    const byDegrees = new Map<number, number>();
    for (const from of this.inPlay) {
      for (const to of this.inPlay) {
        if (from === to) continue;
        const degrees = lattice.isSquare
          ? degreesBetween(directions[from], directions[to])
          : degreesOnHexagons(lattice, from, to);
        const price = byDegrees.get(degrees) ?? checkPrice(turnCost(degrees), degrees);
        this.least = byDegrees.size === 0 ? price : Math.min(this.least, price);
        this.most = Math.max(this.most, price);
        if (price < Infinity) this.mostAllowed = Math.max(this.mostAllowed, price);
        this.prices[from * this.count + to] = price;
        byDegrees.set(degrees, price);
      }
    }
  }

  withoutArrival(): Turning {
    return this.with({ arrive: FREE });
  }

  /** For a turning made with `LATER`. */
  withHeading(heading: number): Turning {
    return this.with({ heading });
  }

  /** The same, with this much more for every turn. */
  withAddedPrice(added: number): Turning {
    return this.with({
      least: this.least + added,
      most: this.most + added,
      mostAllowed: this.mostAllowed + added,
      prices: this.prices?.map((price) => price + added) ?? null,
    });
  }

  private with(changes: object): Turning {
    return Object.assign(Object.create(Turning.prototype), this, changes);
  }

  price(from: number, to: number): number {
    if (!isTurn(from, to)) return 0;
    return this.prices === null ? this.most : this.prices[from * this.count + to];
  }
}

/** To or from `FREE`, which is negative, there is no turn. */
export function isTurn(from: number, to: number): boolean {
  return from !== to && (from | to) >= 0;
}

function degreesBetween(a: Vector, b: Vector): number {
  const cross = Math.abs(a.dx * b.dy - a.dy * b.dx);
  const dot = a.dx * b.dx + a.dy * b.dy;
  const degrees = (Math.atan2(cross, dot) * 180) / Math.PI;
  return dot === 0 || cross === Math.abs(dot) || (cross === 0 && dot < 0) ? Math.round(degrees) : degrees;
}

function degreesOnHexagons({ directions }: Lattice, from: number, to: number): number {
  const apart = Math.abs(directions.indexOf(DIRECTIONS[from]) - directions.indexOf(DIRECTIONS[to]));
  return 60 * Math.min(apart, 6 - apart);
}

function checkPrice(price: unknown, degrees?: number): number {
  if (typeof price === "number" && price >= 0 && (price <= MAX_PRICE || price === Infinity)) return price;
  const what = degrees === undefined ? `can't be ${quote(price)}` : `gave ${quote(price)} for ${degrees} degrees`;
  throw new TurnwiseError(
    typeof price === "number" && price > 0 ? "TOO_LARGE" : "BAD_OPTION",
    `\`turnCost\` ${what}. A price is a number from 0 to 1e100, or Infinity to forbid the turn.`,
  );
}
