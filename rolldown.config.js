import { readdirSync, readFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { defineConfig } from "rolldown";

/** These are many small ES modules, and loading them takes as long as decoding a large picture. */
const INLINED = /^(fast-png|iobuffer|fflate)(\/|$)/;

/** The licences of the packages whose code a chunk holds. */
export function licences({ moduleIds }) {
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  const notice = (folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `/*! ${basename(folder)}\n${readFileSync(join(folder, file), "utf8")}*/`;
  };
  return [...folders].map(notice).join("\n");
}

// The command line is bundled as CommonJS, because loading it module by module takes longer than most searches.
// A dynamic import becomes a file of its own, so a run loads only the command and the format in use.
export default defineConfig({
  input: "src/cli/main.ts",
  platform: "node",
  external: (id, importer) => importer !== undefined && !id.startsWith(".") && !isAbsolute(id) && !INLINED.test(id),
  output: {
    dir: "dist/cli",
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name].cjs",
    dynamicImportInCjs: false,
    comments: false,
    postFooter: licences,
  },
});
