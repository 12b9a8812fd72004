/**
 * The state of a public object that may lie behind a UI framework's deep proxy, such as Vue's `reactive`.
 * A private field would throw there. A plain one would be wrapped in turn, so a search would crawl, and its scratch
 * work would count as edits. No proxy looks inside a closure, so a framework sees only that `open` is read or replaced.
 */
export class Hidden<State> {
  open: () => State;

  constructor(state: State) {
    this.open = () => state;
  }

  /** Tells a framework that whatever was derived from the state is stale. */
  noteEdit(): void {
    const state = this.open();
    this.open = () => state;
  }
}

/** Gives an object a state that no listing, copy or log of it shows. A proxy may wrap only a writable property. */
export function hide(owner: object, key: symbol, state: unknown): void {
  Object.defineProperty(owner, key, { value: new Hidden(state), writable: true });
}
