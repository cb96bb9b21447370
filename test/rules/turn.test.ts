import { describe, expect, test } from 'vitest';
import { Action } from '../../src/engine/program/power.js';
import { creatureInOrder, rollInitiative } from '../../src/engine/rules/turn/initiative.js';
import { ActionKind } from '../../src/engine/state/intent.js';
import { METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { arena, BOW, SWORD, scenarioOf } from '../support/arena.js';
import { armOf } from '../support/scenario.js';
import { playScripted } from '../support/table.js';

const DICE = { Initiative: 10, Attack: 10, Damage: 4 };

describe('turn.initiative', () => {
  test.each([
    [true, 'dbac'],
    [false, 'bacd'],
  ])('with the rule %s the order is %s: total, modifier, file order', (on, order) => {
    const t = arena(
      ['4e', { 'turn.initiative': on }],
      { a: {}, b: { initiative: 2 } },
      { c: {}, d: { initiative: -3 } },
    );
    t.script({ Initiative: [10, 8, 10, 14] });
    rollInitiative(t.fight);
    expect([0, 1, 2, 3].map((slot) => creatureInOrder(t.fight, slot).sheet.name).join('')).toBe(order);
  });
});

describe('turn.actions', () => {
  const armed = (parts, hero = {}, rules = '4e') => {
    const t = arena(rules, { hero: { attacks: { sword: { ...SWORD, ...parts } }, ...hero } }, { orc: {} });
    t.begin('hero');
    return { ...t, swing: () => t.use('hero', 'sword', 'orc') };
  };
  test.each([
    ['standard', 1],
    ['move', 2],
    ['minor', 3],
    ['full_round', 1],
  ])('a turn trades down to %s actions %i times', (action, times) => {
    const t = armed({ action });
    for (let time = 0; time < times; time++) t.swing();
    expect(t.swing).toThrow(/no action left/);
  });
  test('a hero spends one action point in an encounter, and a monster one in a turn', () => {
    for (const hero of [true, false]) {
      const t = armed({}, { hero, action_points: 2 });
      const spend = () => t.act('hero', ActionKind.ActionPoint);
      t.swing();
      spend();
      expect(t.who.hero.actions).toBe(Action.All);
      expect(spend).toThrow(/cannot spend/);
      expect(t.who.hero.actionPoints).toBe(hero ? 0 : 1);
    }
  });
  test('with the rule off there are no action points', () => {
    expect(armed({}, { hero: true }, ['4e', { 'turn.actions': false }]).who.hero.actionPoints).toBe(0);
  });
  test('a spent power comes back on its recharge roll', () => {
    const t = armed({ recharge: 5 });
    t.script({ Recharge: [4, 5] });
    t.swing();
    t.begin('hero');
    expect(t.who.hero.uses[0]).toBe(0);
    t.begin('hero');
    expect(t.who.hero.uses[0]).toBe(1);
  });
  test.each([{ use: 'encounter' }, { use: 'daily' }, { slot: 1 }])('a power with %j runs out', (usage) => {
    const t = armed(usage, { slots: [1] });
    t.swing();
    t.begin('hero');
    expect(t.swing).toThrow(/no use left/);
  });
});

describe('turn.surprise', () => {
  const ambush = (rules, hero) => {
    const scenario = scenarioOf(rules, { hero }, { orc: { hp: 30, initiative: 5 } });
    scenario.sides.theirs.surprised = true;
    const { events } = playScripted(scenario, DICE);
    return events
      .filter((event) => event.when === 'Surprise round' && event.roll)
      .map((event) => [event.creature, event.roll.total]);
  };
  test('in 4e the aware attack first, with combat advantage', () => expect(ambush('4e', {})).toEqual([['hero', 17]]));
  test('in 3.5e there is no time for a full attack', () =>
    expect(ambush('3.5e', { base_attack: 11 })).toEqual([['hero', 15]]));
  test('it can be switched off', () => expect(ambush(['4e', { 'turn.surprise': false }], {})).toEqual([]));
  test('an action point buys no second action in it', () => expect(ambush('4e', { hero: true })).toHaveLength(1));
});

describe('turn.flat_footed', () => {
  test.each([
    ['3.5e', { dex: 16 }, 3],
    ['3.5e', { dex: 6 }, 0],
    ['3.5e', { dex: 16, feats: ['uncanny_dodge'] }, 0],
    [['3.5e', { 'turn.flat_footed': false }], { dex: 16 }, 0],
    ['4e', { dex: 16 }, 0],
  ])('under %j, %j loses %i AC until its first turn', (rules, orc, lost) => {
    const t = arena(rules, { hero: {} }, { orc });
    expect(t.edge('hero', 'orc')).toBe(lost);
    t.begin('orc');
    expect(t.edge('hero', 'orc')).toBe(0);
  });
});

describe('the end of a fight', () => {
  function mean(scenario, metric, trials) {
    const arm = armOf(scenario);
    const trial = prepareTrial(arm, rollerFor(arm, [1, 2]), null);
    const observed = new Int32Array(METRICS.encounter.length);
    let sum = 0;
    for (let number = 0; number < trials; number++) {
      trial.play(number, observed);
      sum += observed[METRICS.encounter.findIndex(({ name }) => name === metric)];
    }
    return sum / trials;
  }
  test('two sides that cannot hurt each other draw, by stalemate', () => {
    const golem = { resist: { all: 50 } };
    expect(playScripted(scenarioOf('4e', { a: golem }, { b: golem }), DICE).metrics).toMatchObject({
      draw: 1,
      stalemate: 1,
      round_cap: 0,
    });
  });
  test('swordsmen lose to archers whom they cannot reach', () => {
    const ledge = { grid: ['.....^^', '.....^^'], legend: { '^': { elevation: '30 ft' } } };
    const scenario = scenarioOf('4e', { a: { at: [0, 0] } }, { b: { at: [6, 0], attacks: { BOW } } }, ledge);
    // Every try at the cliff fails.
    expect(playScripted(scenario, { ...DICE, Check: 1 }).metrics).toMatchObject({ loss: 1, rounds: 17 });
  });
  test('40 against 40 is fought out', () => {
    expect(mean(scenarioOf('4e', { a: { count: 40 } }, { b: { count: 40 } }), 'draw', 3)).toBe(0);
  });
  test.each(['4e', '3.5e'])('in %s identical sides win half each, apart from the tie-break', (rules) => {
    // Each kills at its first blow, so the first side wins the 210 of 400 initiative rolls that it leads or ties.
    const killer = { hp: 1, attacks: { bolt: { automatic: true, damage: 20 } } };
    const wins = mean(scenarioOf(rules, { a: killer }, { b: killer }), 'win', 20_000);
    expect(Math.abs(wins - 210 / 400)).toBeLessThan(0.014);
  });
});
