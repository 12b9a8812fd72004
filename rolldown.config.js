import { readdirSync, readFileSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { defineConfig } from "rolldown";
import { topLevel } from "./scripts/top-level.js";

/** These are many small ES modules, and loading them takes as long as decoding a large picture. */
const INLINED = /^(fast-png|iobuffer|fflate|@exodus\/bytes)(\/|$)/;

/** The licences of the packages whose code a chunk holds. */
export function licences({ moduleIds }) {
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  const notice = (folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `/*! ${basename(folder)}\n${readFileSync(join(folder, file), "utf8")}*/`;
  };
  return [...folders].map(notice).join("\n");
}

const isPackage = (id, importer) => importer !== undefined && !id.startsWith(".") && !isAbsolute(id);

/** Each is built to the same path in dist. The last four are reached by `#thread` and by `new Worker`. */
const ENTRIES = [
  "index",
  ...["connectors", "fleet", "formats", "node", "render", "workers"].map((folder) => `${folder}/index`),
  ...["node-thread", "web-thread", "node-worker", "web-worker"].map((name) => `workers/${name}`),
];

/** Within one chunk, a hot loop reads functions and constants directly, where an import is loaded at each use. */
const CORE = /[\\/]src[\\/](model|queues|search|geometry|plane)[\\/]/;

/** A bundler can drop the Markdown parser only if it can drop the whole file that imports it. */
const MARKDOWN = /[\\/]src[\\/]formats[\\/]markdown\.ts$/;
/** The same holds for the package of checksums that this imports. */
const RUN_LENGTH_PNG = /[\\/]run-length-png\.ts$/;

const library = {
  input: Object.fromEntries(ENTRIES.map((entry) => [entry, `src/${entry}.ts`])),
  platform: "neutral",
  external: isPackage,
  plugins: [topLevel],
  output: {
    dir: "dist",
    chunkFileNames: "chunks/[name].js",
    codeSplitting: {
      groups: [
        { name: "core", test: CORE },
        { name: "markdown", test: MARKDOWN },
        { name: "run-length-png", test: RUN_LENGTH_PNG },
      ],
    },
    sourcemap: true,
    minifyInternalExports: false,
    // Even removing dead code would undo the plugin's work.
    minify: false,
    // Users' bundlers need the annotations to drop what isn't imported.
    comments: { annotation: true, jsdoc: false, legal: false },
  },
};

// The command line is CommonJS, which Node starts sooner. A dynamic import becomes a file of its own, so a run loads
// only the command and the format in use.
const commandLine = {
  input: "src/cli/main.ts",
  platform: "node",
  external: (id, importer) => isPackage(id, importer) && !INLINED.test(id),
  output: {
    dir: "dist/cli",
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name].cjs",
    dynamicImportInCjs: false,
    sourcemap: true,
    comments: false,
    postFooter: licences,
  },
};

export default defineConfig([library, commandLine]);
