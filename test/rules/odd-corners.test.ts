import { expect, test } from 'vitest';
import { bout } from '../support/bout.js';
import { playScripted } from '../support/table.js';

const BODY = { hp: 30, ac: 10 };
const POKE = { poke: { automatic: true, damage: 1 } };
const sides = (party, foes, more) => ({ party: { creatures: party }, foes: { creatures: foes, ...more } });
const storyOf = (scenario, script) =>
  playScripted(scenario, { Initiative: 10, Attack: 12, ...script }).lines.join('; ');

test('a giant walks through the gate that it has opened', () => {
  const grid = [...Array(3).fill('.........'), ...Array(3).fill('######...'), ...Array(3).fill('.........')].join('\n');
  const giant = { ...BODY, at: [0, 0], size: 'huge', attacks: { axe: { bonus: 9, damage: 40 } } };
  const story = storyOf({
    rules: '4e',
    map: { grid, doors: { gate: { from: [4, 0], to: [4, 3], open: false } } },
    sides: sides({ ann: { ...BODY, at: [0, 7], speed: 0, attacks: POKE } }, { giant }),
  });
  expect(story).toMatch(/giant opens.*giant hits ann/);
});

test('guards who have waited long come out at the first arrow, and do not run', () => {
  const open = '.'.repeat(48);
  const post = `${'.'.repeat(40)}B.......`;
  const grid = [`A${open.slice(1)}`, open, `${'#'.repeat(43)}.....`, post, post].join('\n');
  const ann = {
    ...BODY,
    hero: true,
    action_points: 0,
    speed: 4,
    attacks: { bow: { bonus: 30, damage: 12, range: 10 } },
  };
  const guard = { hp: 20, ac: 10, count: 2, attacks: { axe: { bonus: 9, damage: 20 } } };
  const story = storyOf(
    { rules: '4e', map: { grid }, sides: sides({ ann }, { guard }, { tactics: { hold: true } }) },
    { Dying: 1 },
  );
  expect(story).toMatch(/guard \d hits ann/);
  expect(story).not.toMatch(/to run/);
});

test('a cleave is valued by what the neighbour has left, not the target', () => {
  const attacks = {
    plain: { bonus: 20, damage: 22 },
    cleave: { bonus: 20, damage: 20, hit: { damage: 10, on: 'enemy' } },
  };
  const claw = (damage) => ({ attacks: { claw: { bonus: 5, damage } } });
  const { turn } = bout(
    '4e',
    { ann: { hero: true, hp: 900, attacks } },
    { big: { hp: 300, ...claw(30) }, small: { hp: 12, ac: 100, ...claw(3) } },
  );
  expect(turn('ann')).toMatch(/^ann hits big with cleave/);
});

test.each([
  [1, false],
  [2, true],
])('luck is spent on a save of %i: %s', (Save, isSpent) => {
  const luck = { when: 'would_fail_save', limit: 'encounter', effects: { add_to_roll: 5 } };
  const zap = { save_dc: 3, vs: 'will', damage: 1 };
  const { attack, who } = bout(
    '3.5e',
    { ann: { will: 0, traits: { luck } } },
    { imp: { attacks: { zap } } },
    {},
    { Save },
  );
  attack('imp', 'ann');
  expect(who.ann.uses[0]).toBe(isSpent ? 0 : 1);
});

test('one who is slain outright rises as the spawn of its slayer', () => {
  const ghoul = {
    hp: 60,
    ac: 10,
    attacks: { gaze: { automatic: true, hit: { die: true } } },
    summons: { spawn: { ...BODY, attacks: POKE } },
    traits: { rise: { when: 'turn_end', effects: { summon: 'spawn', from_the_slain: true, until: 'encounter' } } },
  };
  const story = storyOf({ rules: '3.5e', sides: sides({ ann: { ...BODY, count: 3, attacks: POKE } }, { ghoul }) });
  expect(story).toMatch(/spawn\S* hits ann/);
});

test('a recharge ends a cooldown', () => {
  const attacks = {
    breath: { automatic: true, damage: 1, cooldown: 3 },
    load: { automatic: true, effects: { recharge: 'breath' } },
  };
  const { attack, who } = bout('3.5e', { ann: { attacks } }, { imp: {} });
  who.ann.uses[0] = -2;
  attack('ann', 'imp', 'load');
  expect(who.ann.uses[0]).toBe(1);
});
