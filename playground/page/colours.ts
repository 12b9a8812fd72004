export type Channels = readonly [red: number, green: number, blue: number];

/** From near to far. It darkens all the way, so it keeps its order in grey and for colour-blind eyes. */
export const HEAT: readonly string[] = ["#fff3b0", "#fdc46c", "#f68d60", "#db5a7d", "#9c479f"];

const LEAST_LUMA = 150;

/** The colour that is `share` of the way along some `#rrggbb` stops. */
export function blend(stops: readonly string[], share: number): Channels {
  const along = share * (stops.length - 1);
  const stop = Math.min(stops.length - 2, Math.floor(along));
  const mix = (at: number): number => {
    const [from, to] = stops.slice(stop, stop + 2).map((hex) => Number.parseInt(hex.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * (along - stop));
  };
  return [mix(1), mix(3), mix(5)];
}

/** A pixel of an `ImageData`, read as one word. */
export function pixelOf(channels: Channels, opacity = 1): number {
  return new Uint32Array(Uint8Array.of(...channels, 255 * opacity).buffer)[0];
}

export function hexOf(channels: Channels): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** A `#rrggbb` colour, mixed with as much white as it needs to stand out from dark paper. */
export function litUp(colour: string): string {
  const [red, green, blue] = blend([colour, colour], 0);
  const luma = 0.21 * red + 0.72 * green + 0.07 * blue;
  return luma >= LEAST_LUMA ? colour : hexOf(blend([colour, "#ffffff"], (LEAST_LUMA - luma) / (255 - luma)));
}
