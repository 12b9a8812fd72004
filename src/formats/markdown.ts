import MarkdownIt, { type MarkdownIt as Parser, type StateBlock, type StateInline, type Token } from "markdown-it";

/** What Obsidian, whose format JSON Canvas is, adds to Markdown: each pattern, and the words that it stands for. */
const EXTENSIONS: readonly (readonly [RegExp, (match: RegExpExecArray) => string])[] = [
  // A link or an embedded file, with its alias if it has one. A picture's size isn't an alias.
  [/!\[\[([^[\]|\n]+?)\\?\|\d+(?:x\d+)?\]\]/y, ([, target]) => target],
  [/!?\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/y, ([, target, alias]) => alias || target],
  [/\[\^(\d+)\](?!\()/y, ([, footnote]) => `[${footnote}]`],
  [/<br ?\/?>/iy, () => "\n"],
  [/%%.*?%%/sy, () => ""],
];
/** The marks of a task and of a callout, at the start of their paragraph. */
const LEADS: Readonly<Record<string, RegExp>> = {
  list_item_open: /^\[[ xX/-]\] +/,
  blockquote_open: /^\[![\w-]+\][+-]?\s*/,
};
/** The tokens that start a row of text. A table's cells are added to theirs. */
const BLOCKS: readonly string[] = ["inline", "fence", "code_block", "tr_open"];
const HIGHLIGHT = /==(?=[^\s=])([^=\n]*[^\s=])==/g;

const FOOTNOTE = /^\[\^[^\s\]]+\]:/;
/** Stands for an "=" in code while highlights are removed. The parser lets none through. */
const CODE_EQUALS = "\0";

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
  return rows.length === 0 && !tokens.some(({ type }) => type === "comment") ? markdown.trim() : rows.join("\n").trim();
}

function newParser(): Parser {
  const made = new MarkdownIt();
  // No address is kept, so none can do harm, and a link that is refused would keep its marks.
  made.validateLink = () => true;
  made.inline.ruler.before("link", "obsidian", readExtension);
  made.block.ruler.before("reference", "footnote", readFootnote);
  made.block.ruler.before("reference", "comment", readComment, { alt: ["paragraph"] });
  return made;
}

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]).trimEnd();
}

/** A footnote of one word would pass for the definition of a link, and be dropped. */
function readFootnote(state: StateBlock, line: number): boolean {
  const content = lineAt(state, line);
  if (!FOOTNOTE.test(content)) return false;
  state.line = line + 1;
  state.push("paragraph_open", "p", 1);
  Object.assign(state.push("inline", "", 0), { content, map: [line, state.line], children: [] });
  state.push("paragraph_close", "p", -1);
  return true;
}

/** A comment that takes up whole lines, which may hold several paragraphs. */
function readComment(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  if (lineAt(state, first).lastIndexOf("%%") !== 0) return false;
  let last = first + 1;
  while (last < end && !lineAt(state, last).includes("%%")) last++;
  if (last === end || lineAt(state, last).indexOf("%%") !== lineAt(state, last).length - 2) return false;
  if (silent) return true;
  state.line = last + 1;
  state.push("comment", "", 0).map = [first, state.line];
  return true;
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
    if (type === "code_inline") return content.replaceAll("=", CODE_EQUALS);
    return children ? wordsOf(children) : content;
  });
  return pieces.join("").replace(HIGHLIGHT, "$1").replaceAll(CODE_EQUALS, "=");
}
