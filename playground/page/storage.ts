/** Storage lasts as long as the browser's tab. It may be full or forbidden, and the page works without it. */
export function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(`turnwise.${key}`);
  } catch {
    return null;
  }
}

/** Tells whether the value was stored. */
export function store(key: string, value: string): boolean {
  try {
    sessionStorage.setItem(`turnwise.${key}`, value);
    return true;
  } catch {
    return false;
  }
}
