import type { Sampler } from '../scenario/plan.js';

const CELLS_IN_A_PART = 12;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Both ends, and cells between. Even steps could keep time with a sweep's inner path, and so never vary it. */
export const sampleCells: Sampler = (size) => {
  if (size <= CELLS_IN_A_PART) return Array.from({ length: size }, (_, index) => index);
  const kept = new Set([0, size - 1]);
  for (let step = 1; kept.size < CELLS_IN_A_PART; step++) kept.add(Math.floor(size * ((step * GOLDEN_RATIO) % 1)));
  return [...kept].sort((one, other) => one - other);
};
