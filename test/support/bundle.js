import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { rolldown } from "rolldown";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const nameOf = (path) => relative(resolve(ROOT, "src"), path).replaceAll("\\", "/");

/** Rolldown's options for a module that lies in `folder`, and has the text `source`. */
export function moduleIn(folder, source) {
  const input = resolve(ROOT, folder, "entry.js");
  const plugin = {
    name: "entry",
    resolveId: (id) => (id === input ? id : null),
    load(id) {
      if (id === input) return source;
      return existsSync(`${id}.map`)
        ? { code: readFileSync(id, "utf8"), map: readFileSync(`${id}.map`, "utf8") }
        : null;
    },
  };
  return { input, plugins: [plugin] };
}

/** The files that the functions and classes of a chunk come from, by its source map. */
function modulesOf({ code, map }) {
  const origins = new SourceMap(JSON.parse(map.toString()));
  const sources = code.split("\n").flatMap((text, line) => {
    const columns = Array.from(text.matchAll(/\b(function|class|return)\b/g), ({ index }) => index);
    return columns.flatMap((column) => origins.findEntry(line, column).originalSource ?? []);
  });
  return [...new Set(sources)].map((source) => nameOf(resolve(ROOT, source)));
}

/**
 * Bundles and minifies a module for a browser. `source` imports from the folder `from`, which is "dist" or "src", as in
 * `export * from "./index.js"`. `edit(name, code)` may replace the code of a file of src. `modules` are the files that
 * leave a function or a class in the bundle, by their paths from src.
 */
export async function bundle(source, { from = "dist", edit = () => undefined } = {}) {
  const { input, plugins } = moduleIn(from, source);
  const editor = { name: "edit", transform: (code, id) => ({ code: edit(nameOf(id), code) ?? code, map: null }) };
  const build = await rolldown({ input, platform: "browser", external: /^node:/, plugins: [...plugins, editor] });
  const settings = { dir: ROOT, minify: true, comments: false, codeSplitting: false, sourcemap: "hidden" };
  const [chunk] = (await build.generate(settings)).output;
  return { minified: Buffer.byteLength(chunk.code), gzipped: gzipSync(chunk.code).length, modules: modulesOf(chunk) };
}

/** Bundles a file as a browser's script that defines `entry`. Any warning fails, such as one for a Node built-in. */
export async function bundleScript(input) {
  const build = await rolldown({ input, platform: "browser", onLog: (_, log) => assert.fail(log.message) });
  return (await build.generate({ format: "iife", name: "entry", minify: true })).output[0];
}
