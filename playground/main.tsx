import { render } from "preact";
import { App } from "./app.js";
import { keepDrawings } from "./keeping/keeping.js";
import { currentTab } from "./page/current-tab.js";
import { keepFocus } from "./page/focus.js";
import { complain } from "./page/notice.js";
import { followLinks } from "./sharing.js";
import { openFiles, TABS } from "./tabs.js";

addEventListener("error", (event) => event.error && complain(event.error));
addEventListener("unhandledrejection", (event) => complain(event.reason));

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  // A text field has an undo of its own.
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
  if (
    isTyping ||
    document.querySelector("dialog[open]") ||
    !(event.ctrlKey || event.metaKey) ||
    (key !== "z" && key !== "y")
  )
    return;
  event.preventDefault();
  TABS[currentTab.value].history[key === "y" || event.shiftKey ? "redo" : "undo"]();
});

for (const name of ["dragover", "dragleave", "drop"] as const) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop" && event.dataTransfer.files.length > 0) void openFiles([...event.dataTransfer.files]);
  });
}

keepFocus();
await keepDrawings();
await followLinks();
render(<App />, document.body.appendChild(document.createElement("div")));
