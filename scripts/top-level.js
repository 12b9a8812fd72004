// A rolldown plugin that rewrites the top-level statements of each chunk, for users' bundlers and for V8.
import { RolldownMagicString } from "rolldown";

/**
 * `"sideEffects": false` lets a bundler drop a whole file, but within a file it keeps each statement that might have an
 * effect, such as reading a property. No constant in src is computed for its effect, so each is marked as pure.
 */
const PURE_OPENING = "/* @__PURE__ */ (() => (";
const PURE_CLOSING = "))()";

/** Whether every bundler can see for itself that evaluating this has no effect. */
function isInert(node) {
  if (node === null || isConstant(node)) return true;
  if (node.type === "ArrayExpression") return node.elements.every(isInert);
  if (node.type === "ObjectExpression") {
    return node.properties.every(({ type, computed, value }) => type === "Property" && !computed && isInert(value));
  }
  if (node.type === "ClassExpression") return node.body.body.every(({ type }) => type !== "StaticBlock");
  return ["Identifier", "ArrowFunctionExpression", "FunctionExpression"].includes(node.type);
}

function isConstant(node) {
  if (node.type === "UnaryExpression") return isConstant(node.argument);
  if (node.type === "BinaryExpression") return isConstant(node.left) && isConstant(node.right);
  return node.type === "Literal";
}

/** Whether this is like `{ a, b: c } = name`, with no default, rest or nesting. */
function picksByName({ id, init }) {
  const isPlain = ({ type, computed, key, value }) =>
    type === "Property" && !computed && key.type === "Identifier" && value.type === "Identifier";
  return id.type === "ObjectPattern" && init.type === "Identifier" && id.properties.every(isPlain);
}

function markPure(text, declarator) {
  const { id, init, start, end } = declarator;
  if (picksByName(declarator)) {
    const pick = ({ key, value }) => `${value.name} = ${PURE_OPENING}${init.name}.${key.name}${PURE_CLOSING}`;
    text.overwrite(start, end, id.properties.map(pick).join(", "));
  } else if (!isInert(init)) {
    text.prependRight(init.start, PURE_OPENING).appendLeft(init.end, PURE_CLOSING);
  }
}

/** V8 folds a `const` into compiled code, but loads a `var` at each use, and rolldown declares classes with `var`. */
function declareClassAsConst(text, { kind, declarations, start }) {
  if (kind === "var" && declarations.every(({ init }) => init?.type === "ClassExpression")) {
    text.overwrite(start, start + kind.length, "const");
  }
}

/** V8 loads an exported binding at each use too, even in its own module. So a constant's copy is exported instead. */
function exportCopies(text, { specifiers, start }, constants) {
  for (const { local, exported, ...place } of specifiers.filter(({ local }) => constants.has(local.name))) {
    const copy = `${exported.name}$exported`;
    text.appendLeft(start, `const ${copy} = ${local.name};\n`);
    text.overwrite(place.start, place.end, `${copy} as ${exported.name}`);
  }
}

export const topLevel = {
  name: "top-level",
  renderChunk(code) {
    const text = new RolldownMagicString(code);
    const constants = new Set();
    for (const statement of this.parse(code).body) {
      if (statement.type === "ExportNamedDeclaration") exportCopies(text, statement, constants);
      if (statement.type !== "VariableDeclaration") continue;
      declareClassAsConst(text, statement);
      for (const declarator of statement.declarations) {
        markPure(text, declarator);
        if (statement.kind === "const") constants.add(declarator.id.name);
      }
    }
    return { code: text.toString(), map: text.generateMap({ hires: "boundary" }).toString() };
  },
};
