import MarkdownIt, { type MarkdownIt as Parser, type StateInline, type Token } from "markdown-it";

/** What Obsidian, whose format JSON Canvas is, adds to Markdown: each pattern, and the words that it stands for. */
const EXTENSIONS: readonly (readonly [RegExp, (match: RegExpExecArray) => string])[] = [
  // A link or an embedded file, with its alias if it has one. A picture's size isn't an alias.
  [/!?\[\[([^[\]|\n]+?)(?:\\?\|(?:\d+x\d+|([^[\]\n]*)))?\]\]/y, ([, target, alias]) => alias || target],
  [/<br ?\/?>/iy, () => "\n"],
  [/%%[^%]*%%/y, () => ""],
];
/** The marks of a task and of a callout, at the start of their paragraph. */
const LEADS: Readonly<Record<string, RegExp>> = {
  list_item_open: /^\[[ xX]\] +/,
  blockquote_open: /^\[![\w-]+\][+-]?\s*/,
};
/** The tokens that start a row of text. A table's cells are added to theirs. */
const BLOCKS: readonly string[] = ["inline", "fence", "code_block", "tr_open"];
const HIGHLIGHT = /==(?=[^\s=])([^=\n]*[^\s=])==/g;

let parser: Parser | undefined;

/** The words of a Markdown text, with its line breaks and the numbers of its lists. HTML other than `<br>` stays text. */
export function plainText(markdown: string): string {
  parser ??= newParser();
  const tokens = parser.parse(markdown, {});
  const lines = markdown.split(/\r\n?|\n/);
  const rows: string[] = [];
  let number = "";
  let lastLine = 0;
  for (const [i, { type, map, info, markup, content, children }] of tokens.entries()) {
    const words = children ? wordsOf(children) : content.trimEnd();
    if (type === "list_item_open") number = info === "" ? "" : `${info}${markup} `;
    else if (type === "inline" && /^t[hd]$/.test(tokens[i - 1].tag)) rows.push(`${rows.pop()} ${words}`.trim());
    else if (map && BLOCKS.includes(type)) {
      const lead = LEADS[tokens[i - 2]?.type];
      if (lines.slice(lastLine, map[0]).some((line) => line.trim() === "")) rows.push("");
      rows.push(number + (lead ? words.replace(lead, "") : words));
      [number, lastLine] = ["", map[1]];
    }
  }
  // A card that is only a mark, such as "+" or "1.", means just that.
  return rows.length === 0 ? markdown.trim() : rows.join("\n").trim();
}

function newParser(): Parser {
  const made = new MarkdownIt();
  // No address is kept, so none can do harm, and a link that is refused would keep its marks.
  made.validateLink = () => true;
  made.inline.ruler.before("link", "obsidian", readExtension);
  return made;
}

function readExtension(state: StateInline, silent: boolean): boolean {
  for (const [pattern, wordsOfMatch] of EXTENSIONS) {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (match === null || pattern.lastIndex > state.posMax) continue;
    if (!silent) state.push("text", "", 0).content = wordsOfMatch(match);
    state.pos = pattern.lastIndex;
    return true;
  }
  return false;
}

function wordsOf(tokens: readonly Token[]): string {
  const pieces = tokens.map(({ type, content, children }) => {
    if (type === "softbreak" || type === "hardbreak") return "\n";
    if (type === "text") return content.replace(HIGHLIGHT, "$1");
    return children ? wordsOf(children) : content;
  });
  return pieces.join("");
}
