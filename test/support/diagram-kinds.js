// Diagrams as people draw them, and those that are hardest to route.
const end = (box, side) => ({ box: box.id, side });

/** The sides by which a link leaves and arrives, when it goes so many columns to the right. */
function facing(across, roll) {
  if (across === 0) return Array(2).fill(roll.pick(["left", "right"]));
  return across > 0 ? ["right", "left"] : ["left", "right"];
}

/** Steps in columns, each led to from the row above, with some links that skip ahead or loop back, left or right. */
export function flowchart(roll, count) {
  const columns = Math.max(3, Math.round(Math.sqrt(count / 2)));
  const cells = [];
  for (let cell = 0; cells.length < count; cell++) {
    if (roll.chance(0.2)) continue;
    const [column, row, width] = [cell % columns, Math.floor(cell / columns), roll.pick([100, 120, 120, 140])];
    const box = { id: cells.length, x: 200 * column - width / 2, y: 130 * row, width, height: 50 };
    cells.push({ column, row, box });
  }
  const links = [];
  for (const { column, row, box } of cells) {
    const within = (across, up, down) =>
      cells.filter((c) => c.box !== box && Math.abs(c.column - column) <= across && c.row >= up && c.row <= down);
    const parents = within(roll.chance(0.6) ? 0 : 1, row - 1, row - 1);
    const parent = roll.pick(parents.length > 0 ? parents : within(1, row - 2, row - 1));
    if (parent) links.push({ from: end(parent.box, "bottom"), to: end(box, "top") });
    const other = roll.chance(0.35) && roll.pick(within(2, row - 3, row + 2));
    if (!other) continue;
    const [from, to] = facing(other.column - column, roll);
    links.push({ from: end(box, from), to: end(other.box, to) });
  }
  return { boxes: cells.map(({ box }) => box), links };
}

/** Layers from the top down, with two links a box. One in five skips a layer. */
export function layered(roll, count) {
  const columns = Math.round(Math.sqrt(count));
  const boxes = Array.from({ length: count }, (_, id) => {
    return { id, x: 150 * (id % columns), y: 140 * Math.floor(id / columns), width: 100, height: 40 };
  });
  const links = [];
  while (links.length < 2 * count) {
    const from = roll.between(0, count - 1);
    const across = roll.between(-3, 3);
    const to = from + across + columns * (roll.chance(0.2) ? 2 : 1);
    const column = (from % columns) + across;
    if (column < 0 || column >= columns || to >= count) continue;
    links.push({ from: end(boxes[from], "bottom"), to: end(boxes[to], "top") });
  }
  return { boxes, links };
}

/** Tables of many heights. Each link joins two rows, left or right. */
export function entities(roll, count) {
  const columns = Math.ceil(Math.sqrt(count));
  const boxes = Array.from({ length: count }, (_, id) => {
    const [x, y] = [280 * (id % columns), 280 * Math.floor(id / columns) + 20 * roll.between(0, 2)];
    return { id, x, y, width: 160, height: 20 * roll.between(3, 9) };
  });
  const row = (box, side) => ({ ...end(box, side), at: (20 * roll.between(1, box.height / 20 - 1) + 10) / box.height });
  const links = [];
  while (links.length < 1.4 * count) {
    const from = roll.pick(boxes);
    const across = roll.between(-2, 2);
    const to = boxes[from.id + across + columns * roll.between(-1, 1)];
    const column = (from.id % columns) + across;
    if (column < 0 || column >= columns || !to || to === from) continue;
    const sides = facing(across, roll);
    links.push({ from: row(from, sides[0]), to: row(to, sides[1]) });
  }
  return { boxes, links };
}

/** The same diagram, with every side left to the router. */
export function unsided({ boxes, links }) {
  return { boxes, links: links.map(({ from, to }) => ({ from: { box: from.box }, to: { box: to.box } })) };
}

/** The same diagram, placed by hand. */
export function jittered(roll, { boxes, links }, most = 2) {
  const shift = () => roll.between(-most, most);
  return { boxes: boxes.map((box) => ({ ...box, x: box.x + shift(), y: box.y + shift() })), links };
}

const many = (length, make) => Array.from({ length }, (_, i) => make(i));

export function pile(roll, count, extent = 600) {
  const place = () => extent * roll.fraction();
  const boxes = many(count, (id) => ({ id, x: place(), y: place(), width: 100, height: 60 }));
  return { boxes, links: many(count, () => ({ from: end(roll.pick(boxes)), to: end(roll.pick(boxes)) })) };
}

export function hub(count) {
  const columns = Math.ceil(Math.sqrt(count));
  const boxes = many(count, (id) => {
    return { id, x: 160 * (id % columns), y: 120 * Math.floor(id / columns), width: 100, height: 60 };
  });
  return { boxes, links: boxes.slice(1).map((box) => ({ from: end(boxes[0]), to: end(box) })) };
}

export function nested(count) {
  const groups = many(count, (id) => {
    return { id, x: -20 * id - 20, y: -20 * id - 20, width: 440 + 40 * id, height: 300 + 40 * id, group: true };
  });
  const inner = { id: "inner", x: 0, y: 0, width: 100, height: 60 };
  return {
    boxes: [...groups, inner],
    links: groups.map((group, i) => ({ from: end(groups[i - 1] ?? inner), to: end(group) })),
  };
}

export function twins(count) {
  const boxes = [0, 1].map((id) => ({ id, x: 300 * id, y: 200 * id, width: 100, height: 60 }));
  return { boxes, links: many(count, () => ({ from: end(boxes[0], "right"), to: end(boxes[1], "left") })) };
}

/** Two rows of boxes, with a link from each of the upper to each of the lower. */
export function complete(count) {
  const [upper, lower] = [0, 1].map((row) =>
    many(count, (i) => ({ id: row * count + i, x: 150 * i, y: 400 * row, width: 100, height: 40 })),
  );
  const links = upper.flatMap((from) => lower.map((to) => ({ from: end(from, "bottom"), to: end(to, "top") })));
  return { boxes: [...upper, ...lower], links };
}
