// Labels by brute force. With whole coordinates and sizes, all that matters happens at multiples of a half.
const STEP = 0.5;

export const areaOf = ({ x, y }, { width, height }) => ({ x: x - width / 2, y: y - height / 2, width, height });

export function overlap(a, b, slack = 0) {
  const along = (at, size) => a[at] + slack < b[at] + b[size] && b[at] + slack < a[at] + a[size];
  return along("x", "width") && along("y", "height");
}

/** Every place on a line, with its distance from the middle. */
export function placesOn({ points }) {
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
