import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { TurnwiseError } from "../../model/error.js";
import { badFlag } from "../io/flag-values.js";
import { ANSWERED, type Status, type Terminal } from "../io/terminal.js";
import { servePage } from "./page-server.js";

/** With one usual port, a share link opens as it is on another machine. This one spells TURN on a keypad. */
const USUAL_PORT = 8876;
const ANY_PORT = 0;
const CAUSES: Readonly<Record<string, string>> = { EADDRINUSE: "is in use", EACCES: "needs more rights than you have" };

/** Returns once the playground is up. Its server then keeps the process alive. */
export async function play(flags: { readonly port?: string }, terminal: Terminal): Promise<Status> {
  const folder = join(createRequire(import.meta.url).resolve("turnwise/package.json"), "../dist/playground");
  const port = flags.port === undefined ? USUAL_PORT : parsePort(flags.port);
  const server = await servePage(folder, port).catch((error: NodeJS.ErrnoException) => {
    const cause = error.syscall === "listen" ? CAUSES[error.code ?? ""] : undefined;
    if (cause === undefined) throw error;
    if (flags.port === undefined) return servePage(folder, ANY_PORT);
    throw new TurnwiseError("BAD_OPTION", `Port ${port} ${cause}. Give another, or leave out --port.`);
  });
  const address = server.address() as AddressInfo;
  terminal.write(`The playground is at http://${address.address}:${address.port}/\nPress Ctrl+C to stop.\n`);
  return ANSWERED;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw badFlag("--port", text, "a whole number up to 65535, or 0 for any free port");
}
