import { type Colour, channelsOf, type Paint } from "./picture.js";

/** A picture brings its own paper, so that it reads the same on a light page and a dark one. */
export const COLOUR = {
  paper: 0xffffff,
  floor: 0xf4f5f7,
  wall: 0x39424f,
  /** Many walls of a pixel or so blur into their floor, and the route must stand out from that blur. */
  fineWall: 0x77818f,
  /** Dull, so that it is taken for neither heat nor a cost. */
  margin: 0xc9bfc4,
  frame: 0xb4bcc6,
  text: 0x39424f,
  route: 0x1660e0,
  link: 0x7b2cbf,
  toll: 0xc2610c,
  start: 0x12873f,
  goal: 0xd42a33,
} as const;

/** A fleet's units take these in turn. Each stands out from the floor and from the walls. */
export const UNITS: readonly Colour[] = [
  0x1660e0, 0xe8590c, 0x12873f, 0xd6249f, 0x0b9fb3, 0xd42a33, 0x7b2cbf, 0xb58900,
];
/** From just above cost 1 to the dearest cell. */
export const DEAR: readonly Paint[] = ramp([0xd8e6c8, 0x7d9f69], 6);
/** From just below cost 1 to the cheapest cell. */
export const CHEAP: readonly Paint[] = ramp([0xd9edf8, 0xa9d8f2], 3);
/** From near to far. It darkens all the way, so it keeps its order in grey and for colour-blind eyes. */
export const HEAT: readonly Paint[] = ramp([0xfff3b0, 0xfdc46c, 0xf68d60, 0xdb5a7d, 0x9c479f], 48);

export function solid(colour: Colour): Paint {
  return { colour, opacity: 1 };
}

/** The colour that lies this share of the way from one to another. */
export function mix(one: Colour, other: Colour, share: number): Colour {
  const to = channelsOf(other);
  return channelsOf(one).reduce((sum, part, i) => (sum << 8) | Math.round(part + (to[i] - part) * share), 0);
}

function ramp(stops: readonly Colour[], steps: number): Paint[] {
  return Array.from({ length: steps }, (_, step) => {
    const along = (step / (steps - 1)) * (stops.length - 1);
    const stop = Math.min(stops.length - 2, Math.floor(along));
    return solid(mix(stops[stop], stops[stop + 1], along - stop));
  });
}
