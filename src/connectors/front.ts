/**
 * The runs that have been followed along one track in one direction, less those that another makes needless.
 * Places count in that direction. A run's worth is its cost less its place, which stays the same as it goes on.
 * So as the places rise, the worths fall.
 */
export class Front {
  readonly #places: number[] = [];
  readonly #worths: number[] = [];

  /** Whether a run from this place or behind it gets here for no more than `cost`. */
  beats(place: number, cost: number): boolean {
    const next = this.#firstPast(place);
    return next > 0 && this.#worths[next - 1] <= cost - place;
  }

  /** Adds a run that isn't beaten, and gives the place ahead at which a better one takes over. */
  add(place: number, cost: number): number {
    const places = this.#places;
    const worths = this.#worths;
    const first = this.#firstPast(place);
    let end = first;
    while (end < places.length && worths[end] > cost - place) end++;
    const handover = end < places.length ? places[end] : Infinity;
    places.splice(first, end - first, place);
    worths.splice(first, end - first, cost - place);
    return handover;
  }

  #firstPast(place: number): number {
    let low = 0;
    for (let high = this.#places.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (this.#places[middle] > place) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}
