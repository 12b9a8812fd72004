import { vi } from "vitest";
import { FLOODS_FASTEST_FIRST } from "../../src/search/algorithms/floods.ts";
import { PASS } from "../../src/search/problem/algorithm.ts";

export const FLOODS = Object.keys(FLOODS_FASTEST_FIRST);

/** What a call gives while all floods pass but this one and the last, or null if this one doesn't answer. */
export function byFlood(name, call) {
  const others = FLOODS.slice(0, -1).filter((other) => other !== name);
  for (const other of others) vi.spyOn(FLOODS_FASTEST_FIRST[other], "solve").mockReturnValue(PASS);
  const solve = vi.spyOn(FLOODS_FASTEST_FIRST[name], "solve");
  try {
    const result = call();
    return solve.mock.results.some(({ value }) => value !== PASS) ? result : null;
  } finally {
    vi.restoreAllMocks();
  }
}
