// Map files built from their specifications, with Node's zlib and none of the product's code.
import { crc32, deflateSync, gzipSync } from "node:zlib";

/** A grid as lines of "#", "." and digits for other costs. */
export function sketch({ grid }) {
  const cell = (x, y) => ({ 1: ".", Infinity: "#" })[grid.costAt(x, y)] ?? String(grid.costAt(x, y));
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => cell(x, y)).join(""),
  ).join("/");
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

/** `pixels[y][x]` is an array of samples. Odd rows use the filter "up". */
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
      data.push(y % 2 ? 2 : 0, ...bytes.map((byte, i) => (y % 2 ? byte - above[i] : byte)));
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
