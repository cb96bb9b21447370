import { LONGEST_HOLD } from '../amendments.js';
import { readFollowing } from '../effects.js';
import type { Outcome } from '../kit.js';
import { isUnlimited, played } from '../kit.js';
import { countOf } from '../wording.js';
import type { Effect } from '../written.js';
import type { Reading, Trick } from './trick.js';
import { IT, limitOf, NAME, playedAs, SO_ON } from './trick.js';

// What a creature senses, and what it does of its own accord.

function seesTruly(assumed: string): Trick[1] {
  return ({ kit }) => {
    kit.feats.push('truesight');
    return playedAs(kit, assumed);
  };
}

function shakesItsVictims({ parts: [least, words], power, kit }: Reading): Outcome | undefined {
  const { effects, left } = readFollowing(`the target is ${words}`, kit);
  if (left.length > 0 || !isUnlimited(power.use) || power.action !== 'minor') return undefined;
  const all_of: Effect[] = [{ pull: LONGEST_HOLD }, { all_of: effects, while: `held >= ${countOf(least) ?? 2}` }];
  const held: Effect = { all_of, on: 'enemies', range: LONGEST_HOLD, if_target: ['grabbed_by_me'] };
  kit.addTrait(power.name, {
    when: 'turn_start',
    if_self: ['grabbing'],
    unless_target: ['dazed', 'stunned'],
    effects: [held, { lose_action: ['minor'] }],
  });
  return playedAs(kit, 'is used as each turn starts, to draw its victims in');
}

export const HABITS: readonly Trick[] = [
  [
    `as truesight, except${SO_ON} holds? (?:its|their) breath${SO_ON}(?:\\. covering${SO_ON})?`,
    seesTruly('is truesight, since no hero thinks to hold its breath'),
  ],
  [
    `as long as @ holds an? [\\w ]+, ${IT} can see${SO_ON} truesight\\. @ is blind when${SO_ON}`,
    seesTruly('always holds'),
  ],
  [
    `@ is instantly aware${SO_ON}\\.${SO_ON} impossible to surprise`,
    ({ kit }) => {
      kit.immune.push('surprised');
      return played();
    },
  ],
  [
    'if @ is marked, it ignores that condition while adjacent to an? (prone|bloodied) enemy',
    ({ parts: [state], power, kit }) => {
      const free: Effect = { end: ['marked'], on: 'self' };
      const if_self = ['marked'];
      kit.addTrait(power.name, {
        when: 'turn_start',
        if_self,
        effects: [{ all_of: [free], on: 'enemy', if_target: [state] }],
      });
      kit.addTrait(power.name, { when: 'hit', if_self, if_target: [state], effects: [free] });
      return playedAs(kit, 'ends the mark');
    },
  ],
  [
    `move each grabbed creature to${SO_ON} within reach\\. if (\\w+) or more creatures are grabbed, they are all ([^.]+)`,
    shakesItsVictims,
  ],
  [
    '@ takes a move action',
    ({ power, kit }) => {
      if (power.action !== 'interrupt' || power.terms.length > 0) return undefined;
      kit.addTrait(power.name, {
        when: 'turn_start',
        unless: ['enemy_in_reach'],
        ...limitOf(power),
        effects: [{ extra_action: 'move' }],
      });
      return playedAs(kit, 'gives no trigger, so it is used to close with an enemy');
    },
  ],
  [
    '(?:each time|whenever) @ takes damage, (?:@ )?creates? a close burst (\\d+) zone of difficult terrain\\. (?:this|the zone) lasts until the end of the encounter',
    ({ parts: [radius], power, kit }) => {
      const zone = {
        radius: Number(radius),
        when: ['start_of_turn'],
        effects: [{ condition: 'hampered', until: 'start_of_target_turn' }],
      };
      kit.addTrait(power.name, { when: 'damaged', effects: [{ zone, until: 'encounter' }] });
      return playedAs(kit, 'keeps only its latest zone');
    },
  ],
  [
    `@'s ${NAME} recharges on an? ([2-6])(?:(?:,| or|, or) [3-6])*`,
    ({ parts: [name, least], power, kit }) => {
      const recharge = kit.attackNamed(name);
      if (recharge === undefined || isUnlimited(kit.attacks[recharge])) return undefined;
      kit.addTrait(power.name, {
        when: 'turn_start',
        effects: [{ recharge, chance: Math.round((100 * (7 - Number(least))) / 6) }],
      });
      return played();
    },
  ],
];
