import { BATTLEFIELD, BATTLEFIELD_ASSUMED, MOUNTED } from '../battlefield.js';
import { COMMON_CONDITIONS } from '../conditions.js';
import { DARKNESS } from '../overlays/darkness.js';
import { UNSTABLE_GROUND } from '../overlays/unstable-ground.js';
import type { Pack } from '../pack.js';
import { HEROES } from './heroes.js';
import { MONSTERS } from './monsters.js';

const helpless = { defences: -4, limits: ['no_actions', 'helpless', 'grants_advantage'] };

const CONDITIONS = {
  ...COMMON_CONDITIONS,
  asleep: helpless,
  blinded: { limits: ['blind'] },
  grabbed: { limits: ['immobile'] },
  helpless,
  off_balance: { defences: -2 },
  paralysed: helpless,
  prone: { attack: -4, defences: -4 },
  shaken: { attack: -2 },
  stunned: { defences: -4, limits: ['no_actions'] },
  surprised: { defences: -1, limits: ['no_actions', 'grants_advantage'] },
  unconscious: helpless,
};

export const SECOND: Pack = {
  name: '2e',
  summary: 'Advanced 2nd edition, with THAC0, darkness and unstable ground',
  includes: [DARKNESS, UNSTABLE_GROUND],
  stock: { ...HEROES, ...MONSTERS },
  rules: {
    turn: {
      initiative: { enabled: true, die: 10, each_round: true },
      actions: { enabled: true, standing_up: 'standard' },
      surprise: true,
      ready: { enabled: true, moves_initiative: false },
    },
    attack: {
      roll: { enabled: true, descending_ac: true },
      opportunity: { enabled: true, once_per: 'round', withdraw: true },
      flanking: { enabled: true, bonus: 2, grants_advantage: false },
      sneak: { enabled: true, ranged_squares: 0 },
      charge: { enabled: true, action: 'full_round', speeds: 2, straight: true, attack: 2, ac: -1 },
      range: { enabled: true, penalties: [-2, -5] },
      area: true,
      high_ground: true,
      helpless: { enabled: true, dex_modifier: 0, melee_ac: 0, always_hit: true },
      coup_de_grace: { enabled: true, action: 'full_round', rolls_to_hit: false, kills: 'always' },
      nonlethal: true,
      grab: { enabled: true, opposed: true },
    },
    ...BATTLEFIELD,
    cover: {
      melee: true,
      ranged: { enabled: true, creatures: 'any' },
      area: true,
      features: true,
      effects: { enabled: true, attack: -4, superior_attack: -7, reflex_save: 4 },
    },
    concealment: { effects: { enabled: true, total_attack: -4, invisible_denies: 'nothing' } },
    improvise: { check: { enabled: true, table: 'quick' } },
    damage: {
      resistance: { enabled: true, least_damage: 1 },
      ongoing: true,
      temporary_hp: true,
      massive: true,
      subdual: true,
    },
    condition: { effects: { enabled: true, table: CONDITIONS }, duration: true },
    check: { skills: { enabled: true, trained_per_two_levels: 0, untrained_per_two_levels: 0 } },
    heal: { magic: true, natural: { enabled: true, hp_per_level: 0, hp_per_day: 1, bed_rest_factor: 3 } },
    dying: {
      countdown: { enabled: false, stabilise_percent: 0, monsters: false, cure_gives_one: true },
      first_aid: { enabled: true, dc: -1000 },
    },
    move: {
      terrain: true,
      elevation: true,
      doors: true,
      squeeze: { enabled: true, attack: -4, grants_advantage: false },
    },
    fall: { damage: { enabled: true, dice: '1d6', cap: 20 }, severity: true },
    forced: { path: true, challenging: true, large: true },
    mount: { ...MOUNTED, confined: { enabled: true, penalty: 0 } },
    modifier: { circumstance: true },
  },
  assumed: {
    'move.doors.action': 'Opening a door takes the place of a move.',
    ...BATTLEFIELD_ASSUMED,
    'turn.initiative.each_round':
      'Each creature rolls its own d10, with no weapon speeds, and a tie goes to the earlier in the file, which is worth about a point in an even fight.',
    'turn.actions.standing_up': "Getting up takes a creature's attack for the round.",
    'attack.roll.descending_ac':
      'A hit needs THAC0 less AC on the d20, with 1 a miss and 20 a hit. A saving throw is a bonus against DC 15.',
    'attack.opportunity.enabled':
      'Free blows, flanks as attacks from the rear, charges and subduing follow the later editions on a grid.',
    'attack.coup_de_grace.kills': 'A helpless creature is slain by a blow that takes the whole round.',
    'condition.effects.table': 'A prone creature attacks at -4.',
    'cover.effects.attack': 'Cover counts as half cover, and superior cover as three quarters.',
    'heal.natural.hp_per_day': 'Rest restores 1 hit point a day, and bed rest 3.',
    'flight.move.enabled':
      'Water, flight, stunts, disease and poison follow the 4e rules, with 10 plus a save bonus as a defence.',
    'stock heroes':
      'Ability scores, average hit dice, armour, saving throws, magic items by level, and a short list of spells.',
    'stock monsters':
      'Armour class, damage and saving throws: they are smooth curves by hit dice, which is their `level`.',
  },
};
