import type { Written } from '../pack.js';
import { attack, GRAPPLE_CHECK, NOT_MUCH_LARGER, trait } from './ability-kit.js';
import { ATTACK_SPELLS } from './attack-spells.js';
import { HELPFUL_SPELLS } from './helpful-spells.js';
import { MONSTER_ABILITIES } from './monster-abilities.js';
import type { Spell } from './spell-kit.js';
import { ARMED } from './tags.js';

const MELEE_TOUCH = { bonus: 'base_attack + str_mod', touch: true, iterative: false };
const SHOVING = 'str_mod + 4 * size';
const FOOTING = 'max(target.str_mod, target.dex_mod) + 4 * target.size';

/** Anyone may try it, and draws blows. The feat adds 4, and draws none. */
function manoeuvre(name: string, keys: (edge: number) => Written): Record<string, Written> {
  return {
    [name]: { attacks: { [name]: { ...keys(0), provokes: true } } },
    [`improved_${name}`]: { attacks: { [name]: keys(4) } },
  };
}

const MANOEUVRES: Record<string, Written> = {
  ...manoeuvre('grapple', (edge) => ({
    ...MELEE_TOUCH,
    bonus: `base_attack + str_mod + ${edge}`,
    ...NOT_MUCH_LARGER,
    hit: { grab: true },
  })),
  ...attack('pin', {
    automatic: true,
    if_target: 'grabbed_by_me',
    hit: { condition: 'pinned', until: 'start_of_next_turn', check: GRAPPLE_CHECK },
  }),
  ...manoeuvre('trip', (edge) => ({
    ...MELEE_TOUCH,
    ...NOT_MUCH_LARGER,
    unless_target: 'prone',
    hit: {
      condition: 'prone',
      check: { bonus: `${SHOVING} + ${edge}`, against: FOOTING },
      ...(edge > 0 && { with: { attack: 'basic' } }),
    },
  })),
  ...manoeuvre('disarm', (edge) => ({
    automatic: true,
    if_tagged: ARMED,
    hit: {
      condition: 'disarmed',
      until: 'end_of_target_turn',
      check: {
        bonus: `base_attack + ${SHOVING} + ${edge}`,
        against: 'target.base_attack + target.str_mod + 4 * target.size',
      },
    },
  })),
  ...manoeuvre('bull_rush', (edge) => ({
    automatic: true,
    ...NOT_MUCH_LARGER,
    hit: {
      push: '5 ft',
      follow: true,
      check: { bonus: `${SHOVING} + ${edge}`, against: 'target.str_mod + 4 * target.size' },
    },
  })),
  ...manoeuvre('overrun', (edge) => ({
    automatic: true,
    ...NOT_MUCH_LARGER,
    unless_target: 'prone',
    hit: { condition: 'prone', check: { bonus: `${SHOVING} + ${edge}`, against: FOOTING } },
  })),
};

/** It trades to hit for damage until the two are in balance against this armour. */
function powerAttack(name: string, times: number, pivot: number): Record<string, Written> {
  const traded = `max(0, min(base_attack, floor((base_attack + ${pivot} - target.ac) / 2)))`;
  return trait(name, { if: 'melee', attack: `-${traded}`, damage: `${times} * ${traded}` });
}

const onACharge = (times: number): Written => ({
  when: 'would_deal',
  if: ['charge', 'mounted'],
  effects: { set_damage: `${times} * damage` },
});

/** By a cleric of this level, so many times a day and its Charisma modifier more. */
export const turning = (level: string, uses: number): Written => ({
  automatic: true,
  burst: '60 ft',
  spares_allies: true,
  use: 'daily',
  uses: `max(1, ${uses} + cha_mod)`,
  if_tagged: 'undead',
  while: `target.hit_dice <= ${level} + 4`,
  hit: {
    condition: 'panicked',
    rounds: 10,
    check: { bonus: 'cha_mod', dc: `10 + 3 * (target.hit_dice - (${level}))` },
    with: { die: true, while: `2 * target.hit_dice <= ${level}` },
  },
});

const FEATS: Record<string, Written> = {
  toughness: { hp: 'hp + 3' },
  improved_initiative: { initiative: 'initiative + 4' },
  great_fortitude: { fort: 'fort + 2' },
  lightning_reflexes: { ref: 'ref + 2' },
  iron_will: { will: 'will + 2' },
  ...trait('dodge', { ac: 1, if_target: 'my_target' }),
  ...trait('mobility', { ac: 4, if: 'opportunity' }),
  ...trait('combat_expertise', { if: 'bloodied', attack: '-min(2, base_attack)', ac: 'min(2, base_attack)' }),
  ...powerAttack('power_attack', 1, 11),
  ...powerAttack('two_handed_power_attack', 2, 15),
  ...trait('cleave', { when: 'kill', if: 'melee', limit: 'round', effects: { attack: 'basic' } }),
  great_cleave: { traits: { cleave: { when: 'kill', if: 'melee', effects: { attack: 'basic' } } } },
  ...trait('spring_attack', {
    when: 'attack',
    if: 'melee',
    unless: 'opportunity',
    limit: 'round',
    effects: { shift: '5 ft', on: 'self' },
  }),
  ...trait('shot_on_the_run', { when: 'attack', if: 'ranged', limit: 'round', effects: { shift: '5 ft', on: 'self' } }),
  ...trait('point_blank_shot', { if: 'ranged', within: '30 ft', attack: 1, damage: 1 }),
  ...trait('lance', onACharge(2)),
  ...trait('spirited_charge', onACharge(2)),
  ...trait('spirited_lance', onACharge(3)),
  ...trait('ride_by_attack', { when: 'attack', if: ['charge', 'mounted'], effects: { shift: '20 ft', on: 'self' } }),
  // It fights on below 0, and so drops only where another would die.
  diehard: { hp: 'hp + 9' },
  ...attack('turn_undead', turning('level', 3)),
};

export const SPELLS: Readonly<Record<string, Spell>> = { ...ATTACK_SPELLS, ...HELPFUL_SPELLS };

function abilityOf(name: string, { level, kind, keys, summons, traits }: Spell): Written {
  return {
    [kind]: { [name]: { spell: true, spell_level: level, ...keys } },
    ...(summons && { summons }),
    ...(traits && { traits }),
  };
}

export const ABILITIES: Record<string, Written> = {
  ...FEATS,
  ...MANOEUVRES,
  ...MONSTER_ABILITIES,
  ...Object.fromEntries(Object.entries(SPELLS).map(([name, spell]) => [name, abilityOf(name, spell)])),
};
