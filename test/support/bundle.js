import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { rolldown } from "rolldown";

const DIST = fileURLToPath(new URL("../../dist/", import.meta.url)).replaceAll("\\", "/");

/**
 * Bundles and minifies a module for a browser. `source` imports from the build, as in `export * from "./index.js"`.
 * `edit(name, code)` may replace a module's code. `modules` are those that leave code in the bundle, by their paths
 * within the build, or in full if they lie outside it.
 */
export async function bundle(source, edit = () => undefined) {
  const input = `${DIST}entry.js`;
  const nameOf = (id) => id.replaceAll("\\", "/").replace(DIST, "");
  const plugin = {
    name: "entry",
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? source : null),
    transform: (code, id) => edit(nameOf(id), code),
  };
  const build = await rolldown({ input, platform: "browser", external: /^node:/, plugins: [plugin] });
  const [{ code, modules }] = (await build.generate({ minify: true, comments: false, codeSplitting: false })).output;
  return {
    minified: Buffer.byteLength(code),
    gzipped: gzipSync(code).length,
    modules: Object.keys(modules).flatMap((id) => (id !== input && modules[id].renderedLength > 0 ? [nameOf(id)] : [])),
  };
}

/** Bundles a file as a browser's script that defines `entry`. Any warning fails, such as one for a Node built-in. */
export async function bundleScript(input) {
  const build = await rolldown({ input, platform: "browser", onLog: (_, log) => assert.fail(log.message) });
  return (await build.generate({ format: "iife", name: "entry", minify: true })).output[0];
}
