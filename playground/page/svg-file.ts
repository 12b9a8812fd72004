import { type JSX, render } from "preact";

/** An `<svg>` element as the text of a file. */
export function svgFileOf(picture: JSX.Element): string {
  // In the page's own document an embedded image would be loaded, which its security policy forbids.
  const holder = document.implementation.createHTMLDocument().body;
  render(picture, holder);
  const text = new XMLSerializer().serializeToString(holder.children[0]);
  render(null, holder);
  // A label may hold characters that XML forbids.
  return text.replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "");
}

export function saveSvg(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
