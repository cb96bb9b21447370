import { expect, test } from 'vitest';
import { BLADE, bout, scene } from '../support/bout.js';
import { planOf } from '../support/scenario.js';
import { duel, planIn, refusalOf, sheetsOf } from './support.js';

const idleIn = ({ notes }) => notes.filter((note) => note.includes('does nothing'));
const idle = (a, house = {}) => idleIn(planOf(scene(['4e', { house }], { a }, { b: {} })));
const blade = (more) => ({ attacks: { blade: { ...BLADE, ...more } } });
const trait = (one) => ({ traits: { one } });
const DAZE = { condition: 'dazed', until: 'save_ends' };

test.each([
  [{ attacks: { blade: BLADE, both: { routine: ['blade', 'blade'], type: 'fire' } } }, 'both.type does nothing'],
  [{ attacks: { blade: BLADE, both: { routine: ['blade'], on_miss: DAZE } } }, 'both.on_miss does nothing'],
  [blade({ min_range: 1 }), 'min_range does nothing'],
  [blade({ if: 'ranged' }), 'blade does nothing: "ranged" is never true'],
  [blade({ if: 'critical' }), '"critical" is never true'],
  [blade({ effects: { shift: 1, if: 'advantage' } }), 'effects.0 does nothing'],
  [blade({ hit: { ...DAZE, after: { damage: 1, if: 'melee' } } }), 'after.0 does nothing'],
  [blade({ hit: { ...DAZE, until: 'encounter', after: { damage: 1 } } }), 'after does nothing'],
  [blade({ hit: { ...DAZE, until: 'escape' } }), 'no "grab" effect'],
  [blade({ hit: { halt: true } }), 'enemy_leaves'],
  [blade({ in_stance: 'hihg' }), 'no effect enters the stance "hihg"'],
  [blade({ if_tagged: 'undaed' }), 'nobody here has the tag undaed'],
  [trait({ defences: 2, unless: 'flanking' }), 'one.unless does nothing'],
  [trait({ attack: 2, if: ['melee', 'ranged'] }), 'only one of melee'],
  [trait({ attack: 2, if: 'ally_adjacent' }), 'needs a map'],
  [trait({ attack: 2, if: 'flanking' }), '"flanking" needs a map'],
  [trait({ when: 'turn_start', if: 'flanking', effects: { heal: 1 } }), '"flanking" is never true'],
  [{ auras: { reek: { radius: 1, effects: { damage: 1, if: 'melee' } } } }, 'reek.effects.0 does nothing'],
])('%j is noted as idle', (a, note) => {
  expect(idle(a)).toEqual([expect.stringContaining(note)]);
});

test('a light is noted as idle where the table of darkness is in force', () => {
  const notes = (rules) => idleIn(planOf(scene(rules, { a: { light: '20 ft' } }, { b: {} })));
  expect(notes(['2e', 'darkness'])).toEqual([expect.stringContaining('light does nothing')]);
  expect(notes('3.5e')).toEqual([]);
});

const LUCK = { luck: { counter: { max: 3 } } };

test('a power that only counts is noted as idle, and one that shifts is not', () => {
  const notes = (effects) => idle({ powers: { trick: { effects } } }, LUCK);
  expect(notes({ count: 'luck' })).toEqual([expect.stringContaining('tactics never spend an action')]);
  expect(notes({ shift: 1 })).toEqual([]);
});

test.each([
  [{ ...LUCK, rule: { attack: 1, while: { counter: 'luck', at_least: 4 } } }, 'luck runs from 0 to 3'],
  [{ ...LUCK, rule: { advantage: true, per: 'luck' } }, 'rule.per does nothing'],
  [{ mishap: { table: { roll: '1d2', rows: { '1-2': { damage: 1 } } } } }, 'no effect here rolls on it'],
  [{ wounds: { track: { states: { hale: {}, hurt: {} } } } }, 'no effect here moves anyone along it'],
])('the house rules %j are noted as idle', (house, note) => {
  expect(idle({}, house)).toEqual([expect.stringContaining(note)]);
});

test.each([
  blade({ damage_if: { damage: 9, if: 'critical' }, hit: { ...DAZE, if: ['melee', 'critical'] } }),
  blade({ hit: [{ grab: true }, { ongoing: 1, until: 'escape' }] }),
  trait({ when: 'struck', if: 'ranged', effects: { damage: 1 } }),
  {
    attacks: { blade: { ...BLADE, hit: { push: 1, with: { attack: 'jab' } } }, jab: { ...BLADE, action: 'follow_up' } },
  },
])('%j is played, and has no note', (a) => {
  expect(idle(a)).toEqual([]);
});

test('a routine keeps what its attacks do for their user', () => {
  const claw = { ...BLADE, effects: { temporary_hp: 5, on: 'self' } };
  const t = bout('4e', { a: { attacks: { both: { routine: ['claw', 'claw'] }, claw } } }, { b: {} });
  t.attack('a', 'b', 'both');
  expect(t.who.a.temporaryHp).toBe(5);
});

test('an included creature is not blamed for swimming, and a mount keeps its name', () => {
  const seahorse = { hp: 30, ac: 12, size: 'large', swim: 8, aquatic: true };
  const files = (mount) => ({
    'test.yaml': duel({ mount }, { include: 'stable.json' }),
    'stable.json': { creatures: { seahorse } },
  });
  const plan = planIn(files({ use: 'Seahorse' }));
  expect([sheetsOf(plan).at(-1).name, idleIn(plan)]).toEqual(["orc's seahorse", []]);
  expect(idleIn(planIn(files(seahorse)))).toHaveLength(2);
});

test('a fall on a map is held to the limit on damage', () => {
  const cliff = (elevation) =>
    duel(
      {},
      { rules: ['4e', { 'fall.damage.dice': '10d1000' }], map: { grid: 'AB^', legend: { '^': { elevation } } } },
    );
  expect(refusalOf(cliff(22))).toMatch(/map: has room for a fall of 110 ft.*limit of 100000/);
  expect(planOf(cliff(20)).cells).toHaveLength(1);
});

test.each(['all_of', 'one_of'])('a follow-up that is set off from within %s is in use', (key) => {
  const attacks = {
    blade: { ...BLADE, hit: { [key]: [{ attack: 'kick' }] } },
    kick: { ...BLADE, action: 'follow_up' },
  };
  expect(idle({ attacks })).toEqual([]);
});

test("a first side's cone can bring its disease to its friends", () => {
  const disease = { name: 'rot', maintain: 10, improve: 15, stages: 2 };
  const notesOn = (shape) => idle(blade({ ...shape, disease })).filter((note) => note.includes('first side'));
  expect([notesOn({ cone: 3 }).length, notesOn({}).length]).toEqual([0, 1]);
});
