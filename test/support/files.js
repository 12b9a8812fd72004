// Map files built from their specifications, with Node's zlib and none of the product's code.
import { crc32, deflateSync, gzipSync } from "node:zlib";

/** A grid as lines of "#", "." and digits for other costs. */
export function sketch({ grid }) {
  const cell = (x, y) => ({ 1: ".", Infinity: "#" })[grid.costAt(x, y)] ?? String(grid.costAt(x, y));
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => cell(x, y)).join(""),
  ).join("/");
}

/** Each fence once, as its cell and its side, such as "0,1 east". */
export function fences({ grid }) {
  const all = Array.from({ length: grid.width * grid.height }, (_, i) => [i % grid.width, Math.floor(i / grid.width)]);
  return all.flatMap(([x, y]) =>
    grid.fencesAt(x, y).flatMap((side) => (/^(east|south)/.test(side) ? `${x},${y} ${side}` : [])),
  );
}

function pngChunk(type, data) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

export function pngFile({ width, height, depth = 8, type = 0, interlace = 0 }, data, extraChunks = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, type, 0, 0, interlace]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const packed = deflateSync(data);
  const chunks = [
    ["IHDR", header],
    ...Object.entries(extraChunks),
    ["IDAT", packed.subarray(0, 5)],
    ["IDAT", packed.subarray(5)],
    ["IEND", []],
  ];
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunks.map(([name, bytes]) => pngChunk(name, bytes)),
  ]);
}

const ADAM7 = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

const nearest = (target, values) => values.sort((a, b) => Math.abs(a - target) - Math.abs(b - target))[0];
const FILTERS = [
  () => 0,
  (left) => left,
  (_, up) => up,
  (left, up) => Math.floor((left + up) / 2),
  (left, up, corner) => nearest(left + up - corner, [left, up, corner]),
];

/** `pixels[y][x]` is an array of samples. The rows take the five filters in turn. */
export function png(pixels, header = {}, extraChunks = {}) {
  const { depth = 8, interlace = 0 } = header;
  const data = [];
  for (const pass of interlace ? "1234567" : "1") {
    const rows = pixels
      .map((row, y) => row.filter((_, x) => !interlace || ADAM7[y % 8][x % 8] === pass))
      .filter((row) => row.length > 0);
    let above;
    for (const [y, row] of rows.entries()) {
      const bits = row
        .flat()
        .map((sample) => sample.toString(2).padStart(depth, "0"))
        .join("");
      const bytes = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
      const step = Math.ceil((row[0].length * depth) / 8);
      const guess = (i) => FILTERS[y % 5](bytes[i - step] ?? 0, above?.[i] ?? 0, above?.[i - step] ?? 0);
      data.push(y % 5, ...bytes.map((byte, i) => byte - guess(i)));
      above = bytes;
    }
  }
  return pngFile({ width: pixels[0].length, height: pixels.length, ...header }, Buffer.from(data), extraChunks);
}

/** One frame with one raw block, and the size declared or not. */
export function zstd(bytes, declared = bytes.length) {
  const header = declared === null ? [0x00, 0x00] : [0xa0, ...new Uint8Array(Uint32Array.of(declared).buffer)];
  const block = (bytes.length << 3) | 1;
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header, block, block >> 8, block >> 16, ...bytes]);
}

export function packedIds(ids, compression) {
  const pack = { zlib: deflateSync, gzip: gzipSync, zstd }[compression] ?? ((bytes) => bytes);
  return pack(Buffer.from(Uint32Array.from(ids).buffer)).toString("base64");
}

/** In this tileset, id 1 is floor and id 2 collides. */
export const TSX = `<tileset name="land" tilewidth="16" tileheight="16">
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
</tileset>`;

/** What a Tiled map of 3 × 2 begins with, in JSON. */
export const TMJ_HEADER = {
  type: "map",
  orientation: "orthogonal",
  width: 3,
  height: 2,
  tilewidth: 16,
  tileheight: 16,
};

export const tile = (id, properties) => ({
  id,
  properties: Object.entries(properties).map(([name, value]) => ({ name, value })),
});
export const tileLayer = (name, data, more) => ({ type: "tilelayer", name, width: 3, height: 2, data, ...more });

/** In a map, 2 collides, 3 and 4 have costs, and 5 is shut on its left. */
export const TILES = [
  tile(1, { collides: true }),
  tile(2, { cost: 3 }),
  tile(3, { cost: "0.5" }),
  tile(4, { ge_collide_left: true }),
];

export function tmj(layers, more = {}) {
  return JSON.stringify({ ...TMJ_HEADER, layers, tilesets: [{ firstgid: 1, name: "land", tiles: TILES }], ...more });
}

export function tmx(body, attributes = 'width="3" height="2"') {
  return `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" ${attributes} tilewidth="16" tileheight="16">
${TSX.replace("<tileset", '<tileset firstgid="1"')}
${body}
</map>`;
}

export const ROS =
  "image: floor.pgm\nresolution: 0.05\norigin: [-1.0, 2.0, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
export const pgm = (...greys) =>
  Buffer.concat([Buffer.from(`P5\n# made up\n3 ${greys.length / 3}\n255\n`), Buffer.from(greys)]);

/** The ways in which editors save one text. */
export const SAVES = {
  "as it is": (file) => file,
  "with a byte-order mark": (file) => Buffer.from(`\ufeff${file}`),
  "in UTF-16": (file) => Buffer.from(`\ufeff${file}`, "utf16le"),
  "in big-endian UTF-16": (file) => Buffer.from(`\ufeff${file}`, "utf16le").swap16(),
  "with CRLF": (file) => file.replaceAll("\n", "\r\n"),
  "with CR": (file) => file.replaceAll("\n", "\r"),
  "with doubled line ends": (file) => file.replaceAll("\n", "\r\r\n"),
  "with no last newline": (file) => file.trimEnd(),
  "with blank lines around it": (file) => `\n \n${file}\n\t\n`,
  "with trailing blanks": (file) => file.replace("\n", " \t\n"),
  "as an ArrayBuffer": (file) => new TextEncoder().encode(file).buffer,
};

/** An IntGrid of an LDtk level, from rows of digits apart by slashes. `names` are those of its values, from 1. */
export function intGrid(name, digits, names = [], more = {}) {
  const rows = digits.split("/");
  const size = { __cWid: rows[0].length, __cHei: rows.length, __gridSize: 16 };
  return {
    __identifier: name,
    __type: "IntGrid",
    ...size,
    intGridCsv: Array.from(rows.join(""), Number),
    names,
    ...more,
  };
}

/** An LDtk project, from the layers of each level by its name. */
export function ldtk(levels) {
  const layers = Object.values(levels)[0].map(({ __identifier: identifier, names = [] }) => ({
    identifier,
    intGridValues: names.map((name, i) => ({ value: i + 1, identifier: name })),
  }));
  return {
    jsonVersion: "1.5.3",
    defs: { layers },
    levels: Object.entries(levels).map(([identifier, own]) => ({
      identifier,
      layerInstances: own.map(({ names: _, ...layer }) => layer),
    })),
    worlds: [],
  };
}

/** A maze of posts. `hasWall(x, y, side)` is asked of "north" and "west", also one cell past the bottom and the right. */
export function postMaze({ width, height }, hasWall, { post = "+", wide = 3, tall = 1, markAt = () => " " } = {}) {
  const each = (count, draw) => Array.from({ length: count }, (_, i) => draw(i));
  const across = (y) => each(width, (x) => post + (hasWall(x, y, "north") ? "-" : " ").repeat(wide)).join("") + post;
  const inside = (x, y, line) => (line === 0 && x < width ? markAt(x, y) : " ").padStart((wide + 1) >> 1).padEnd(wide);
  const down = (y, line) => each(width + 1, (x) => (hasWall(x, y, "west") ? "|" : " ") + inside(x, y, line)).join("");
  const rows = each(height, (y) => [across(y), ...each(tall, (line) => down(y, line).trimEnd())]);
  return `${[...rows.flat(), across(height)].join("\n")}\n`;
}
