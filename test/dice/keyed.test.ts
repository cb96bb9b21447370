import { describe, expect, it } from 'vitest';
import { DiceCup, KeyedRoller, mix, Purpose } from '../../src/engine/dice/keyed.js';
import { seedKey } from '../../src/engine/dice/seed.js';

const NAMES = ['orcs.orc 1', 'orcs.orc 2'];
const TRIALS = 60_000;
/** A roller with a cup for each creature, as a fight has. */
function rollerOf(names = NAMES, seed = '1') {
  const roller = new KeyedRoller(seedKey(seed), names);
  const cups = names.map((_, creature) => new DiceCup(roller, creature, new Int32Array(Purpose.Count)));
  return {
    beginTrial(trial, branch = 0) {
      roller.beginTrial(trial, branch);
      for (const { counts } of cups) counts.fill(0);
    },
    roll: (creature, purpose, sides) => cups[creature].roll(purpose, sides),
  };
}

/** Chi-squared against equal counts, as a normal score (Wilson and Hilferty). Too even is as suspect as too uneven. */
function unevenness(counts) {
  const expected = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  const degrees = counts.length - 1;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs((Math.cbrt(statistic / degrees) - 1 + 2 / (9 * degrees)) / Math.sqrt(2 / (9 * degrees)));
}

/** The d20 that has this place among all the rolls of a seed. */
function d20At({ seed = '1', later = 0, branch = 0, creature = 0, purpose = Purpose.Attack, count = 0 }) {
  const roller = rollerOf(NAMES, seed);
  return (trial) => {
    roller.beginTrial(trial + later, branch);
    for (let skipped = 0; skipped < count; skipped++) roller.roll(creature, purpose, 20);
    return roller.roll(creature, purpose, 20);
  };
}

function rolls(roller, trial, creature, purpose = Purpose.Attack) {
  if (trial !== null) roller.beginTrial(trial);
  return Array.from({ length: 12 }, () => roller.roll(creature, purpose, 20));
}

describe('keyed dice', () => {
  it.each([6, 20, 100, 1000])('show each face of a d%i equally often', (sides) => {
    const roller = rollerOf();
    const counts = new Int32Array(sides);
    for (let trial = 0; trial < TRIALS; trial++) {
      roller.beginTrial(trial);
      for (let roll = 0; roll < 3; roll++) counts[roller.roll(0, Purpose.Damage, sides) - 1]++;
    }
    expect(counts.reduce((sum, count) => sum + count)).toBe(3 * TRIALS);
    expect(unevenness(counts)).toBeLessThan(4);
  });

  it.each([
    ['trials', { later: 1 }],
    ['branches', { branch: 1 }],
    ['creatures', { creature: 1 }],
    ['purposes', { purpose: Purpose.Confirm }],
    ['counts', { count: 1 }],
    ['counts two apart', { count: 2 }],
    ['seeds', { seed: '2' }],
    ['seeds that repeat a digit', { seed: '11' }],
  ])('show every pair of faces equally often across neighbouring %s', (_, place) => {
    const [one, other] = [d20At({}), d20At(place)];
    const counts = new Int32Array(400);
    for (let trial = 0; trial < 2 * TRIALS; trial += 2) counts[20 * (one(trial) - 1) + other(trial) - 1]++;
    expect(unevenness(counts)).toBeLessThan(4);
  });

  it.each([0, 1, 2])('flip each bit of the mix half the time when one bit of its input %i flips', (input) => {
    const samples = 2000;
    let worst = 0;
    for (let bit = 0; bit < 32; bit++) {
      const flips = new Int32Array(32);
      for (let sample = 0; sample < samples; sample++) {
        const words = [Math.imul(sample, 0x2c1b3c6d), Math.imul(sample + bit, 0x297a2d39), sample % 50];
        const changed = mix(...words) ^ mix(...words.with(input, words[input] ^ (1 << bit)));
        for (let out = 0; out < 32; out++) flips[out] += (changed >>> out) & 1;
      }
      for (const count of flips) worst = Math.max(worst, Math.abs(count - samples / 2) / Math.sqrt(samples / 4));
    }
    // The worst of 1024 normal scores passes 4.5 less than once in a hundred.
    expect(worst).toBeLessThan(4.5);
  });

  it('give a trial the same rolls whatever was played before it', () => {
    const used = rollerOf();
    const earlier = rolls(used, 3, 0);
    expect(rolls(used, 7, 0)).toEqual(rolls(rollerOf(), 7, 0));
    expect(rolls(used, 7, 0)).not.toEqual(earlier);
  });

  it('shift nobody’s rolls when a creature is added', () => {
    expect(rolls(rollerOf(['party.newcomer', ...NAMES]), 7, 2)).toEqual(rolls(rollerOf(), 7, 1));
  });

  it('shift no rolls for those made by another creature or for another purpose', () => {
    const busy = rollerOf();
    rolls(busy, 7, 1);
    rolls(busy, null, 0, Purpose.Damage);
    expect(rolls(busy, null, 0)).toEqual(rolls(rollerOf(), 7, 0));
  });
});
