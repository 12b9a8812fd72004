import { TurnwiseError } from "turnwise";

/** Bad input, with a message that is fit to show as it is. */
export class Problem extends Error {}

/** The library's messages name options, and here each is a control. These are the ones for reading a file. */
const READING: Readonly<Record<string, string>> = {
  wallsLayer: "Wall layers",
  wallsLayers: "Wall layers",
  walls: "Wall values",
  open: "Open values",
  costs: "Costs",
  header: "Header row",
  empty: "Cells with no tile",
  level: "Level",
  valuesAsCosts: "Numbers are costs",
  unknown: "Unexplored cells",
};
const CONTROLS: Readonly<Record<string, string>> = {
  ...READING,
  avoid: "Avoid",
  minRun: "Shortest run",
  maxRun: "Longest run",
  maxCost: "Most cost",
  maxTurns: "Most turns",
  maxMoves: "Most moves",
};

export const CHOOSE_WALLS: string = "Choose with `walls`.";

/** Advice for programs, and what to do here instead. */
const REWORDINGS: readonly (readonly [advice: RegExp | string, instead: string])[] = [
  [/Supply it in the option "files"\./g, "Drop it here too."],
  [/Several of the "files" have that base name\./g, "Several of the files have that name, in capitals or not."],
  [CHOOSE_WALLS, "Choose with `walls`, and leave “Keep the usual values too” unticked."],
  [/list a space in `open`/g, "type the word space in `open`"],
  [/\b[Tt]he legend\b/g, "“How to read it”"],
  [/ scratch space than the limit of 2 GiB\./g, " memory than the limit of 2 GiB. Try it with fewer options."],
];

export function namesControl(message: string): boolean {
  return Object.values(READING).some((label) => message.includes(`“${label}”`));
}

export function isExpected(error: unknown): error is Error {
  return error instanceof Problem || error instanceof TurnwiseError;
}

export function inPlainWords(error: unknown): string {
  if (!isExpected(error)) return `Something went wrong, but your drawing is safe. ${String(error)}`;
  const message = REWORDINGS.reduce((text, [advice, instead]) => text.replace(advice, instead), error.message);
  // Quoted text is the user's, and stays.
  return message.replace(/"(?:[^"\\]|\\.)*"|`(\w+)`/g, (whole, name?: string) =>
    name ? `“${CONTROLS[name] ?? name}”` : whole,
  );
}
