import { describe, expect, test } from 'vitest';
import { arena, SWORD, scenarioOf } from '../support/arena.js';
import { playScripted } from '../support/table.js';

const FEVER = { maintain: 11, improve: 16, stages: 3 };
const VENOM = { bonus: 5, hit: [{ damage: 10, type: 'poison' }] };

function course(script, { disease, ...rest } = {}) {
  const creature = { hero: true, hp: 31, fort: 15, skills: { endurance: 3 } };
  return playScripted({ kind: 'disease', rules: '4e', creature, disease: { ...FEVER, ...disease }, ...rest }, script)
    .metrics;
}

describe('disease.infection', () => {
  test.each([
    [[10], {}, 0],
    [[9, 20], {}, 1],
    [[10, 20], { 'disease.infection.dc': 11 }, 1],
  ])('after two bites, rolls of %j under %j leave %i infected', (Disease, layer, infected) => {
    const rat = { hp: 12, attacks: { bite: { ...SWORD, disease: FEVER } } };
    const scenario = scenarioOf(['4e', layer], { hero: {} }, { rat }, { distance: 1 });
    const dice = { 'rat.Initiative': 20, Initiative: 1, Attack: 10, Damage: 4, Disease };
    expect(playScripted(scenario, dice).metrics.any_infected).toBe(infected);
  });
  test.each([
    [2, 0],
    [3, 1],
  ])('%i days of exposure are as many attacks', (exposed_days, infected) => {
    const script = { Hazard: [9, 9, 10], Disease: 20 };
    expect(course(script, { exposed_days, disease: { bonus: 5 } }).infected).toBe(infected);
  });
});

describe('disease.track', () => {
  test.each([
    [[13], { cured: 1, days: 1 }],
    [[12, 8, 7, 7], { final: 1, days: 4 }],
    [[7, 13, 13], { cured: 1, days: 3 }],
  ])('Endurance +3 rolling %j ends in %j', (Disease, expected) => expect(course({ Disease })).toMatchObject(expected));
  test("an attendant's Heal check counts if it is higher", () =>
    expect(course({ Disease: 1, Check: 10 }, { tended: { heal: 6 } })).toMatchObject({ cured: 1, days: 1 }));
  test.each([
    [false, 3],
    [true, 4],
  ])("with lasting %s, the second stage's penalty makes the cure take %i days", (lasting, days) => {
    const stages = [{}, { checks: -2, lasting }, {}];
    expect(course({ Disease: [7, 15, 13, 15] }, { disease: { stages } })).toMatchObject({ cured: 1, days });
  });
});

describe('poison.weapon', () => {
  const armed = (orc = {}, layer = {}) =>
    arena(['4e', layer], { hero: { poison: { ...VENOM, applied: true } } }, { orc }, { distance: 1 });
  test.each([
    ['waits through a miss, and follows only the first hit', [9, 10, 10, 10], [0, 16, 6]],
    ['is spent even if its own attack misses', [10, 9, 10, 10], [6, 6, 6]],
  ])('it %s', (_, Attack, wounds) => {
    const t = armed();
    t.script({ Attack });
    expect(wounds.map(() => t.wound('hero', 'orc'))).toEqual(wounds);
  });
  test('a hit that deals no damage delivers none', () =>
    expect(armed({ resist: { all: 6 } }).wound('hero', 'orc')).toBe(0));
  test.each([
    [50, {}, 16],
    [51, {}, 6],
    [11, { 'poison.weapon.lasts_rounds': 10 }, 6],
  ])('in round %i under %j a hit deals %i', (round, layer, damage) => {
    const t = armed({}, layer);
    t.fight.round = round;
    expect(t.wound('hero', 'orc')).toBe(damage);
  });
});

describe('poison.vector', () => {
  test.each([
    ['contact', 0, 90],
    ['contact', 2, 100],
    ['trap', 0, 90],
    ['inhaled', 2, 90],
    ['inhaled', 4, 100],
  ])('%s poison leaves one who passes at level %i with %i hit points', (vector, level, hp) => {
    const map = { grid: ['.p....'], legend: { p: { poison: { ...VENOM, vector } } } };
    const t = arena('4e', { hero: { fly: 6, at: [0, 0, level] } }, { orc: { at: [5, 0] } }, map);
    t.script({ Hazard: 10 });
    t.begin('hero');
    t.fly('hero', 'e');
    expect(t.who.hero.hp).toBe(hp);
  });
  test('poison in the gas is met on the way through, and not only at the end of a flight', () => {
    const map = { grid: ['.p....'], legend: { p: { poison: { ...VENOM, vector: 'inhaled' } } } };
    const t = arena('4e', { hero: { fly: 6, at: [0, 0, 2] } }, { orc: { at: [5, 0] } }, map);
    t.script({ Hazard: 10 });
    t.begin('hero');
    t.fly('hero', 'e e');
    expect(t.who.hero.hp).toBe(90);
  });
  test('what was swallowed strikes before the first turn', () => {
    const scenario = scenarioOf('4e', { hero: {} }, { orc: { hp: 10, swallowed: VENOM } });
    expect(playScripted(scenario, { Initiative: 1, Hazard: 10 }).metrics).toMatchObject({ win: 1, rounds: 0 });
  });
});
