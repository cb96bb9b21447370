import type { Written } from '../pack.js';
import { type Abilities, attack, aura, GRAPPLE_CHECK, NOT_MUCH_LARGER, SHARING_WOUNDS, trait } from './ability-kit.js';
import { ARMED, LIFELESS, MINDLESS } from './tags.js';

const SMALLER = { while: 'target.size < size' };
const dcBy = (score: string): string => `10 + floor(hit_dice / 2) + ${score}_mod`;

/** Those who meet a gaze look away: half of its looks miss them, and they see its owner poorly. */
export const LOOKING = { unless_target: 'blinded', check: { bonus: 0, dc: 11 } };

/** As for a sundered weapon, its owner fights on with whatever is at hand. */
export const RUINED_WEAPON = { condition: 'disarmed', until: 'encounter', if_tagged: ARMED, unless_target: 'disarmed' };

/** A block gives no parts of an armor class, so two thirds of what Dexterity does not explain stands for armour. */
export const RUINED_ARMOUR = {
  modifier: { ac: '-floor(2 * max(0, target.ac - 10 - target.dex_mod) / 3)' },
  until: 'encounter',
  if_tagged: ARMED,
};

/** The hit points that the blow took cannot come back. */
export const UNHEALING = { unhealable: 'damage', until: 'encounter' };

/** A save does not know whose doing it is, so the bonus counts for all of a fight that has an evil enemy. */
function wardAgainstEvil(name: string, points: number): Abilities {
  const saves = { modifier: { saves: points }, bonus_type: 'resistance', on: 'self', until: 'encounter' };
  const effects = { all_of: saves, on: 'enemies', range: '400 ft', if_tagged: 'evil' };
  const traits = { [name]: { ac: points, if_tagged: 'evil' }, [`${name}_saves`]: { when: 'fight_start', effects } };
  return { [name]: { traits } };
}

/** Its owner may also spend an action to turn it on one foe. */
export const AIMED_GAZE = { automatic: true, increments: 1, provokes: false };

function gaze(name: string, effect: Written, spared: readonly string[] = []): Abilities {
  const effects = { ...effect, ...LOOKING, unless_tagged: [...spared, 'sightless'] };
  return {
    [name]: {
      concealed: 'partial',
      auras: { [name]: { radius: '30 ft', effects } },
      attacks: { [name]: { ...AIMED_GAZE, range: '30 ft', hit: effects } },
    },
  };
}

export const MONSTER_ABILITIES: Abilities = {
  ...trait('feather_fall', { when: 'would_take', if_cause: 'fall', effects: { cancel: true } }),
  ...trait('energy_drain', {
    when: 'hit',
    if: 'melee',
    unless_tagged: LIFELESS,
    effects: { lose: { levels: 1 }, type: 'negative', with: { temporary_hp: 5, on: 'self' } },
  }),
  ...gaze('petrifying_gaze', { condition: 'petrified', until: 'encounter', save: { vs: 'fort', dc: dcBy('cha') } }),
  ...gaze('death_gaze', { die: true, save: { vs: 'fort', dc: dcBy('cha') } }, LIFELESS),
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
  // Two rounds stand for the time until its victim lands a blow on the bearer.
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
  // It spends each round of the form on this, and those whom it lifts can still act.
  ...attack('whirlwind', {
    uses: 'max(1, hit_dice / 2)',
    vs: 'ref',
    save_dc: dcBy('str'),
    damage: '(max(1, size + 1))d6',
    blast: '10 ft',
    spares_allies: true,
    ...SMALLER,
    hit: { condition: 'webbed', until: 'end_of_next_turn', save: { vs: 'ref', dc: dcBy('str') } },
  }),
  // Half damage stands for its even chance to ignore a blow. Force always tells.
  incorporeal: {
    damage_reduction: 1000,
    reduction_beaten_by: 'magic',
    damage_percent: { all: 50, force: 200, positive: 200 },
    immune: ['trip', 'grappled', 'webbed'],
  },
  // No spell that picks one target harms it.
  swarm: {
    damage_percent: { area: 150 },
    immune: ['critical', 'trip', 'grappled', 'negative'],
    traits: { swarm: { when: 'would_take', if_cause: 'spell', unless: 'area', effects: { cancel: true } } },
  },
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
  water_mastery: {
    traits: {
      water_mastery: { attack: -4, damage: -4, unless_target: 'in_water' },
      in_its_element: { attack: 1, damage: 1, if_target: 'in_water', if_self: 'in_water' },
    },
  },
  ...wardAgainstEvil('protective_aura', 4),
  ...wardAgainstEvil('constant_magic_circle', 2),
  luck_bonus: { fort: 'fort + 1', ref: 'ref + 1', will: 'will + 1' },
  ...aura('flaming_body', {
    radius: '5 ft',
    effects: { damage: '6d6', type: 'fire', if_target: ['grabbed_by_me', 'grappling', 'entangled'] },
  }),
  // Its victim spends each turn trying to regain its shape.
  ...trait('corporeal_instability', {
    when: 'hit',
    if: 'melee',
    unless_tagged: LIFELESS,
    effects: {
      condition: 'dazed',
      save: { vs: 'fort', dc: dcBy('con') },
      ends_on: { dc: '15 - target.cha_mod' },
      with: [{ modifier: { ac: -2 } }, { ability_damage: 1, ability: 'wis' }],
    },
  }),
  adhesive: {
    traits: {
      adhesive: { when: 'hit', if: 'melee', effects: [{ grab: 2 }, { condition: 'grappled', until: 'encounter' }] },
      stuck_weapon: {
        when: 'struck',
        if: 'melee',
        if_tagged: ARMED,
        effects: { condition: 'disarmed', save: { vs: 'ref', dc: 16 }, ends_on: { dc: '16 - target.str_mod' } },
      },
    },
  },
  // Its fists take turns by the round. The deaf spoil one spell in five.
  ...trait('fists_of_thunder_and_lightning', {
    when: 'hit',
    if: 'melee',
    effects: [
      { condition: 'blinded', if: 'even_round' },
      { condition: 'silenced', unless: 'even_round', check: { bonus: 0, dc: 17 } },
    ].map((effect) => ({ ...effect, rounds: '2d6', save: { vs: 'fort', dc: 31 } })),
  }),
  ...attack('crush_item', {
    vs: 'fort',
    save_dc: dcBy('str'),
    hit: { ...RUINED_WEAPON, check: { bonus: 'grapple', against: 'target.grapple + 4' } },
  }),
  ...trait('magic_drain', {
    when: 'hit',
    if: 'melee',
    if_tagged: ARMED,
    effects: { lose: { attack: 1, damage: 1 }, save: { vs: 'fort', dc: dcBy('cha') } },
  }),
  bardic_music: {
    powers: {
      inspire_courage: {
        target: 'allies',
        range: '60 ft',
        effects: { modifier: { attack: 1, damage: 1 }, bonus_type: 'morale', until: 'encounter' },
      },
    },
  },
  ...aura('desecrating_aura', {
    radius: '20 ft',
    affects: 'allies',
    effects: { modifier: { attack: 2, damage: 2, saves: 2 }, until: 'start_of_target_turn', if_tagged: 'undead' },
  }),
  ...trait('guard', { when: 'ally_would_be_hit', if_tagged: 'master', within: '5 ft', effects: { add_to_roll: -2 } }),
  ...trait('shield_other', { ...SHARING_WOUNDS, if_tagged: 'master', within: '100 ft' }),
  ...trait('racial_hatred', { attack: 1, if_tagged: 'goblinoid' }),
  ...trait('dodging_giants', { ac: 4, if_tagged: 'giant' }),
  // Of wood.
  hardness: { resist: { all: 5 } },
  ...aura('aura_of_despair', { radius: '10 ft', effects: { modifier: { saves: -2 }, until: 'start_of_target_turn' } }),
  // From afar it has total concealment: 35 in 100 of what passes the partial make up the difference.
  smoke_screen: {
    concealed: 'partial',
    traits: {
      smoke_screen: { when: 'would_be_hit', if: 'ranged', effects: { cancel: true, check: { bonus: 0, dc: 14 } } },
    },
  },
  // Spell resistance would also stop the spells that slow or mend it.
  golem_immunity: {
    immune: ['slowed', 'paralysed', 'negative'],
    traits: { golem_immunity: { when: 'would_take', if_cause: 'spell', effects: { cancel: true } } },
  },
  ...trait('slowed_by_energy', {
    when: 'would_take',
    if_type: 'cold',
    effects: {
      cancel: true,
      with: {
        condition: 'sluggish',
        on: 'self',
        rounds: 3,
        with: { modifier: { attack: -1, ac: -1, ref: -1 }, on: 'self' },
      },
    },
  }),
  ...trait('mended_by_energy', {
    when: 'would_take',
    if_type: 'electricity',
    effects: [{ heal: 'damage / 3', on: 'self' }, { end: 'sluggish', on: 'self' }, { cancel: true }],
  }),
};
