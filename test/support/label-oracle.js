// Labels by brute force. With whole coordinates and sizes, all that matters happens at multiples of a half.
const STEP = 0.5;

export const areaOf = ({ x, y }, { width, height }) => ({ x: x - width / 2, y: y - height / 2, width, height });

export function overlap(a, b, slack = 0) {
  const along = (at, size) => a[at] + slack < b[at] + b[size] && b[at] + slack < a[at] + a[size];
  return along("x", "width") && along("y", "height");
}

const between = (a, b) => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});
const apart = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** A line's segments, as areas with no thickness. */
export const strokesOf = ({ points }) => points.slice(1).map((point, i) => between(points[i], point));

/** The area of an arrowhead at each end, four fifths as wide as it is long. */
export function arrowheadsOf({ points }, most) {
  if (most === 0) return [];
  return [points, points.toReversed()].map(([tip, next]) => {
    const length = Math.min(most, apart(tip, next));
    const [dx, dy] = [Math.sign(next.x - tip.x) * length, Math.sign(next.y - tip.y) * length];
    return between(
      { x: tip.x + 0.4 * dy, y: tip.y + 0.4 * dx },
      { x: tip.x + dx - 0.4 * dy, y: tip.y + dy - 0.4 * dx },
    );
  });
}

/** How far a point is from a line's middle, along the line. It is Infinity for a point off the line. */
export function awayOf({ points }, point) {
  const lengths = points.slice(1).map((next, i) => apart(points[i], next));
  let start = -lengths.reduce((sum, length) => sum + length) / 2;
  const aways = lengths.map((length, i) => {
    const along = start + apart(points[i], point);
    start += length;
    return apart(points[i], point) + apart(point, points[i + 1]) < length + 1e-9 ? Math.abs(along) : Infinity;
  });
  return Math.min(...aways);
}

export const isOn = (line, point) => awayOf(line, point) < Infinity;

/** Every place on a line, with its distance from the middle. */
function placesOn({ points }) {
  const places = [{ ...points[0] }];
  for (const to of points) {
    for (let at = places.at(-1); at.x !== to.x || at.y !== to.y; places.push(at)) {
      at = { x: at.x + STEP * Math.sign(to.x - at.x), y: at.y + STEP * Math.sign(to.y - at.y) };
    }
  }
  return places.map((place, i) => ({ ...place, away: STEP * Math.abs(i - (places.length - 1) / 2) }));
}

export function freePlaces(line, size, obstacles) {
  return placesOn(line).filter((place) => !obstacles.some((other) => overlap(areaOf(place, size), other)));
}

/** Whether all the labels can be clear at once. */
export function allFit(lines, sizes, obstacles) {
  const seat = ([areas, ...rest]) =>
    areas === undefined ||
    areas.some((area) => {
      const left = rest.map((others) => others.filter((other) => !overlap(area, other)));
      return seat(left.sort((a, b) => a.length - b.length));
    });
  return seat(lines.map((line, i) => freePlaces(line, sizes[i], obstacles).map((place) => areaOf(place, sizes[i]))));
}
