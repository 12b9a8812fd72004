// npm run bench [suite ...]. Each suite has a process of its own, so that none warms or pollutes another's code.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { here } from "./measure.js";

const all = readdirSync(here("suites")).map((file) => file.replace(".js", ""));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
if (chosen.some((suite) => !all.includes(suite))) {
  console.error(`The suites are: ${all.join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const suite of chosen) {
  const { status } = spawnSync(process.execPath, ["--expose-gc", here(`suites/${suite}.js`)], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
