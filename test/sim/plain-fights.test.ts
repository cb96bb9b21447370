import { describe, expect, test } from 'vitest';
import { Box } from '../../src/grid/box.js';
import { Floods } from '../../src/grid/floods.js';
import { KnownRoutes, NOT_KNOWN } from '../../src/grid/known-routes.js';
import { Marks } from '../../src/grid/marks.js';
import { Presence } from '../../src/grid/presence.js';
import { Ranks } from '../../src/grid/ranks.js';
import { Router } from '../../src/grid/router.js';
import { threatRange } from '../../src/rules/opportunity.js';
import { METRICS } from '../../src/sim/metrics.js';
import { prepareTrial, rollerFor } from '../../src/sim/player.js';
import { AtHand } from '../../src/tactics/at-hand.js';
import { Candidates } from '../../src/tactics/candidates.js';
import { Dangers } from '../../src/tactics/danger.js';
import { kindsOf } from '../../src/tactics/kinds.js';
import { Openings } from '../../src/tactics/openings.js';
import { Tactician } from '../../src/tactics/tactician.js';
import { planAt } from '../scenario/support.js';
import { seeded } from '../support/random.js';
import { randomCrowd } from '../support/random-crowds.js';
import { armOf } from '../support/scenario.js';

/** What each trial came to, and its whole state at the end. */
function play(arm, trials) {
  const trial = prepareTrial(arm, rollerFor(arm, [5, 6]), null);
  // Otherwise squares that cannot be reached would crowd others out, unless a flood had ruled them out.
  trial.tactician.mind.candidates = new Candidates(4096);
  return Array.from({ length: trials }, (_, index) => {
    const observed = new Int32Array(METRICS.encounter.length);
    trial.play(index, observed);
    return [observed.join(), trial.fight.state.join()];
  });
}

const [findAtHand, surround] = [AtHand.prototype.find, Box.prototype.surround];

const SHORT_CUTS = [
  [
    Openings.prototype,
    'of',
    function (...attack) {
      return this.lookAt(this.known[0], ...attack);
    },
  ],
  [
    Dangers.prototype,
    'mayBeShovedIn',
    function () {
      return this.exist;
    },
  ],
  [Router.prototype, 'hasRoomAt', () => true],
  [Floods.prototype, 'maySafelyEnter', () => true],
  [Ranks, 'over', () => null],
  [AtHand.prototype, 'isCrowded', () => false],
  [Presence.prototype, 'near', () => -1],
  [
    Marks.prototype,
    'add',
    function (...mark) {
      this.addAround(...mark);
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
    let withRanks = 0;
    for (let crowd = 0; crowd < 10; crowd++) {
      const arm = armOf(randomCrowd(random));
      if (prepareTrial(arm, rollerFor(arm, [5, 6]), null).fight.ranks !== null) withRanks++;
      expect(playWith(SHORT_CUTS, arm, 2), `crowd ${crowd}`).toEqual(play(arm, 2));
    }
    expect(withRanks).toBeGreaterThan(7);
  });
});

test('fights come out the same when the counts behind the caches start afresh', () => {
  const { arm } = planAt('skirmish-grid').cells[0].compile(0);
  const { choose } = Tactician.prototype;
  let decisions = 0;
  const restarts = { visits: 0, stamps: 0, decision: 0 };
  function nearTheLimits(actor) {
    const { mind } = this;
    const holders = { visits: mind, stamps: mind.openings.worths, decision: mind.openings };
    const count = Object.keys(holders)[decisions++ % 20];
    if (count) holders[count][count] = 2 ** 30;
    const hasChosen = choose.call(this, actor);
    if (count && holders[count][count] < 1000) restarts[count]++;
    return hasChosen;
  }
  expect(playWith([[Tactician.prototype, 'choose', nearTheLimits]], arm, 30)).toEqual(play(arm, 30));
  expect(Math.min(...Object.values(restarts))).toBeGreaterThan(20);
});

test('only copies of one creature are of one kind', () => {
  const orc = { count: 2, hp: 20, ac: 15, attacks: { axe: { bonus: 5, damage: '1d8' } } };
  const { program } = armOf({
    rules: '4e',
    sides: { one: { creatures: { orc, tough: { ...orc, ac: 16 } } }, other: { creatures: { orc } } },
  });
  expect(kindsOf(program.sheets)).toEqual([0, 0, 1, 1, 2, 2]);
});

test('the target of a swoop, which may not strike at the flier, is taken out of the ranks that threaten', () => {
  const soldier = { count: 4, hp: 30, ac: 15, speed: 6, attacks: { sword: { bonus: 6, damage: '1d8+3' } } };
  const swooper = { ...soldier, fly: 8, flight: { flyby: true } };
  const arm = armOf({
    rules: '4e',
    map: { grid: ['............', '.A........B.', '............', '............'].join('\n') },
    sides: { fliers: { start: 'A', creatures: { swooper } }, guards: { start: 'B', creatures: { soldier } } },
  });
  const { choose } = Tactician.prototype;
  const areFiled = new Set();
  function watch(actor) {
    const { fight } = this.mind;
    for (const enemy of actor.enemies)
      if (enemy.isUp && threatRange(fight, enemy) === 0)
        areFiled.add((fight.ranks.strays[0] & (1 << enemy.index)) === 0);
    return choose.call(this, actor);
  }
  playWith([[Tactician.prototype, 'choose', watch]], arm, 20);
  expect([...areFiled]).toEqual([false]);
});
