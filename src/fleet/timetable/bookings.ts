import { allocate, withinMemory } from "../../model/limits.js";
import type { Graph } from "../rules/graph.js";
import type { TickRules } from "../rules/tick.js";
import { Enclosure } from "./enclosure.js";
import { movesTo, OpenDistance } from "./heuristics.js";
import { ANY_ARRIVAL, IntervalSearch, type Journey } from "./interval-search.js";
import type { Path } from "./path.js";
import { Reservations } from "./reservations.js";

/** A table of distances takes about as long as one expansion for this many cells. */
const CELLS_PER_EXPANSION = 8;
/** A larger grid gets no table, which with its queue takes 6 bytes a cell. */
const MOST_TABLED_CELLS = 2 ** 26;
/** Scratch space larger than this is released after its search. */
const MOST_KEPT_BYTES = 2 ** 23;

const IDENTITY: unique symbol = Symbol("identity");

/**
 * What a booked object and every proxy of it share, and no copy does: a function that it holds unseen. A frozen object
 * can hold none, but UI frameworks leave those bare.
 */
function identityOf(booked: object): object {
  return Object.hasOwn(Object(booked), IDENTITY) ? Reflect.get(booked, IDENTITY) : booked;
}

/** A booking or a closure as the reservations take it. */
interface Claim {
  readonly path: Path;
  readonly until: number;
}

/** The state of a timetable. */
export class Bookings {
  readonly rules: TickRules;
  private readonly reservations: Reservations;
  private readonly claims = new WeakMap<object, Claim & { readonly owner: number }>();
  private readonly freeOwners: number[] = [];
  private owners: number = 0;
  private search: IntervalSearch | null = null;

  constructor(rules: TickRules) {
    this.rules = rules;
    this.reservations = new Reservations(rules.terrain.open.length);
  }

  has(booked: object): boolean {
    return this.claims.has(identityOf(booked));
  }

  add(booked: object, { path, until }: Claim): void {
    if (!Object.hasOwn(booked, IDENTITY)) Reflect.defineProperty(booked, IDENTITY, { value: () => {} });
    const owner = this.freeOwners.pop() ?? this.owners++;
    withinMemory(() => this.reservations.add(owner, path, until));
    this.claims.set(identityOf(booked), { path, until, owner });
  }

  /** Returns whether it was booked. */
  remove(booked: object): boolean {
    const key = identityOf(booked);
    const claim = this.claims.get(key);
    if (claim === undefined) return false;
    this.reservations.remove(claim.owner, claim.path);
    this.freeOwners.push(claim.owner);
    return this.claims.delete(key);
  }

  /** Searches by the distance on an open grid, until that has taken as long as a table of true distances would. */
  findPath(graph: Graph, journey: Journey): Path | null {
    if (graph.open[journey.to] === 0) return null;
    const search = this.search ?? new IntervalSearch(graph, this.reservations);
    this.search = null;
    search.use(graph);
    const limit = graph.cells > MOST_TABLED_CELLS ? Infinity : search.expansions + graph.cells / CELLS_PER_EXPANSION;
    const enclosure = new Enclosure(graph, journey.from, journey.to);
    const shouldStop = (): boolean => enclosure.advance() || search.expansions > limit;
    let path = search.find(journey, new OpenDistance(graph, journey.to), ANY_ARRIVAL, shouldStop);
    if (search.wasStopped && !enclosure.isProved) {
      const table = movesTo(graph, journey.to, allocate(Int32Array, graph.cells));
      path = search.find(journey, table, ANY_ARRIVAL, () => false);
    }
    if (search.bytes <= MOST_KEPT_BYTES) this.search = search;
    return path;
  }
}
