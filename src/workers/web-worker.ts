// The script of a worker in a browser.
import type { Order, Report } from "./messages.js";
import type { Parcel } from "./parcel.js";
import { serve } from "./serve.js";
import type { Post } from "./thread.js";

declare const self: {
  onmessage: (event: { data: Parcel<Order> }) => void;
  onmessageerror: () => void;
  postMessage: Post<Report>;
};

const take = serve((parcel, transfer) => self.postMessage(parcel, transfer));
self.onmessage = ({ data }) => take(data);
self.onmessageerror = () => {
  throw new Error("A message to it couldn't be read.");
};
