// Compares each entry point's declarations with its report in this folder. With --update, rewrites the reports.
import { mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const { name, exports } = JSON.parse(readFileSync("package.json", "utf8"));
mkdirSync("build/api", { recursive: true });

for (const [entry, { types }] of Object.entries(exports)) {
  if (types === undefined) continue;
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObject: {
      projectFolder: resolve("."),
      mainEntryPointFilePath: resolve(types),
      compiler: { overrideTsconfig: { compilerOptions: { module: "nodenext", lib: ["es2023"], types: [] } } },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        reportFileName: name + entry.slice(1).replace("/", "-"),
        reportFolder: resolve("api"),
        reportTempFolder: resolve("build/api"),
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: { default: { logLevel: "none" } } },
    },
  });
  if (!Extractor.invoke(config, { localBuild: process.argv.includes("--update") }).succeeded) {
    console.error(`The API of ${entry} has changed. If that is deliberate, run: npm run api -- --update`);
    process.exitCode = 1;
  }
}
