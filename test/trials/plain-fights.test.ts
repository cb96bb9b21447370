import { describe, expect, test } from 'vitest';
import { Box } from '../../src/engine/grid/geometry/box.js';
import { xOf, yOf } from '../../src/engine/grid/geometry/place.js';
import { Presence } from '../../src/engine/grid/geometry/presence.js';
import { BitSearch, Steps } from '../../src/engine/grid/paths/bit-search.js';
import { Floods } from '../../src/engine/grid/paths/floods.js';
import { STEP_X, STEP_Y } from '../../src/engine/grid/paths/footing.js';
import { Mark, Marks } from '../../src/engine/grid/paths/marks.js';
import { KnownRoutes, NOT_KNOWN } from '../../src/engine/grid/paths/route-cache.js';
import { NO_ROUTE, Router } from '../../src/engine/grid/paths/router.js';
import { LONGEST_SEARCH, Pane } from '../../src/engine/grid/paths/window.js';
import { AtHand } from '../../src/engine/tactics/options/moves/at-hand.js';
import { Candidates } from '../../src/engine/tactics/options/moves/candidates.js';
import { Tactician } from '../../src/engine/tactics/policies/tactician.js';
import { Dangers } from '../../src/engine/tactics/value/danger.js';
import { kindsOf } from '../../src/engine/tactics/value/kinds.js';
import { METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { planAt } from '../scenario/support.js';
import { seeded } from '../support/random.js';
import { randomCrowd } from '../support/random-crowds.js';
import { armOf } from '../support/scenario.js';

/** What each trial came to, and its whole state at the end. */
function play(arm, trials) {
  const trial = prepareTrial(arm, rollerFor(arm, [5, 6]), null);
  // Otherwise squares that cannot be reached would crowd others out, unless a flood had ruled them out.
  trial.rounds.tactician.planner.candidates = new Candidates(4096);
  return Array.from({ length: trials }, (_, index) => {
    const observed = new Int32Array(METRICS.encounter.length);
    trial.play(index, observed);
    return [observed.join(), trial.fight.state.join()];
  });
}

const [findAtHand, surround] = [AtHand.prototype.find, Box.prototype.surround];

/** What the bit search finds, which settles ties between equal paths. It rules nothing out, and leaves that to A*. */
function stepsSquareBySquare(footing, mover, goal, most, solid, avoid) {
  const { marks } = this.window;
  const isIn = (at) => xOf(at) >= goal.left && xOf(at) <= goal.right && yOf(at) >= goal.top && yOf(at) <= goal.bottom;
  const isOpen = (at, barred) => at === mover || solid === Mark.Unseen || !marks.has(at, barred);
  const longest = Math.min(most, Math.max(footing.width, footing.height) <= Pane.Side ? LONGEST_SEARCH : Pane.Radius);
  const goals = [...footing.places].filter((at) => at && isIn(at) && isOpen(at, solid | Mark.Crowded));
  this.stepsFrom = new Map(goals.map((at) => [at, 0]));
  for (const [at, steps] of this.stepsFrom) {
    for (let way = 0; way < 8 && steps < longest; way++) {
      const [x, y] = [xOf(at) + STEP_X[way], yOf(at) + STEP_Y[way]];
      const next = footing.placeAt(x, y);
      const isStep = next && footing.placeAt(x, yOf(at)) && footing.placeAt(xOf(at), y);
      if (isStep && isOpen(next, solid | avoid) && !this.stepsFrom.has(next)) this.stepsFrom.set(next, steps + 1);
    }
  }
  return this.stepsFrom.get(mover) || Steps.Unsure;
}

const SHORT_CUTS = [
  [
    Dangers.prototype,
    'mayBeShovedIn',
    function () {
      return this.exist;
    },
  ],
  [Router.prototype, 'hasRoomAt', () => true],
  [Floods.prototype, 'maySafelyEnter', () => true],
  [BitSearch.prototype, 'stepsInto', stepsSquareBySquare],
  [
    BitSearch.prototype,
    'hadCovered',
    function (at, steps) {
      return this.stepsFrom.get(at) <= steps;
    },
  ],
  [Marks.prototype, 'heldRound', () => 0],
  [Router.prototype, 'beeline', () => NO_ROUTE],
  [AtHand.prototype, 'isCrowded', () => false],
  [Presence.prototype, 'near', () => -1],
  [
    Marks.prototype,
    'add',
    function (footing, at, marks) {
      this.addAround(footing, at, 0, marks);
    },
  ],
  [
    Marks.prototype,
    'addEnemy',
    function (footing, at, reach) {
      this.addAround(footing, at, 0, Mark.Blocked);
      if (reach > 0) this.addAround(footing, at, reach, Mark.Threatened);
    },
  ],
  [
    AtHand.prototype,
    'find',
    function (...question) {
      this.forget();
      return findAtHand.apply(this, question);
    },
  ],
  [KnownRoutes.prototype, 'recall', () => NOT_KNOWN],
  [
    Box.prototype,
    'surround',
    function (goal, span, reach) {
      surround.call(this, goal, span, reach);
    },
  ],
];

/** A spy would keep the arguments of every call. */
function playWith(replacements, arm, trials) {
  const originals = replacements.map(([owner, method]) => owner[method]);
  expect(originals.map((method) => typeof method)).toEqual(replacements.map(() => 'function'));
  for (const [owner, method, slow] of replacements) owner[method] = slow;
  try {
    return play(arm, trials);
  } finally {
    for (const [index, [owner, method]] of replacements.entries()) owner[method] = originals[index];
  }
}

describe('fights come out the same with every short cut taken away', () => {
  test.each([
    'skirmish-grid',
    'cliff-riders',
    'cliff-road',
    'siege',
    'aerial-duel',
    'sunken-wreck',
    'ghouls',
    'barricade',
    'mobs-and-giants',
  ])('%s', (name) => {
    const { arm } = planAt(name).cells[0].compile(0);
    expect(playWith(SHORT_CUTS, arm, 6)).toEqual(play(arm, 6));
  });

  test.each([1, 2, 3, 4, 5, 6])('random crowds, set %i', (set) => {
    const random = seeded(set);

    for (let crowd = 0; crowd < 10; crowd++) {
      const arm = armOf(randomCrowd(random));

      expect(playWith(SHORT_CUTS, arm, 2), `crowd ${crowd}`).toEqual(play(arm, 2));
    }
  });

  test('a crowd of fast runners on a wide map', () => {
    const runner = { count: 14, hp: 12, ac: 12, speed: '13 squares', attacks: { claw: { bonus: 4, damage: '1d6' } } };
    const pillars = '..#.'.repeat(16);
    const starts = `${'.'.repeat(24)}A${'.'.repeat(13)}B${'.'.repeat(25)}`;
    const open = '.'.repeat(64);
    const arm = armOf({
      rules: '4e',
      map: { grid: [pillars, open, open, pillars, open, starts, pillars, open, open, pillars].join('\n') },
      sides: { west: { start: 'A', creatures: { wolf: runner } }, east: { start: 'B', creatures: { hound: runner } } },
    });

    expect(playWith(SHORT_CUTS, arm, 40)).toEqual(play(arm, 40));
  });
});

test('fights come out the same when the count of visits starts afresh', () => {
  const { arm } = planAt('skirmish-grid').cells[0].compile(0);
  const { choose } = Tactician.prototype;
  let decisions = 0;
  let restarts = 0;
  function nearTheLimits(actor) {
    const isForced = decisions++ % 20 === 0;
    if (isForced) this.planner.visits = 2 ** 30;
    const intent = choose.call(this, actor);
    if (isForced && this.planner.visits < 1000) restarts++;
    return intent;
  }
  expect(playWith([[Tactician.prototype, 'choose', nearTheLimits]], arm, 30)).toEqual(play(arm, 30));
  expect(restarts).toBeGreaterThan(20);
});

test('only copies of one creature are of one kind', () => {
  const orc = { count: 2, hp: 20, ac: 15, attacks: { axe: { bonus: 5, damage: '1d8' } } };
  const { program } = armOf({
    rules: '4e',
    sides: { one: { creatures: { orc, tough: { ...orc, ac: 16 } } }, other: { creatures: { orc } } },
  });
  expect(kindsOf(program.sheets)).toEqual([0, 0, 1, 1, 2, 2]);
});
