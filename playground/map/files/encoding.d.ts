// The package's own declarations bring in Node's globals, which the page must not see. `paths` points here instead.

/** Obeys a byte-order mark, and otherwise reads UTF-8. */
export function legacyHookDecode(bytes: Uint8Array): string;
