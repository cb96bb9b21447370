// Math.abs and Math.sign compile to checks and branches. Their stand-ins here are for whole numbers of up to 30 bits.
// Each `| 0` spares a check for overflow.

export function magnitude(value: number): number {
  return ((value ^ (value >> 31)) - (value >> 31)) | 0;
}

export function signOf(value: number): number {
  return (value >> 31) | ((0 - value) >>> 31);
}

/** How many bits are set. */
export function bitsIn(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest set bit: `for (bits = set; bits !== 0; bits &= bits - 1)` visits only what is true. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (0 - bits));
}

/** Rounds up, for a loop that WebAssembly takes four turns at a time. */
export function inFours(count: number): number {
  return (count + 3) & ~3;
}
