import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { Stat } from '../../src/engine/program/power.js';
import { answerEvents } from '../../src/engine/rules/effects/events.js';
import { dealDamage } from '../../src/engine/rules/health/damage.js';
import { heal } from '../../src/engine/rules/health/healing.js';
import { messageOf, planIn, refusalOf } from '../scenario/support.js';
import { bout, scene } from '../support/bout.js';
import { folderWith, perilous, ROOT } from '../support/cli.js';
import { planOf } from '../support/scenario.js';

const fileOf = (name) => join(ROOT, 'house-rules', `${name}.yaml`);
const inline = (name) => {
  const { name: _, rules: __, ...settings } = parse(readFileSync(fileOf(name), 'utf8'));
  return settings;
};

function runFile(scenario, flags = []) {
  const path = join(folderWith({ 'test.yaml': stringify(scenario) }), 'test.yaml');
  return perilous(['run', path, '--runs', '40000', '--json', ...flags]);
}
const metricsOf = (scenario, flags) => JSON.parse(runFile(scenario, flags).stdout).cells[0].metrics;

/** Within four standard errors. */
function expectNear({ value, low, high }, exact) {
  expect(Math.abs(value - exact)).toBeLessThan(high - low);
  expect(high - low).toBeLessThan(0.03 * exact);
}

const fall = (name, feet, creature) => metricsOf({ kind: 'fall', rules: ['4e', fileOf(name)], feet, creature });
const dummy = { hp: 1, attacks: {} };

describe('the example house rules', () => {
  test.each(
    readdirSync(join(ROOT, 'house-rules')).flatMap((file) => {
      const name = file.replace('.yaml', '');
      const { rules = ['4e', '3.5e', '2e', 'hdd'] } = parse(readFileSync(fileOf(name), 'utf8'));
      return [rules].flat().map((base) => [name, base]);
    }),
  )('%s loads on %s, by its name', (name, base) =>
    expect(planOf(scene([base, name], { a: { hero: true } }, { b: {} })).notes).toEqual([]),
  );

  test('steep falls: 40 ft is 10d6', () => expectNear(fall('steep-falls', 40, { hp: 200 }).damage, 35));
  test('bone-breaking falls: 4d2 reach Con 6 in 11 ways of 16', () =>
    expectNear(fall('bone-breaking-falls', 40, { hp: 900, con: 6 }).killed, 11 / 16));
  test('proportional falls: 30 ft takes 33% on average', () =>
    expectNear(fall('proportional-falls', 30, { hp: 400 }).damage, 132));

  test('the escalation die: the wait for a hit that needs a 20 at first', () => {
    let [rounds, waiting] = [0, 1];
    for (let round = 1; round < 200; round++) {
      rounds += waiting;
      waiting *= 1 - (1 + Math.min(6, round - 1)) / 20;
    }
    expectNear(
      metricsOf(
        scene(['4e', fileOf('escalation-die')], { a: { hero: true, action_points: 0 } }, { b: { ...dummy, ac: 20 } }),
      ).rounds,
      rounds,
    );
  });

  test('brutal criticals: 1d8+2 deals 10 and a d8', () =>
    expect(bout(['4e', inline('brutal-criticals')], { a: {} }, { b: {} }).odds('a', 'b').damage).toBeCloseTo(
      0.5 * 6.5 + 0.05 * 14.5,
      9,
    ));

  test('lingering wounds: each drop is a lasting -1, for heroes only', () => {
    const t = bout(['4e', inline('lingering-wounds')], { a: { hero: true }, c: {} }, { b: { hp: 500 } });
    for (const _ of [1, 2]) {
      dealDamage(t.fight, t.who.a, t.who.a.hp, 0, 0, 1);
      answerEvents(t.fight);
      heal(t.fight, t.who.a, 30, true, 'heal.magic');
      t.turn('a');
      expect(t.totals()[0]).toBe(12 - _);
    }
    t.turn('c');
    expect(t.totals()).toEqual([12]);
  });

  test('morale: of four who die one a round, the last two each flee half the time', () => {
    const hero = { hero: true, action_points: 0, initiative: 100, attacks: { blade: { automatic: true, damage: 1 } } };
    const { rounds, win } = metricsOf(scene(['4e', fileOf('morale')], { a: hero }, { b: { ...dummy, count: 4 } }));
    expectNear(rounds, 2 + 2 * 0.5);
    expect(win.value).toBe(1);
  });

  test('heroes who flee lose, and live', () => {
    const rout = { house: { rout: { for: 'first_side', when: 'fight_start', effects: { flee: true } } } };
    expect(
      metricsOf(scene(['4e', rout], { a: { hero: true } }, { b: { tactics: { style: 'ruthless' } } })),
    ).toMatchObject({ loss: { value: 1 }, any_death: { value: 0 }, any_down: { value: 0 } });
  });

  test('the wound track: death in six rounds of criticals, against a Markov chain', () => {
    let states = [1, 0, 0, 0];
    const step = (worse, better) =>
      states.map((_, to) =>
        states.reduce((sum, chance, from) => {
          const [up, down] = from === 3 ? [0, 0] : [worse(from), better(from)];
          return sum + chance * (to === from + 1 ? up : to === from - 1 ? down : to === from ? 1 - up - down : 0);
        }, 0),
      );
    for (let round = 1; round <= 6; round++) {
      states = step(
        () => 0.5,
        () => 0,
      );
      // The hero's last turn ends the fight before its check.
      if (round < 6)
        states = step(
          (from) => (from > 0 ? 0.05 : 0),
          (from) => (from > 0 ? 0.15 : 0),
        );
    }
    const hero = { hero: true, hp: 900, action_points: 0, attacks: { blade: { automatic: true, damage: 1 } } };
    const monster = { hp: 6, initiative: 100, attacks: { blade: { bonus: 30, damage: 1, threat: 11 } } };
    expectNear(metricsOf(scene(['4e', fileOf('wound-track')], { a: hero }, { b: monster })).any_death, states[3]);
  });

  test.each([
    [1, 'a falls prone'],
    [2, 'a is at 39'],
    [3, 'a rolls 3 on house.mishaps'],
  ])('fumbles: a miss and a %i', (Hazard, last) => {
    const t = bout(['4e', inline('fumbles')], { a: {} }, { b: {} }, {}, { Attack: 2, Hazard });
    t.attack('a', 'b');
    expect(t.story().split('; ').at(-1)).toContain(last);
  });
});

describe('declarations', () => {
  const under = (house) => scene(['4e', { house }], { a: {} }, { b: {} });

  test('a rule can be switched off, and its numbers reached by path', () => {
    const scenario = scene(['4e', inline('escalation-die')], { a: { hero: true } }, { b: {} });
    const sheetWith = (set) => planOf(scenario, [set]).cells[0].compile(0).arm.program.sheets[0];
    expect([
      sheetWith('rules.house.escalation=false').passives,
      sheetWith('rules.house.escalation.attack=2').passives[0].bonuses[Stat.Attack].text,
    ]).toEqual([[], '2']);
  });

  test("a side's counter is shared by it alone, and `while` reads it", () => {
    const house = {
      fury: { counter: { of: 'side' } },
      grudge: { when: 'struck', effects: { count: 'fury', on: 'self' } },
      wrath: { attack: 3, while: { counter: 'fury', at_least: 2 } },
    };
    const t = bout(['4e', { house }], { a: {} }, { b: {}, c: {} });
    for (const [from, to] of ['ab', 'ca', 'ab', 'ca']) t.attack(from, to);
    expect(t.totals()).toEqual([12, 12, 12, 15]);
  });

  test.each([
    [{ typo: false }, 'is switched, but never declared'],
    [{ a: { attack: 1, per: 'nothing' } }, 'the rules declare no counter "nothing"'],
    [{ a: { when: 'hit' } }, 'effects: is missing'],
    [{ a: { atack: 1 } }, 'did you mean "attack"'],
    [{ a: { counter: { start: 9, max: 6 } } }, 'outside its range'],
    [{ a: { table: { roll: '1d6', rows: { '1-2': [], '4-6': [] } } } }, 'must begin at 3'],
    [{ a: { table: { roll: '1d6', rows: { '1-5': [] } } } }, 'but 1d6 ends at 6'],
    [{ a: { table: { roll: '1d2', rows: { '1-2': { roll_on: 'a' } } } } }, 'could set itself off for ever'],
    [{ a: { track: { states: { only: {} } } } }, 'at least two states'],
    [{ a: { for: 'heroes', when: 'hit', effects: { count: 'lost' } } }, 'the rules declare no counter "lost"'],
  ])('%j is refused', (house, message) => expect(refusalOf(under(house))).toContain(message));

  test('a fault is blamed on its line in the rule file', () => {
    const files = {
      'test.yaml': stringify(scene(['4e', 'mine.yaml'], { a: {} }, { b: {} })),
      'mine.yaml': 'house:\n  daze:\n    when: hit\n    effects:\n      condition: dazd\n      until: encounter\n',
    };
    expect(messageOf(() => planIn(files))).toMatch(/mine\.yaml:[56]: .*did you mean "dazed"/);
  });
});

describe('a plugin', () => {
  const flags = ['--plugin', join(ROOT, 'plugins/example.mjs')];
  const halving = scene(
    '4e',
    { a: { attacks: { curse: { bonus: 0, hit: { plugin: 'halve' } } } } },
    { b: { ...dummy, hp: 8 } },
  );

  test('four halvings end 8 hit points, on any number of workers', () => {
    const [one, two] = ['1', '2'].map((workers) => runFile(halving, [...flags, '--workers', workers]).stdout);
    expectNear(JSON.parse(one).cells[0].metrics.rounds, 4 / 0.55);
    expect(two).toBe(one);
  });

  test('a tactic chooses the target', () => {
    const sure = { attacks: { blade: { automatic: true, damage: 10 } }, initiative: 100, hp: 100 };
    const foes = { wasp: { hp: 10, attacks: { sting: { automatic: true, damage: 10 } } }, ox: { ...dummy, hp: 40 } };
    // The ox takes three blows before the wasp ties with it, and comes first.
    expect(
      metricsOf(scene('4e', { a: { ...sure, tactics: { plugin: 'strongest' } } }, foes), flags).cost.value,
    ).toBeCloseTo(0.3, 9);
  });

  test('no file can load one', () => {
    const { status, stderr } = runFile(halving);
    expect([status, stderr.includes('--plugin')]).toEqual([2, true]);
  });
});
