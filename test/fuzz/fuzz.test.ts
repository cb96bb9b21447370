import { expect, test } from 'vitest';
import { attempt, inputOf, TARGETS } from './targets.js';

test.each(Object.keys(TARGETS))('spoilt %s are read or refused, and some of each', (name) => {
  const outcomes = new Set();
  for (let number = 0; number < Math.max(100, 5 * TARGETS[name].share); number++) {
    try {
      outcomes.add(attempt(name, inputOf(name, number)));
    } catch (cause) {
      throw new Error(`see "node scripts/fuzz.mjs --only ${name} --show ${number}"`, { cause });
    }
  }
  expect([...outcomes].sort()).toEqual([false, true]);
});
