import { describe, expect, it } from 'vitest';
import { Cause, Health } from '../../src/engine/program/condition.js';
import { Blow, dealDamage } from '../../src/engine/rules/health/damage.js';
import { saveWhileCritical } from '../../src/engine/rules/health/injury.js';
import { Aftermath } from '../../src/trials/encounter/aftermath.js';
import { playScripted, table } from '../support/table.js';

const INJURY = ['3.5e', 'injury'];
const HERO = { hero: true, level: 2, hp: 20, ac: 10, con: 15, fort: 4 };
const MEDIC = { ...HERO, skills: { heal: 10 } };
const cure = (usage, more = {}) => ({ cure: { target: 'ally', ...usage, effects: [{ heal: 9, ...more }] } });
const CLERIC = { ...MEDIC, slots: [1], powers: cure({ slot: 1 }) };

/** Each leaves a hero at 0 hit points. A failed entry save costs 1 Con, which leaves Fortitude at +4. */
const STATES = {
  critical: { entry: [5] },
  serious: { entry: [5, 12], saves: 1 },
  disabled: { entry: [19] },
  staggered: { entry: [19], blow: Blow.Nonlethal },
  knockedOut: { entry: [5], blow: Blow.Nonlethal },
  dying: { entry: [], damage: 25 },
};

function aftermath(rules, creatures, states, script, help = 'magic') {
  const foes = { creatures: { foe: { hp: 1, con: 'none', fort: 0 } } };
  const { fight, who, dice, events } = table({
    rules,
    sides: { party: { tactics: { help }, creatures }, foes },
  });
  for (const [name, state] of Object.entries(states)) {
    const { entry, saves = 0, blow = Blow.Plain, damage = 20 } = STATES[state];
    dice.load({ Dying: entry });
    dealDamage(fight, who[name], damage, 0, blow, Cause.Weapon);
    if (saves > 0) saveWhileCritical(fight, who[name]);
  }
  dice.load(script);
  const after = new Aftermath(fight);
  const settled = after.play();
  const deeds = events.filter(({ text }) => text.startsWith('uses')).map(({ creature, text }) => `${creature} ${text}`);
  return { who, settled, minutes: after.longestRecovery, deeds };
}

describe('the aftermath', () => {
  it.each([
    ['none', Health.Dead, 0],
    ['heal_check', Health.Good, 25 * 60],
    ['magic', Health.Good, 0],
  ])('with help: %s, settles the fate of a Critical hero who rolls only 2s', (help, health, minutes) => {
    const party = { ann: HERO, cleric: CLERIC };
    const result = aftermath(INJURY, party, { ann: 'critical' }, { Dying: 2, Check: 10 }, help);
    expect([result.who.ann.health, result.minutes, result.settled]).toEqual([health, minutes, true]);
  });

  it.each([
    ['none', Health.Dead],
    ['heal_check', Health.Stable],
    ['magic', Health.Good],
  ])('with help: %s, settles the fate of a 3.5e hero who never stabilises alone', (help, health) => {
    const { who } = aftermath('3.5e', { ann: HERO, cleric: CLERIC }, { ann: 'dying' }, { Dying: 50, Check: 10 }, help);
    expect(who.ann.health).toBe(health);
  });

  it('spends the last spell on the worst off, and cures the other the next day', () => {
    const party = { ann: HERO, bob: HERO, cleric: CLERIC };
    const { deeds, minutes } = aftermath(INJURY, party, { ann: 'serious', bob: 'critical' }, { Dying: 2, Check: 2 });
    expect([deeds, minutes]).toEqual([['cleric uses cure on bob', 'cleric uses cure on ann'], 1440]);
  });

  it('has a 4e leader cure again after a short rest', () => {
    const hero = { ...HERO, fort: 14 };
    const party = { ann: hero, bob: hero, leader: { ...hero, powers: cure({ use: 'encounter' }) } };
    expect(aftermath(['4e', 'injury'], party, { ann: 'serious', bob: 'serious' }, {}).minutes).toBe(5);
  });

  it('has a lesser healer tend one patient while the better one casts on another', () => {
    const party = { cleric: CLERIC, ann: HERO, bob: HERO, cy: HERO };
    const { deeds } = aftermath(INJURY, party, { ann: 'critical', bob: 'critical' }, { Dying: 19, Check: 10 });
    expect(deeds[0]).toBe('cleric uses cure on ann');
    expect(deeds[1]).toMatch(/uses first aid on bob$/);
  });

  it('leaves a lone Critical hero to the best hands', () => {
    const party = { ann: HERO, bob: HERO, medic: MEDIC };
    const { deeds } = aftermath(INJURY, party, { ann: 'critical' }, { Dying: 2, Check: 10 });
    expect(deeds).toEqual(['medic uses first aid on ann']);
  });

  it.each([
    ['is not magical', {}, { magical: false }],
    ['has lost its rule', { 'injury.magic': false }, {}],
    ['is switched off', { 'heal.magic': false }, {}],
  ])('tends rather than use a cure that %s', (_, settings, effect) => {
    const party = { ann: HERO, cleric: { ...MEDIC, powers: cure({}, effect) } };
    const { deeds } = aftermath([...INJURY, settings], party, { ann: 'critical' }, { Dying: 2, Check: 10 });
    expect(deeds).toEqual(['cleric uses first aid on ann']);
  });

  it.each([
    ['staggered', 'critical'],
    ['disabled', 'serious'],
    ['knockedOut', 'serious'],
  ])('has a %s medic tend a %s hero as soon as it safely can', (medic, ann) => {
    const script = { 'ann.Dying': 2, 'medic.Dying': 19, Check: 10 };
    const { who, minutes } = aftermath(INJURY, { ann: HERO, medic: MEDIC }, { ann, medic }, script);
    expect([who.ann.health, who.ann.con, minutes]).toEqual([Health.Good, 14, 25 * 60]);
  });

  it('has a disabled cleric cure itself, and then tend the dying', () => {
    const states = { ann: 'dying', cleric: 'disabled' };
    const { deeds } = aftermath('3.5e', { ann: HERO, cleric: CLERIC }, states, { Dying: 50, Check: 10 });
    expect(deeds).toEqual(['cleric uses cure on cleric', 'cleric uses first aid on ann']);
  });

  it('lets nobody tend before coming round', () => {
    const script = { 'ann.Dying': 2, 'medic.Dying': 19, Check: 19 };
    const { who } = aftermath(INJURY, { medic: MEDIC, ann: HERO }, { medic: 'serious', ann: 'serious' }, script);
    expect([who.medic.health, who.ann.health]).toEqual([Health.Good, Health.Dead]);
  });

  it('gives up on a state that a house rule has made endless', () => {
    const rules = [...INJURY, { 'injury.fair.improve_by': 100 }];
    expect(aftermath(rules, { ann: HERO }, { ann: 'serious' }, { Dying: 19 }).settled).toBe(false);
  });

  it.each([
    ['3.5e', { Dying: 50 }, { win: 1, any_down: 1, any_death: 1 }],
    [INJURY, { Dying: 19 }, { win: 1, any_down: 1, any_critical: 0, any_death: 0 }],
    [INJURY, { Dying: [6, 12, 12, 12] }, { win: 1, any_critical: 1, con_lost: 1, hours_to_good: 25 }],
  ])('under %j with %j, drops a winner whose rage was all that held it up', (rules, script, metrics) => {
    const axe = { axe: { bonus: 0, damage: 22 } };
    const rage = { action: 'free', use: 'encounter', effects: [{ con_boost: 4, until: 'encounter' }] };
    const sides = {
      party: { creatures: { barbarian: { ...HERO, initiative: 5, attacks: axe, powers: { rage } } } },
      foes: { creatures: { ogre: { hp: 22, ac: 10, con: 'none', fort: 0, attacks: axe } } },
    };
    const dice = { Initiative: 10, 'barbarian.Attack': [2, 15], 'ogre.Attack': [15], ...script };
    const noLastBlow = [rules, { 'dying.disabled': false }].flat();
    expect(playScripted({ rules: noLastBlow, sides }, dice).metrics).toMatchObject(metrics);
  });
});
