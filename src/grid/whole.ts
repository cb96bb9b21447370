// Math.max and its like compile to branches, which the processor cannot predict where creatures stand at random.
// These are for whole numbers of up to 30 bits. Each `| 0` spares a check for overflow.

export function larger(one: number, other: number): number {
  const excess = (one - other) | 0;
  return (one - (excess & (excess >> 31))) | 0;
}

export function smaller(one: number, other: number): number {
  const excess = (one - other) | 0;
  return (other + (excess & (excess >> 31))) | 0;
}

export function magnitude(value: number): number {
  return ((value ^ (value >> 31)) - (value >> 31)) | 0;
}

export function signOf(value: number): number {
  return (value >> 31) | ((0 - value) >>> 31);
}
