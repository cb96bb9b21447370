import { expect, test } from 'vitest';
import { Moments, shareRates } from '../../src/study/statistics/moments.js';
import { Player } from '../../src/trials/player.js';
import { duel } from '../scenario/support.js';
import { armOf } from '../support/scenario.js';

test('rates are objects of their own until they are shared, and sharing changes no figure', () => {
  const job = { seed: [7, 8], arms: [armOf(duel())], pairs: [] };
  const measure = (trials) => {
    const moments = new Moments(job, Array.from(new Player(job).play(0, trials), BigInt));
    return { ...moments.estimates(0), killedBy: moments.killedBy(0) };
  };
  const own = [100, 200].map(measure);
  expect(measure(100).win).not.toBe(own[0].win);
  shareRates();
  expect([100, 200].map(measure)).toEqual(own);
  expect(measure(100).win).toBe(measure(100).win);
});
