// Generated pieces for the unbounded board. Each is a list of moves with every vector spelt out.

const CONES = [() => true, ({ dy }) => dy >= 0, ({ dy }) => dy > 0, ({ dx, dy }) => dx >= 0 && dy >= 0];

/** The ways to draw vectors with components up to `size`. Most aim at some degenerate hull or lattice. */
export const SHAPES = {
  scattered: (roll, size) => roll.some(1, 7, () => vector(roll, size)),
  symmetric: (roll, size) => roll.some(1, 2, () => vector(roll, size)).flatMap(images),
  "one-way": (roll, size) => {
    const inCone = roll.pick(CONES);
    return roll.some(3, 14, () => vector(roll, size)).filter(inCone);
  },
  "on one line": (roll, size) => {
    const unit = vector(roll, roll.pick([1, 1, 2]));
    const most = Math.floor(size / longest(unit));
    const least = roll.pick([1, -most]);
    return roll.some(1, 4, () => scaled(unit, roll.between(least, most)));
  },
  "in shared directions": (roll, size) =>
    roll
      .some(2, 3, () => vector(roll, 1))
      .flatMap((unit) => roll.some(1, 3, () => scaled(unit, roll.between(2, size)))),
  "with a straight edge": (roll, size) => {
    const dy = roll.between(0, size);
    const edge = roll.some(3, 5, () => ({ dx: roll.between(-size, size), dy }));
    return edge.concat(roll.some(0, 3, () => vector(roll, size)).filter((other) => other.dy < dy));
  },
};

/** Moves of one shape, each a slide with the chance `slideShare`, and now and then with a limited range. */
export function randomMoves(roll, shape, size, slideShare) {
  const moves = SHAPES[shape](roll, size)
    .filter((move) => longest(move) > 0)
    .map((move) => {
      const range = roll.chance(0.2) ? roll.between(1, Math.floor(size / longest(move))) : 1;
      return { ...move, range: roll.chance(slideShare) ? Infinity : range };
    });
  return moves.length > 0 ? moves : randomMoves(roll, shape, size, slideShare);
}

const longest = ({ dx, dy }) => Math.max(Math.abs(dx), Math.abs(dy));

const scaled = ({ dx, dy }, factor) => ({ dx: dx * factor, dy: dy * factor });

function vector(roll, size) {
  const drawn = { dx: roll.between(-size, size), dy: roll.between(-size, size) };
  return longest(drawn) > 0 ? drawn : vector(roll, size);
}

function images({ dx, dy }) {
  const turns = [
    { dx, dy },
    { dx: -dy, dy: dx },
  ].flatMap((turn) => [turn, scaled(turn, -1)]);
  return turns.flatMap((turn) => [turn, { dx: turn.dy, dy: turn.dx }]);
}
