// Reads the map that the first argument names, with the options in the second, and prints the most bytes that this process has held.
import { existsSync, readFileSync } from "node:fs";
import { loadMap } from "../dist/node/index.js";

await loadMap(process.argv[2], JSON.parse(process.argv[3]));
// On Linux, maxRSS starts from the parent's peak, and only this file has the process's own.
const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
console.log(1024 * Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS));
