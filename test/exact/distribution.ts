// The exact answers import nothing from src, so a fault in the engine cannot hide in them too.

/** A distribution is a Map from each value to its chance. */
export function add(distribution, value, chance) {
  distribution.set(value, (distribution.get(value) ?? 0) + chance);
}

export const certain = (value) => new Map([[value, 1]]);

export const die = (sides) => new Map(Array.from({ length: sides }, (_, face) => [face + 1, 1 / sides]));

/** The distribution of `next(value)`, which is itself a distribution. */
export function chain(distribution, next) {
  const result = new Map();
  for (const [value, chance] of distribution) {
    for (const [outcome, share] of next(value)) add(result, outcome, chance * share);
  }
  return result;
}

export const mapped = (distribution, change) => chain(distribution, (value) => certain(change(value)));

export const combined = (one, other, join) => chain(one, (first) => mapped(other, (second) => join(first, second)));

export function dice(count, sides, flat = 0) {
  return count === 0 ? certain(flat) : combined(dice(count - 1, sides, flat), die(sides), (sum, face) => sum + face);
}

/** The mean of a measure; of a test, its chance. */
export function mean(distribution, measure = (value) => value) {
  return [...distribution].reduce((sum, [value, chance]) => sum + chance * Number(measure(value)), 0);
}
