/** What XML 1.0 can't hold even as a reference, such as most controls and halves of surrogate pairs. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Text that reads as itself in an element or a quoted attribute, less the characters that XML forbids. */
export function escapeXml(text: string): string {
  // A parser would turn a bare tab or line break in an attribute into a space.
  return text.replace(FORBIDDEN, "").replace(/[&<>"'\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
