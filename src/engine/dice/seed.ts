import seedrandom from 'seedrandom';
import type { Key } from './keyed.js';

export function seedKey(seed: string): Key {
  // Without a terminator, seedrandom gives "1" and "11" the same stream.
  const random = seedrandom(`${seed}\0`);
  return [random.int32(), random.int32()];
}
