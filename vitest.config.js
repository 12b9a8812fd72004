import { defineConfig } from "vitest/config";

const project = (name, include, testTimeout) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout, setupFiles: ["test/support/seed.js"] },
});

/** The playground and the pool import by names in package.json, and unit tests don't wait for a build. */
const fromSource = [
  { find: /^turnwise(\/\w+)?$/, replacement: `${import.meta.dirname}/src$1/index.ts` },
  { find: "#thread", replacement: `${import.meta.dirname}/src/workers/node-thread.ts` },
];

export default defineConfig({
  test: {
    projects: [
      {
        ...project("unit", ["test/*.test.js", "test/!(shared|package|browser)/**/*.test.js"], 120_000),
        resolve: { alias: fromSource },
      },
      project("shared", ["test/shared/*.test.js"], 600_000),
      project("package", ["test/package/*.test.js"], 600_000),
      project("browser", ["test/browser/*.test.js"], 120_000),
    ],
  },
});
