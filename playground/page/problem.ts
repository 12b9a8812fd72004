import { TurnwiseError } from "turnwise";

/** Bad input, with a message that is fit to show as it is. */
export class Problem extends Error {}

/** The messages about a file name the options for reading it, and here each is a control. */
const CONTROLS: Readonly<Record<string, string>> = {
  wallsLayer: "Walls layer",
  walls: "Wall values",
  open: "Open values",
  costs: "Costs",
  header: "Header row",
  empty: "Cells with no tile",
};

export function namesControl(message: string): boolean {
  return Object.values(CONTROLS).some((label) => message.includes(`“${label}”`));
}

export function isExpected(error: unknown): error is Error {
  return error instanceof Problem || error instanceof TurnwiseError;
}

export function inPlainWords(error: unknown): string {
  if (!isExpected(error)) return `Something went wrong, but your drawing is safe. ${String(error)}`;
  // Quoted text is the user's, and stays.
  return error.message
    .replace('Supply it in the option "files".', "Drop it here too.")
    .replace(/"(?:[^"\\]|\\.)*"|`(\w+)`/g, (whole, name?: string) => (name ? `“${CONTROLS[name] ?? name}”` : whole));
}
