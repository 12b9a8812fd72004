export function bigAbs(value: bigint): bigint {
  return value < 0n ? -value : value;
}

export function bigMin(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

export function bigMax(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

export function bigSign(value: bigint): number {
  return value > 0n ? 1 : value < 0n ? -1 : 0;
}
