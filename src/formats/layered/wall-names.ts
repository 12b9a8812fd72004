const DENIED_IN_WORD = /^(no|non|not|un|anti|without|dont|ignore|disable)(colli|wall|solid)|(less|free)$/;
const DENIAL_BEFORE = /^(no|non|not|anti|without|wo|dont|doesnt|never|ignored?|disabled?|sans|senza)$/;
const DENIAL_AFTER = /^(less|free|off|none|false|disabled|ignored)$/;

/** The words that name walls in Tiled, and those that do in LDtk. */
export const COLLISION: RegExp = /colli[sd]/;
export const WALL: RegExp = /colli[sd]|wall(s|ed)?$|^(non|not|un)?solids?$|^solid(?!ar|if)/;

/** Whether a name has such a word, and doesn't deny it as "NoCollision" or "non-solid" do. */
export function namesWalls(name: string, word: RegExp): boolean {
  const words = wordsOf(name);
  // Stray capitals, as in "colLision", cut the word itself in two.
  if (!words.some((own) => word.test(own))) return word.test(name.toLowerCase());
  return words.some((own, i) => word.test(own) && !isDenied(words, i));
}

/** Whether a name is that of a wall, as "BreakableWall" is and "WallTorch" isn't. */
export function endsInWall(name: string): boolean {
  const words = wordsOf(name).filter((own) => !/^\d/.test(own));
  return /^(walls?|solids?|collisions?|colliders?)$/.test(words.at(-1) ?? "") && namesWalls(name, WALL);
}

/** Whether a name has such a word only to deny it. */
export function deniesWalls(name: string, word: RegExp): boolean {
  return wordsOf(name).some((own) => word.test(own)) && !namesWalls(name, word);
}

/** Whether a name of walls may be a denial all the same, as "decornocollision" and "No Player Collision" may. */
export function mayDenyWalls(name: string, word: RegExp): boolean {
  const words = wordsOf(name);
  const at = words.findIndex((own) => word.test(own));
  return at >= 0 && (/no[nt]?colli/.test(words[at]) || words.slice(0, at).some((own) => DENIAL_BEFORE.test(own)));
}

function isDenied(words: readonly string[], at: number): boolean {
  // "Collision off" denies, and "Collision off road" doesn't.
  const after = at === words.length - 2 || words[at + 1] === "free" ? words[at + 1] : "";
  return DENIED_IN_WORD.test(words[at]) || DENIAL_BEFORE.test(words[at - 1] ?? "") || DENIAL_AFTER.test(after);
}

/** Splits at capitals too, so that "PianoCollision" has no "no" in it. */
function wordsOf(name: string): string[] {
  const spaced = name
    .replace(/['’]|(?<=\bw)\/(?=o\b)/gi, "")
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z])/g, " ");
  return (
    spaced
      .toLowerCase()
      .replace(/\bun[ -](?=collidable)/g, "un")
      .match(/\p{L}+|\d+/gu) ?? []
  );
}
