const PREFIX = "turnwise.";

/** Storage may be full or forbidden, and the page works without it. */
class Store {
  constructor(private readonly area: "sessionStorage" | "localStorage") {}

  get(key: string): string | undefined {
    return this.attempt((area) => area.getItem(PREFIX + key) ?? undefined);
  }

  /** Tells whether the value was stored. If not, the key keeps the value that it had. */
  set(key: string, value: string): boolean {
    const write = (area: Storage): true => {
      area.setItem(PREFIX + key, value);
      return true;
    };
    return this.attempt(write) ?? false;
  }

  remove(key: string): void {
    this.attempt((area) => area.removeItem(PREFIX + key));
  }

  keys(): string[] {
    const all = this.attempt(Object.keys) ?? [];
    return all.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  }

  private attempt<Result>(use: (area: Storage) => Result): Result | undefined {
    try {
      return use(window[this.area]);
    } catch {
      return undefined;
    }
  }
}

/** Belongs to one window or tab of the browser, and ends with it. */
export const session: Store = new Store("sessionStorage");

/** Is shared by all windows at this address, and outlasts them. */
export const lasting: Store = new Store("localStorage");
