import { BATTLEFIELD, BATTLEFIELD_ASSUMED, MOUNTED } from '../battlefield.js';
import { COMMON_CONDITIONS } from '../conditions.js';
import { difficultyAt, type Pack } from '../pack.js';
import { ABILITIES } from './abilities.js';
import { HEROES } from './heroes/heroes.js';
import { MONSTERS } from './monsters.js';
import { MOUNTS } from './mounts.js';
import { DAMAGE, DCS, xpOf } from './tables.js';

const outOfIt = ['grants_advantage', 'no_actions', 'no_flanking'];

const CONDITIONS = {
  ...COMMON_CONDITIONS,
  at_will_only: { limits: ['at_will_only'] },
  basic_only: { limits: ['basic_only'] },
  blinded: { limits: ['blind', 'grants_advantage', 'no_flanking', 'no_reactions'] },
  cannot_shift: { limits: ['no_shift'] },
  dazed: { limits: ['grants_advantage', 'one_action', 'no_reactions', 'no_flanking'] },
  dominated: { limits: ['attacks_allies', 'grants_advantage', 'one_action', 'no_reactions', 'no_flanking'] },
  exposed: { limits: ['grants_advantage'] },
  // It is prone, and cannot get up.
  floored: {
    attack: -2,
    distant_defences: 2,
    top_speed: 1,
    limits: ['grants_melee_advantage', 'no_shift', 'no_charge'],
  },
  formless: { limits: ['formless'] },
  grabbed: { limits: ['immobile'] },
  grounded: { limits: ['no_flight'] },
  half_healing: { limits: ['half_healing'] },
  // What difficult terrain does, where an aura or a zone makes it.
  hampered: { limits: ['half_speed', 'no_shift'] },
  helpless: { limits: ['grants_advantage', 'helpless'] },
  immobilised: { limits: ['immobile'] },
  // A trait says what it halves.
  insubstantial: {},
  marked: { attack: -2 },
  no_opportunities: { limits: ['no_opportunities'] },
  out_of_reach: { limits: ['out_of_reach', 'no_reactions', 'no_flanking'] },
  petrified: { defences: -5, resist: 20, limits: [...outOfIt, 'helpless', 'lasting'] },
  prone: { attack: -2, distant_defences: 2, limits: ['grants_melee_advantage'] },
  rattled: { attack: -2 },
  restrained: { attack: -2, limits: ['grants_advantage', 'immobile', 'unmovable'] },
  rooted: { limits: ['unmovable'] },
  // It does nothing but let guards hold, as for a quarry or a curse.
  singled_out: {},
  slowed: { top_speed: 2 },
  stunned: { limits: outOfIt },
  surprised: { limits: outOfIt },
  unconscious: { defences: -5, limits: [...outOfIt, 'helpless'] },
  unhealing: { limits: ['no_healing'] },
  weakened: { limits: ['half_damage'] },
};

/** The 2008 printing. A rule that is simply `true` has the numbers that are its defaults. */
export const FOURTH: Pack = {
  name: '4e',
  summary: '4th edition, as first printed',
  stock: { ...HEROES, ...MONSTERS, ...MOUNTS },
  abilities: ABILITIES,
  standardXp: (level) => xpOf(level),
  difficulty: (level, partyLevel) => difficultyAt(level - partyLevel, [-2, 0, 2, 5]),
  rules: {
    turn: { initiative: true, actions: { enabled: true, action_points: 1 }, surprise: true, ready: true, delay: true },
    attack: {
      roll: true,
      critical: true,
      opportunity: true,
      flanking: true,
      advantage: true,
      sneak: true,
      charge: true,
      range: true,
      area: true,
      coup_de_grace: true,
      grab: true,
    },
    ...BATTLEFIELD,
    modifier: { stacking: true, circumstance: true },
    cover: { melee: true, ranged: true, area: true, features: true, effects: true },
    concealment: { effects: true },
    improvise: { check: { enabled: true, ...DCS }, damage: { enabled: true, table: DAMAGE } },
    damage: { resistance: true, ongoing: true, temporary_hp: true },
    condition: { effects: { enabled: true, table: CONDITIONS }, duration: true },
    check: { defences: true, skills: true },
    heal: { surge: true, magic: true, natural: { enabled: true, full_in_hours: 6 } },
    dying: { death_saves: true, first_aid: true },
    move: {
      terrain: { enabled: true, bare_numbers_are_squares: true },
      squeeze: true,
      elevation: true,
      doors: { enabled: true, action: 'minor' },
    },
    fall: { damage: true, acrobatics: true, severity: true },
    forced: { path: true, challenging: true, edge_save: true, large: true },
    mount: { ...MOUNTED, no_saddle: true, feat: true, shared_actions: true, xp: true },
  },
  assumed: {
    ...BATTLEFIELD_ASSUMED,
    'improvise.check.leap_squares':
      'A moderate Athletics check reaches a flier one square out of reach, lands a blow and drags it down.',
    'heal.surge.hero_surges': 'A typed hero who lists no surges has the fewest that any class has.',
    'attack.area.caught_percent_of_side': 'With no map, a burst 1 catches two enemies and a burst 2 catches three.',
    'stock heroes':
      'Their races, ability scores, feats, items of +1 for every five levels, paths, destinies and all powers, which are generic ones of the usual strength. They have no item powers or potions.',
    'stock monsters':
      'Constitution and Dexterity, speeds, powers, the extra strikes of elites and solos, and damage above level 30. A miss never damages a minion.',
    'stock mounts':
      'Each level of rescaling moves attacks and defences by 1, hit points by the step of the role, and damage by half a point.',
  },
};
