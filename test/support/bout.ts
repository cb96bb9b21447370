import { Condition } from '../../src/engine/program/condition.js';
import { Action } from '../../src/engine/program/power.js';
import { makeAttack } from '../../src/engine/rules/attack/attack.js';
import { setCondition } from '../../src/engine/rules/effects/conditions.js';
import { perform } from '../../src/engine/rules/turn/perform.js';
import { beginTurn, endTurn } from '../../src/engine/rules/turn/turn.js';
import { attackOdds } from '../../src/study/odds/attack-odds.js';
import { table } from './table.js';

export const BLADE = { bonus: 0, damage: '1d8+2' };
const BODY = { hp: 40, ac: 10, fort: 10, ref: 10, will: 10, con: 10, attacks: { blade: BLADE } };
const DICE = {
  Attack: 12,
  Confirm: 12,
  Damage: 4,
  ExtraDamage: 1,
  Healing: 1,
  Check: 10,
  Save: 10,
  Dying: 10,
  Recharge: 1,
  Hazard: 3,
};

/** Two sides of plain creatures under any rules, with the fight under way. `more` holds the scenario's other keys. */
export function scene(rules, us, them, more = {}) {
  const usual =
    [rules].flat()[0] === '2e' ? { ...BODY, thac0: 20 } : [rules].flat()[0] === 'hdd' ? { ...BODY, ac: 0 } : BODY;
  const filled = (creatures) => ({
    creatures: Object.fromEntries(
      Object.entries(creatures).map(([name, one]) => [name, one.use ? one : { ...usual, ...one }]),
    ),
  });
  return { rules, sides: { us: filled(us), them: filled(them) }, ...more };
}

export function bout(rules, us, them, more = {}, script = {}) {
  const set = table(scene(rules, us, them, more), { ...DICE, ...script });
  const { fight, who, tactician, events } = set;
  for (const creature of fight.creatures) setCondition(fight, creature, Condition.FlatFooted, false);
  fight.round = 1;
  const powerOf = (name, attack) => who[name].sheet.attacks.find((one) => attack === undefined || one.name === attack);
  const story = () => events.map(({ creature, text }) => `${creature} ${text}`).join('; ');
  const odds = (from, to, attack) => attackOdds(fight.program, who[from].index, powerOf(from, attack), who[to].index);
  return {
    ...set,
    story,
    odds,
    /** What each rule adds to an attack roll. */
    modifiers(from, to, attack) {
      const sums = {};
      for (const { rule, value } of odds(from, to, attack).modifiers) sums[rule] = (sums[rule] ?? 0) + value;
      return sums;
    },
    attack: (from, to, attack) => makeAttack(fight, who[from], powerOf(from, attack), who[to], 0),
    totals: () => events.filter(({ rule, roll }) => roll && rule === 'attack.roll').map(({ roll }) => roll.total),
    /** A whole turn, as tactics play it. Returns what happened in it. */
    turn(name) {
      events.length = 0;
      beginTurn(fight, who[name], Action.All);
      while (!fight.isOver && tactician.choose(who[name])) perform(fight, tactician.option(0));
      endTurn(fight, who[name]);
      return story();
    },
  };
}
