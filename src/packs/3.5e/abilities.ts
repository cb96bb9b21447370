import type { Written } from '../pack.js';
import { ATTACK_SPELLS } from './attack-spells.js';
import { HELPFUL_SPELLS } from './helpful-spells.js';
import type { Spell } from './spell-kit.js';
import { LIFELESS, MINDLESS } from './tags.js';

const trait = (name: string, keys: Written): Record<string, Written> => ({ [name]: { traits: { [name]: keys } } });
const attack = (name: string, keys: Written): Record<string, Written> => ({ [name]: { attacks: { [name]: keys } } });
const aura = (name: string, keys: Written): Record<string, Written> => ({ [name]: { auras: { [name]: keys } } });

const MELEE_TOUCH = { bonus: 'base_attack + str_mod', touch: true, iterative: false };
const SHOVING = 'str_mod + 4 * size';
const FOOTING = 'max(target.str_mod, target.dex_mod) + 4 * target.size';
const GRAPPLE_CHECK = { bonus: 'grapple', against: 'target.grapple' };
const NOT_MUCH_LARGER = { while: 'target.size <= size + 1' };
const SMALLER = { while: 'target.size < size' };
const dcBy = (score: string): string => `10 + floor(hit_dice / 2) + ${score}_mod`;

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
    if_tagged: ['humanoid', 'giant', 'armed'],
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
  ...trait('point_blank_shot', { if: 'ranged', within: '30 ft', attack: 1, damage: 1 }),
  ...trait('lance', onACharge(2)),
  ...trait('spirited_charge', onACharge(2)),
  ...trait('spirited_lance', onACharge(3)),
  ...trait('ride_by_attack', { when: 'attack', if: ['charge', 'mounted'], effects: { shift: '20 ft', on: 'self' } }),
  // It fights on below 0, and so drops only where another would die.
  diehard: { hp: 'hp + 9' },
  ...attack('turn_undead', {
    automatic: true,
    burst: '60 ft',
    spares_allies: true,
    use: 'daily',
    uses: 'max(1, 3 + cha_mod)',
    if_tagged: 'undead',
    while: 'target.hit_dice <= level + 4',
    hit: {
      condition: 'panicked',
      rounds: 10,
      check: { bonus: 'cha_mod', dc: '10 + 3 * (target.hit_dice - level)' },
      with: { die: true, while: '2 * target.hit_dice <= level' },
    },
  }),
};

/** Those who meet it look away: half of its looks miss them, and they see it poorly. */
const gaze = (name: string, effect: Written): Record<string, Written> => ({
  [name]: {
    concealed: 'partial',
    auras: {
      [name]: { radius: '30 ft', effects: { ...effect, unless_target: 'blinded', check: { bonus: 0, dc: 11 } } },
    },
  },
});

const MONSTROUS: Record<string, Written> = {
  ...trait('feather_fall', { when: 'would_take', if_cause: 'fall', effects: { cancel: true } }),
  ...trait('energy_drain', {
    when: 'hit',
    if: 'melee',
    unless_tagged: LIFELESS,
    effects: { lose: { levels: 1 }, type: 'negative', with: { temporary_hp: 5, on: 'self' } },
  }),
  ...gaze('petrifying_gaze', { condition: 'petrified', until: 'encounter', save: { vs: 'fort', dc: dcBy('cha') } }),
  ...gaze('death_gaze', { die: true, unless_tagged: LIFELESS, save: { vs: 'fort', dc: dcBy('cha') } }),
  ...aura('frightful_presence', {
    radius: '60 ft',
    once: true,
    effects: {
      condition: 'shaken',
      rounds: '4d6',
      while: 'target.hit_dice < hit_dice',
      unless_tagged: [...MINDLESS, 'dragon'],
      save: { vs: 'will', dc: dcBy('cha') },
      with: { condition: 'panicked', while: 'target.hit_dice <= 4' },
    },
  }),
  ...aura('aura_of_menace', {
    radius: '20 ft',
    once: true,
    effects: { modifier: { attack: -2, ac: -2, saves: -2 }, rounds: 2, save: { vs: 'will', dc: dcBy('cha') } },
  }),
  ...attack('swallow_whole', {
    automatic: true,
    if_target: 'grabbed_by_me',
    ...SMALLER,
    hit: { swallow: 25, check: GRAPPLE_CHECK, with: { ongoing: '2d8 + str_mod', type: 'bludgeoning' } },
  }),
  ...attack('engulf', {
    vs: 'ref',
    save_dc: dcBy('str'),
    while: 'target.size <= size',
    hit: { swallow: 25, with: { ongoing: '1d6', type: 'acid' } },
  }),
  ...attack('trample', {
    vs: 'ref',
    save_dc: dcBy('str'),
    miss: 'half',
    damage: '2d8 + floor(1.5 * str_mod)',
    type: 'bludgeoning',
    blast: '15 ft',
    spares_allies: true,
    action: 'full_round',
    provokes: true,
    ...SMALLER,
  }),
  ...attack('crush', {
    vs: 'ref',
    save_dc: dcBy('con'),
    damage: '(2 * max(1, size - 1))d8 + floor(1.5 * str_mod)',
    type: 'bludgeoning',
    blast: '15 ft',
    while: 'target.size <= size - 3',
    hit: { condition: 'pinned', until: 'start_of_next_turn' },
  }),
  ...attack('tail_sweep', {
    vs: 'ref',
    save_dc: dcBy('con'),
    miss: 'half',
    damage: '2d6 + floor(1.5 * str_mod)',
    type: 'bludgeoning',
    cone: '30 ft',
    while: 'target.size <= size - 4',
  }),
  ...attack('web_net', {
    bonus: 'base_attack + dex_mod',
    touch: true,
    iterative: false,
    range: '10 ft',
    increments: 5,
    uses: 8,
    ...NOT_MUCH_LARGER,
    hit: { condition: 'webbed', ends_on: { dc: `${dcBy('con')} - target.dex_mod` } },
  }),
  ...attack('whirlwind', {
    vs: 'ref',
    save_dc: dcBy('str'),
    damage: '(max(1, size + 1))d6',
    blast: '10 ft',
    spares_allies: true,
    ...SMALLER,
    hit: { condition: 'pinned', ends_on: { vs: 'ref', dc: dcBy('str') }, save: { vs: 'ref', dc: dcBy('str') } },
  }),
  // Half damage stands for its even chance to ignore a blow. Force always tells.
  incorporeal: {
    damage_reduction: 1000,
    reduction_beaten_by: 'magic',
    damage_percent: { all: 50, force: 200, positive: 200 },
    immune: ['trip', 'grappled', 'webbed'],
  },
  swarm: { damage_percent: { area: 150 }, immune: ['critical', 'trip', 'grappled'] },
  natural_invisibility: { concealed: 'total' },
  freedom_of_movement: { immune: ['grappled', 'webbed', 'paralysed', 'slowed', 'entangled'] },
  ...trait('quickness', { when: 'turn_start', effects: { extra_action: 'standard' } }),
  lay_on_hands: {
    powers: { lay_on_hands: { target: 'ally', use: 'daily', effects: { heal: 'max(1, level * cha_mod)' } } },
  },
  single_actions: { conditions: 'sluggish' },
  ...trait('rage', {
    when: 'damaged',
    limit: 'encounter',
    effects: [
      { modifier: { attack: 2, damage: 2, ac: -2 }, until: 'encounter' },
      { con_boost: 4, until: 'encounter' },
    ],
  }),
  ...trait('smite', { if: 'melee', limit: 'day', damage: 'min(20, hit_dice)' }),
  ...trait('air_mastery', { ac: 1, if_target: 'airborne' }),
  earth_mastery: {
    traits: {
      earth_mastery: { attack: 1, damage: 1, unless_target: ['airborne', 'in_water'] },
      out_of_its_element: { attack: -4, damage: -4, if_target: ['airborne', 'in_water'] },
    },
  },
  ...trait('water_mastery', { attack: -4, damage: -4, unless_target: 'in_water' }),
  protective_aura: { ac: 'ac + 4', touch_ac: 'touch_ac + 4', fort: 'fort + 4', ref: 'ref + 4', will: 'will + 4' },
};

export const SPELLS: Readonly<Record<string, Spell>> = { ...ATTACK_SPELLS, ...HELPFUL_SPELLS };

function abilityOf(name: string, { level, kind, keys, summons }: Spell): Written {
  return { [kind]: { [name]: { spell: true, spell_level: level, ...keys } }, ...(summons && { summons }) };
}

export const ABILITIES: Record<string, Written> = {
  ...FEATS,
  ...MANOEUVRES,
  ...MONSTROUS,
  ...Object.fromEntries(Object.entries(SPELLS).map(([name, spell]) => [name, abilityOf(name, spell)])),
};
