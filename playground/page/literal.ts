const LONGEST_INLINE = 56;

/** Source text that `literal` passes through. */
export class Source {
  constructor(readonly text: string) {}
}

/** A value as JavaScript on one line. Properties that are undefined are left out. */
export function literal(value: unknown): string {
  if (value instanceof Source) return value.text;
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? `${value}` : `${value}n`;
  if (typeof value !== "object" || value === null) return String(value);
  const properties = propertiesOf(value);
  return properties.length === 0 ? "{}" : `{ ${properties.join(", ")} }`;
}

/** An array with an item on each line. */
export function listLiteral(items: readonly unknown[]): string {
  return items.length === 0 ? "[]" : `[${onLines(items.map(literal))}]`;
}

/** Options as a call's last argument, with its comma, or nothing where there are none. */
export function optionsArgument(options: object): string {
  const text = literal(options);
  if (text === "{}") return "";
  return text.length <= LONGEST_INLINE ? `, ${text}` : `, {${onLines(propertiesOf(options))}}`;
}

function propertiesOf(value: object): string[] {
  return Object.entries(value).flatMap(([key, item]) => {
    if (item === undefined) return [];
    const [name, text] = [/^([a-z]\w*|0|[1-9]\d{0,8})$/i.test(key) ? key : literal(key), literal(item)];
    return item instanceof Source && text === name ? name : `${name}: ${text}`;
  });
}

function onLines(items: readonly string[]): string {
  return `\n${items.map((item) => `  ${item},\n`).join("")}`;
}
