const SIDES = ["top", "right", "bottom", "left"];

/** A box on a small lattice, so that ties, touching edges and nesting abound. */
export function latticeBox(roll, id, { unit, origin, extent }) {
  const size = () => unit * roll.between(1, roll.chance(0.15) ? extent : 4);
  const place = () => origin + unit * roll.between(0, extent);
  return { id, x: place(), y: place(), width: size(), height: size(), group: roll.chance(0.1) };
}

export function randomLink(roll, boxes, { unit, origin, extent }) {
  const end = () => {
    const side = roll.chance(0.5) ? roll.pick(SIDES) : undefined;
    const place = () => origin + unit * roll.between(-1, extent + 3);
    if (boxes.length === 0 || roll.chance(0.2)) return { x: place(), y: place(), side };
    return { box: roll.pick(boxes).id, side, at: roll.chance(0.25) ? roll.pick([0, 0.25, 0.5, 1]) : undefined };
  };
  return { from: end(), to: end() };
}

/** Gives some of the links points to pass, and ends with "auto" or a port. */
export function adorned(roll, links, boxes, { unit, origin, extent }) {
  const point = () => ({
    x: origin + unit * roll.between(-1, extent + 3),
    y: origin + unit * roll.between(-1, extent + 3),
  });
  const end = (given) => {
    const box = boxes.find(({ id }) => id === given.box);
    if (box === undefined || roll.chance(0.4)) return given;
    const offset = (size) => unit * roll.between(0, size / unit);
    return { ...given, at: roll.chance(0.6) ? "auto" : { x: offset(box.width), y: offset(box.height) } };
  };
  return links.map(({ from, to }) => ({
    from: end(from),
    to: end(to),
    via: roll.chance(0.4) ? roll.some(1, 3, point) : [],
  }));
}

/** Boxes thrown anyhow. The units are exact in binary, so that a touch is a touch for every reader. */
export function jumble(roll, mostBoxes, mostLinks) {
  const unit = roll.pick([1, 1, 0.375, 10]);
  const lattice = { unit, origin: roll.pick([0, -7, 1000.5]), extent: roll.pick([5, 10, 16, 24]) };
  const boxes = roll.some(0, mostBoxes, (_, i) => latticeBox(roll, `b${i}`, lattice));
  const links = roll.some(1, mostLinks, () => randomLink(roll, boxes, lattice));
  const options = { margin: unit * roll.pick([0, 0.5, 1, 1, 2, 4]), turnCost: unit * roll.pick([0, 1, 5, 50]) };
  return { boxes, links, options, lattice };
}

/** Boxes with room between them, one to a cell, and links between boxes up to `range` cells apart. */
export function layout(roll, count, linkCount, { range = 2, grain = 1, sided = 0.5 } = {}) {
  const columns = Math.ceil(Math.sqrt(count));
  const between = (least, most) => grain * roll.between(Math.ceil(least / grain), Math.floor(most / grain));
  const boxes = Array.from({ length: count }, (_, i) => {
    const [width, height] = [between(60, 120), between(40, 80)];
    const x = 200 * (i % columns) + between(0, 160 - width);
    return { id: `b${i}`, x, y: 160 * Math.floor(i / columns) + between(0, 120 - height), width, height };
  });
  const end = (i) => ({ box: `b${i}`, side: roll.chance(sided) ? roll.pick(SIDES) : undefined });
  const links = [];
  while (links.length < linkCount) {
    const from = roll.between(0, count - 1);
    const column = (from % columns) + roll.between(-range, range);
    const to = column + columns * (Math.floor(from / columns) + roll.between(-range, range));
    if (column >= 0 && column < columns && to >= 0 && to < count && to !== from) {
      links.push({ from: end(from), to: end(to) });
    }
  }
  return { boxes, links };
}
