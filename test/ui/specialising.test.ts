import { afterEach, expect, test, vi } from 'vitest';
import { QuickPlayer } from '../../src/runner/quick-player.js';
import { playBatch } from '../../src/ui/engine/trials.js';

afterEach(() => vi.restoreAllMocks());

const subjectOf = (runs) => ({
  text: `rules: 4e\nruns: ${runs}\nsides:\n  us: { creatures: { a: { use: soldier } } }\n  them: { creatures: { b: { use: brute } } }\n`,
  pick: 0,
});

test.each([
  [1000, [0, 0, 0, 1]],
  [5, [0, 0, 0, 0]],
])(
  'of %i fights, a worker specialises only once it has played for a while, and with most still to go',
  (runs, calls) => {
    let now = 0;
    // Each batch seems to take 0.9 s.
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 900));
    const specialise = vi.spyOn(QuickPlayer.prototype, 'specialise');
    const seen = calls.map((_, first) => {
      playBatch(subjectOf(runs), first, 1);
      return specialise.mock.calls.length;
    });
    expect(seen).toEqual(calls);
  },
);
