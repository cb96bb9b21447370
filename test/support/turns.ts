import { Action } from '../../src/engine/program/power.js';
import { rollInitiative } from '../../src/engine/rules/turn/initiative.js';
import { perform } from '../../src/engine/rules/turn/perform.js';
import { beginTurn } from '../../src/engine/rules/turn/turn.js';
import { table } from './table.js';

export const OPEN = Array.from({ length: 7 }, () => '.'.repeat(24)).join('\n');
export const body = { hp: 40, ac: 15, fort: 12, ref: 12, will: 12 };
export const sword = { bonus: 5, damage: '1d8+2' };
export const bow = { bonus: 5, damage: '1d8+2', range: [20, 40] };
export const swordsman = (at, more = {}) => ({ ...body, at, attacks: { sword }, ...more });
export const archer = (at, more = {}) => ({ ...body, at, attacks: { bow }, ...more });

/** Plays the turn of "hero", with every d20 a 12. */
export function turn(us, them, { grid = OPEN, legend = {}, before = () => {}, tactics = {}, rules = '4e' } = {}) {
  const scenario = {
    rules,
    ...(grid && { map: { grid, legend } }),
    sides: { us: { creatures: us, tactics }, them: { creatures: them } },
  };
  const set = table(scenario, {
    Initiative: 10,
    Attack: 12,
    Damage: 1,
    ExtraDamage: 1,
    Healing: 1,
    Check: 12,
    Save: 2,
    Fall: 1,
    Hazard: 12,
  });
  const { fight, who, tactician, events } = set;
  rollInitiative(fight);
  before(set);
  events.length = 0;
  beginTurn(fight, who.hero, Action.All);
  while (tactician.choose(who.hero)) perform(fight, tactician.option(0));
  return { ...set, story: events.map(({ creature, text }) => `${creature} ${text}`).join('; ') };
}
