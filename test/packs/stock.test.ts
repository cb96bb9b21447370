import { describe, expect, test } from 'vitest';
import { THIRD } from '../../src/packs/3.5e/pack.js';
import { FOURTH } from '../../src/packs/4e/pack.js';
import { RANKS } from '../../src/packs/pack.js';
import { EncounterMetric, METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { armOf } from '../support/scenario.js';

/** One fight holds all the stock of a level, which is far quicker than a fight for each. */
function everyoneAt(pack, level) {
  const [party, foes] = [{}, {}];
  for (const [use, { kind, topLevel }] of Object.entries(pack.stock)) {
    if (level > topLevel) continue;
    if (kind === 'hero') party[use] = { use, level };
    else if (kind === 'mount') party[use] = { use: 'soldier', level, mount: { use, level } };
    else for (const rank of RANKS) foes[`${rank} ${use}`] = { use, level, rank };
  }
  return { rules: pack.name, distance: '30 ft', sides: { party: { creatures: party }, foes: { creatures: foes } } };
}

describe('stock creatures', () => {
  test.each([
    ['4e', FOURTH, 40],
    ['3.5e', THIRD, 30],
  ])('all those of %s compile and fight to a finish, at every level and rank', (_, pack, top) => {
    expect(Math.max(...Object.values(pack.stock).map((entry) => entry.topLevel))).toBe(top);
    for (let level = 1; level <= top; level++) {
      const arm = armOf(everyoneAt(pack, level));
      const observed = new Int32Array(METRICS.encounter.length);
      prepareTrial(arm, rollerFor(arm, [level, 0]), null).play(0, observed);
      expect(observed[EncounterMetric.draw], `level ${level}`).toBe(0);
      expect(arm.program.sheets.filter((sheet) => sheet.basic === null).map((sheet) => sheet.name)).toEqual([]);
    }
  });
});
