// The script of a worker in Node.
import { type MessagePort, parentPort } from "node:worker_threads";
import { serve } from "./serve.js";

const port = parentPort as MessagePort;
const take = serve((parcel, transfer) => port.postMessage(parcel, transfer));
port.on("message", take);
port.on("messageerror", (error) => {
  throw error;
});
