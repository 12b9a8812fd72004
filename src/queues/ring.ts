/** How far round a ring of bits the next set one lies, counting from this one. Infinity if none is set. */
export function nextOccupied(occupied: Int32Array, from: number): number {
  const buckets = 32 * occupied.length;
  for (let ahead = 0; ahead < buckets; ) {
    const bucket = (from + ahead) & (buckets - 1);
    const bits = occupied[bucket >> 5] >> bucket;
    if (bits !== 0) return ahead + 31 - Math.clz32(bits & -bits);
    ahead += 32 - (bucket & 31);
  }
  return Infinity;
}

/** The width of a ring's buckets. Engines round `log2` differently next to a power of two, so that is only a first guess. */
export function powerOfTwoUpTo(value: number): number {
  const nearest = 2 ** Math.round(Math.log2(value));
  return nearest > value ? nearest / 2 : nearest;
}
