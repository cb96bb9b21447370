// Wherever the module reads a property, it marks the word that it has read with a key, so that a constant can take its place.

const OWN_ADDRESS = (1 << 12) - 4;

/** Names one word of every object of a shape. */
export function keyOf(shape: number, offset: number): number {
  if (shape >= 1 << 11 || offset >= OWN_ADDRESS) throw new Error('there are too many types or properties to mark');
  return (shape << 10) | (offset >> 2);
}

/** Names the address of every object of a shape, which is a constant where there is only one. */
export function keyOfAddress(shape: number): number {
  return keyOf(shape, 0) | (OWN_ADDRESS >> 2);
}

/** In the text format. Nothing else has a `nop`. */
export function siteOf(key: number, read: string): string {
  return `${read} nop i32.const ${key} drop`;
}
