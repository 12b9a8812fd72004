const LONGEST_QUOTE = 60;

/** Spells out the characters that a terminal would obey or hide. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u${(character.codePointAt(0) as number).toString(16).padStart(4, "0")}`;
  });
}

/** Any value as it should appear in a message: short, printable, and of a recognisable type. */
export function quote(value: unknown, depth: number = 0): string {
  if (typeof value === "string") return printable(JSON.stringify(shorten(value)));
  if (typeof value === "bigint") return `${shorten(String(value))}n`;
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return printable(String(value));
  if (Array.isArray(value)) {
    const items = depth > 1 ? [] : value.slice(0, 6);
    return `[${shorten(items.map((item) => quote(item, depth + 1)).join(", "))}]`;
  }
  // A Set, a Map or a Promise has no properties to show, and a typed array's kind says more than its items.
  const kind = Object.prototype.toString.call(value);
  if (kind !== "[object Object]") return kind;
  const entries = depth > 1 ? [] : Object.entries(value).slice(0, 6);
  const fields = entries.map(([key, field]) => `${printable(key)}: ${quote(field, depth + 1)}`);
  return fields.length > 0 ? `{ ${shorten(fields.join(", "))} }` : "{}";
}

export function quoteAll(values: readonly unknown[]): string {
  return values.map((value) => quote(value)).join(", ");
}

function shorten(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
