import { BATTLEFIELD, BATTLEFIELD_ASSUMED } from '../battlefield.js';
import type { Pack } from '../pack.js';
import { HEROES } from './heroes.js';
import { MONSTERS, WARHORSE } from './monsters.js';

const afraid = { attack: -2, saves: -2 };
const helpless = ['no_actions', 'loses_dex', 'helpless'];

const CONDITIONS = {
  cowering: { ac: -2, limits: ['no_actions', 'loses_dex'] },
  dazed: { limits: ['no_actions'] },
  dazzled: { attack: -1 },
  entangled: { attack: -2, ranged_attack: -2, ac: -2, limits: ['half_speed', 'no_charge'] },
  exhausted: { attack: -3, damage: -3, ac: -3, limits: ['half_speed', 'no_charge'], supersedes: ['fatigued'] },
  fatigued: { attack: -1, damage: -1, ac: -1, limits: ['no_charge'] },
  frightened: { ...afraid, supersedes: ['shaken'] },
  helpless: { limits: helpless },
  panicked: { ...afraid, limits: ['no_actions'], supersedes: ['shaken', 'frightened'] },
  paralysed: { limits: helpless },
  prone: { melee_attack: -4, melee_defences: -4, ranged_defences: 4 },
  shaken: afraid,
  sickened: { ...afraid, damage: -2 },
  stunned: { ac: -2, limits: ['no_actions', 'loses_dex'] },
  surprised: { limits: ['no_actions'] },
  unconscious: { limits: helpless },
};

export const THIRD: Pack = {
  name: '3.5e',
  stock: { ...HEROES, ...MONSTERS, warhorse: WARHORSE },
  rules: {
    turn: { initiative: true, actions: true, surprise: true, flat_footed: true, ready: true },
    attack: {
      roll: true,
      critical: { enabled: true, mode: 'confirm' },
      opportunity: {
        enabled: true,
        once_per: 'round',
        uses_reach: true,
        step: 'free',
        standing_provokes: true,
        casting_provokes: true,
      },
      flanking: { enabled: true, bonus: 2, grants_advantage: false },
      sneak: { enabled: true, once_per_round: false, ranged_squares: 6 },
      charge: { enabled: true, action: 'full_round', speeds: 2, straight: true, attack: 2, ac: -2 },
      range: { enabled: true, increments: 10, thrown_increments: 5 },
      area: true,
      helpless: true,
      iterative: true,
    },
    ...BATTLEFIELD,
    concealment: {
      effects: {
        enabled: true,
        attack: 0,
        total_attack: 0,
        miss_percent: 20,
        total_miss_percent: 50,
        total_stops_opportunity: true,
      },
    },
    improvise: { check: { enabled: true, table: 'quick' } },
    cover: {
      melee: true,
      ranged: { enabled: true, creatures: 'any' },
      area: true,
      features: true,
      effects: { enabled: true, attack: -4, superior_attack: -4, reflex_save: 2, stops_opportunity: true },
    },
    damage: {
      resistance: { enabled: true, least_damage: 1 },
      ongoing: true,
      temporary_hp: true,
      massive: true,
      subdual: true,
    },
    condition: { effects: { enabled: true, table: CONDITIONS }, duration: true },
    check: { skills: { enabled: true, trained_bonus: 3, trained_per_two_levels: 2, untrained_per_two_levels: 0 } },
    heal: { magic: true, natural: true },
    dying: { disabled: true, countdown: true, first_aid: { enabled: true, provokes: true } },
    move: {
      elevation: true,
      terrain: { enabled: true, diagonals: 'alternating' },
      squeeze: { enabled: true, attack: -4, ac: -4, grants_advantage: false },
    },
    fall: {
      damage: { enabled: true, dice: '1d6', cap: 20 },
      acrobatics: { enabled: true, mode: 'dc', skills: ['acrobatics', 'tumble', 'jump'] },
      severity: true,
    },
    forced: { path: true, challenging: true, large: true },
    mount: {
      mounting: true,
      independent: true,
      targeting: true,
      forced: true,
      charge: true,
      confined: { enabled: true, penalty: 0 },
      prone: true,
    },
  },
  assumed: {
    ...BATTLEFIELD_ASSUMED,
    'flight.move.enabled':
      'Water, flight, stunts, disease and poison follow the 4e rules, with 10 plus a save bonus as a defence.',
    'concealment.effects.total_miss_percent': 'An attacker always guesses the right square.',
    'dying.countdown.enabled': 'A stable creature is safe, tended or not.',
    'attack.area.caught_percent_of_side': 'With no map, a 20 ft burst catches four enemies.',
    'condition.effects.table': 'The frightened fight on at -2 and the panicked do nothing: nobody flees.',
    'mount.prone.dc': 'A rider stays on with a plain saving throw, in place of a Ride check.',
    'stock heroes': 'Ability scores, feats, average hit dice, magic items by level, and a short list of spells.',
    'stock monsters': 'Every number: they are smooth curves by challenge rating, which is their `level`.',
    'stock mounts': "The warhorse's growth above its own rating.",
  },
};
