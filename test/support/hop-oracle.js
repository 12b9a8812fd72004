// Hops by trying every pair of segments. Nothing here is from src/.
import assert from "node:assert/strict";

const spanOf = (a, b, name) => [Math.min(a[name], b[name]), Math.max(a[name], b[name])];

/** The hops of line `index`, in the order in which it meets them, each as the commands that draw it. */
export function hopsOf(lines, index, { radius, jump }) {
  const all = lines.flatMap((line) => line?.points.slice(1).map((point, i) => [line.points[i], point]) ?? []);
  const { points } = lines[index];
  const length = (i) => Math.abs(points[i].x - points[i - 1].x) + Math.abs(points[i].y - points[i - 1].y);
  const rounding = (i) => (points[i - 1] && points[i + 1] ? Math.min(radius, length(i) / 2, length(i + 1) / 2) : 0);
  return points.slice(1).flatMap((b, i) => {
    const a = points[i];
    const sign = Math.sign(b.x - a.x);
    if (sign === 0) return [];
    const beside = all.filter(([p, q]) => q !== b && p.y === a.y && q.y === a.y && p.x !== q.x);
    const fits = (x) =>
      sign * (x - a.x) >= rounding(i) + jump &&
      sign * (b.x - x) >= rounding(i + 1) + jump &&
      beside.every(([p, q]) => Math.min(p.x, q.x) >= x + jump || Math.max(p.x, q.x) <= x - jump);
    const crosses = ([top, bottom]) => top + jump <= a.y && bottom - jump / 1024 > a.y;
    const xs = all.filter(([p, q]) => p.x === q.x && crosses(spanOf(p, q, "y")) && fits(p.x)).map(([p]) => p.x);
    const runs = [];
    for (const x of xs.sort((p, q) => sign * (p - q))) {
      if (runs.length > 0 && Math.abs(x - runs.at(-1)[1]) < 2 * jump) runs.at(-1)[1] = x;
      else runs.push([x, x]);
    }
    return runs.map(([first, last]) => hopText(a.y, first, last, sign, jump));
  });
}

function hopText(y, first, last, sign, jump) {
  const arc = `A${jump} ${jump} 0 0 ${sign > 0 ? 1 : 0}`;
  const top = first === last ? "" : ` ${arc} ${first} ${y - jump} L${last} ${y - jump}`;
  return ` L${first - sign * jump} ${y}${top} ${arc} ${last + sign * jump} ${y}`;
}

/** A path less these hops, which it must have in this order. */
export function withoutHops(path, hops) {
  let [kept, from] = ["", 0];
  for (const hop of hops) {
    const at = path.indexOf(`${hop} L`, from);
    assert(at >= 0, `${path} lacks${hop}`);
    kept += path.slice(from, at);
    from = at + hop.length;
  }
  return kept + path.slice(from);
}
