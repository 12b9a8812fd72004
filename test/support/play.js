import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs `turnwise play` until `stop`. It rejects with the status and the message if the command ends by itself. */
export function startPlayground(command, ...flags) {
  const child = spawn(process.execPath, [command, "play", ...flags]);
  const closed = once(child, "close");
  let complaint = "";
  child.stderr.on("data", (data) => {
    complaint += data;
  });
  const stop = () => {
    child.kill();
    return closed;
  };
  return new Promise((resolve, reject) => {
    child.stdout.once("data", (data) => resolve({ address: /http\S+/.exec(data)[0], stop }));
    closed.then(([status]) => reject(new Error(`${status} ${complaint}`)));
  });
}
