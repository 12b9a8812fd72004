// Steps that the tests of the playground's first tab share.
import { cellPlaces, drop, settle } from "./browser.js";

/** Drops a map of text on the page, and gives the function from a cell to its place on the screen. */
export async function dropRows(page, rows) {
  await drop(page, ["map.txt", rows.join("\n")]);
  return cellPlaces(page);
}

/** How many pixels of the map's canvas, within `reach` of a place on the screen, are of a `#rrggbb` colour or nearly. */
export async function pixelsNear(page, place, reach, colour) {
  await settle(page);
  const area = { ...place, reach };
  const data = await page.locator("canvas").evaluate((canvas, { x, y, reach }) => {
    const { left, top } = canvas.getBoundingClientRect();
    const box = [x - left - reach, y - top - reach, 2 * reach, 2 * reach].map((side) => side * devicePixelRatio);
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return [...copy.getImageData(...box).data];
  }, area);
  const wanted = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return data.filter((_, at) => at % 4 === 0 && wanted.every((value, i) => Math.abs(data[at + i] - value) < 24)).length;
}

export async function verdict(page) {
  await settle(page);
  return page.locator(".results .verdict").innerText();
}
