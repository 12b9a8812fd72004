/** Whether a line begins as the top or the bottom of a maze does, with two posts. */
export function isPostLine(line: string): boolean {
  return /^\s*[o+][-\sSGE.*]+[o+](?![a-z])/.test(line);
}

/** Whether some line of a text begins with posts, and has a wall between two of them. */
export function hasPostLine(text: string): boolean {
  return /^[^\S\r\n]*[o+](?:[ SGE.*]+[o+])* ?-+ ?[o+]/m.test(text);
}

/** Whether a line holds only marks that stand apart, as one above an entrance does. */
export function isMarkLine(line: string): boolean {
  return /[SGE]/.test(line) && !/[^\sSGE]|[SGE]{2}/.test(line);
}
