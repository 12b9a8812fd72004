import { expect, test } from "vitest";
import { checkKeys } from "../../src/model/names.ts";
import { failure } from "../support/product.js";

test.each([
  [{ colour: 1 }, "no failure"],
  [{ color: 1 }, 'BAD_OPTION: Unknown "color" in the pen. Spell it with a u.'],
  [{ widht: 1 }, 'BAD_OPTION: Unknown "widht" in the pen. Did you mean "width"? Use one of "colour", "width".'],
])("a hint replaces the suggestion for the unknown keys that it covers: %j", (pen, outcome) => {
  const hint = (key) => (key.startsWith("col") ? "Spell it with a u." : undefined);
  expect(failure(() => checkKeys(pen, ["colour", "width"], "the pen", "BAD_OPTION", hint))).toBe(outcome);
});
