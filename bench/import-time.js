// node import-time.js URL [require]: prints the milliseconds that loading one module takes, without Node's own start.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const [url, how] = process.argv.slice(2);
const require = createRequire(import.meta.url);
const began = performance.now();
if (how === "require") require(fileURLToPath(url));
else await import(url);
const took = performance.now() - began;
console.log(String(took));
