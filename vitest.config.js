import { defineConfig } from "vitest/config";

const project = (name, include, testTimeout) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout, setupFiles: ["test/support/seed.js"] },
});

/** The playground imports the package by name, and unit tests don't wait for a build. */
const fromSource = [{ find: /^turnwise(\/\w+)?$/, replacement: `${import.meta.dirname}/src$1/index.ts` }];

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
