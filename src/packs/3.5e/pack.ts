import { BATTLEFIELD, BATTLEFIELD_ASSUMED, MOUNTED } from '../battlefield.js';
import { COMMON_CONDITIONS } from '../conditions.js';
import { difficultyAt, type Pack } from '../pack.js';
import { ABILITIES } from './abilities.js';
import { HEROES } from './heroes/heroes.js';
import { MONSTERS, WARHORSE } from './monsters.js';

const afraid = { attack: -2, saves: -2 };
const grappling = ['immobile', 'loses_dex', 'no_reactions', 'no_flanking', 'no_charge'];
const helpless = ['no_actions', 'loses_dex', 'helpless'];

const CONDITIONS = {
  ...COMMON_CONDITIONS,
  asleep: { limits: helpless },
  blinded: { ac: -2, limits: ['blind', 'loses_dex', 'half_speed', 'no_charge'] },
  cowering: { ac: -2, limits: ['no_actions', 'loses_dex'] },
  dazed: { limits: ['no_actions'] },
  dazzled: { attack: -1 },
  entangled: { attack: -2, ranged_attack: -2, ac: -2, limits: ['half_speed', 'no_charge'] },
  exhausted: { attack: -3, damage: -3, ac: -3, limits: ['half_speed', 'no_charge'], supersedes: ['fatigued'] },
  fatigued: { attack: -1, damage: -1, ac: -1, limits: ['no_charge'] },
  feebleminded: { limits: ['no_spells'] },
  frightened: { ...afraid, limits: ['flees'], supersedes: ['shaken'] },
  grappled: { attack: -4, limits: [...grappling, 'held', 'no_spells'] },
  grappling: { limits: grappling },
  pinned: { ac: -4, limits: ['no_actions'] },
  charmed: { limits: ['no_actions'] },
  confused: { limits: ['confused', 'no_reactions'] },
  disarmed: { melee_attack: -4, limits: ['half_damage'] },
  dominated: { limits: ['attacks_allies', 'no_reactions', 'no_flanking'] },
  silenced: { limits: ['no_spells'] },
  sluggish: { limits: ['one_action'] },
  webbed: { attack: -2, ac: -2, limits: ['immobile', 'no_charge'] },
  helpless: { limits: helpless },
  nauseated: { limits: ['no_actions'] },
  panicked: {
    ...afraid,
    limits: ['flees', 'cowers', 'no_reactions', 'no_flanking'],
    supersedes: ['shaken', 'frightened'],
  },
  paralysed: { limits: helpless },
  petrified: { limits: [...helpless, 'lasting'] },
  prone: { melee_attack: -4, melee_defences: -4, ranged_defences: 4 },
  shaken: afraid,
  sickened: { ...afraid, damage: -2 },
  slowed: { attack: -1, ac: -1, ref: -1, limits: ['one_action', 'half_speed'] },
  stunned: { ac: -2, limits: ['no_actions', 'loses_dex'] },
  surprised: { limits: ['no_actions'] },
  unconscious: { limits: helpless },
};

/** Twice the creatures is 2 levels more. Below a rating of 2, ratings simply add, and XP tells a fraction of 1. */
function encounterLevel(enemies: readonly { level: number; xp: number }[]): number {
  const strength = enemies.reduce(
    (sum, { level, xp }) => sum + (level > 1 ? 2 ** (level / 2) : Math.min(1, xp / 300)),
    0,
  );
  return Math.max(1, Math.round(strength < 2 ? strength : 2 * Math.log2(strength)));
}

export const THIRD: Pack = {
  name: '3.5e',
  summary: 'Edition 3.5',
  abilities: ABILITIES,
  stock: { ...HEROES, ...MONSTERS, warhorse: WARHORSE },
  encounterLevel,
  difficulty: (level, partyLevel, size) =>
    difficultyAt(level - Math.round(partyLevel + 2 * Math.log2(size / 4)), [-3, 0, 1, 5]),
  rules: {
    turn: { initiative: true, actions: true, surprise: true, flat_footed: true, ready: true, delay: true },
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
        withdraw: true,
        concentration: true,
        tumbling: true,
      },
      flanking: { enabled: true, bonus: 2, grants_advantage: false },
      sneak: { enabled: true, once_per_round: false, ranged_squares: 6, needs_sight: true },
      charge: { enabled: true, action: 'full_round', speeds: 2, straight: true, attack: 2, ac: -2 },
      range: { enabled: true, increments: 10, thrown_increments: 5, into_melee: -4 },
      area: true,
      helpless: true,
      iterative: true,
      high_ground: true,
      coup_de_grace: { enabled: true, action: 'full_round', provokes: true, rolls_to_hit: false, kills: 'by_save' },
      nonlethal: true,
      grab: { enabled: true, opposed: true },
      touch: true,
    },
    sunder: { attempt: true, damage: true },
    modifier: { stacking: true, circumstance: true },
    ...BATTLEFIELD,
    concealment: {
      effects: {
        enabled: true,
        attack: 0,
        total_attack: 0,
        miss_percent: 20,
        total_miss_percent: 50,
        total_stops_opportunity: true,
        invisible_attack: 2,
        invisible_denies: 'dex',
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
      subdual: { enabled: true, staggers: true },
    },
    condition: { effects: { enabled: true, table: CONDITIONS }, duration: { enabled: true, zones_outlast_user: true } },
    check: { skills: { enabled: true, trained_bonus: 3, trained_per_two_levels: 2, untrained_per_two_levels: 0 } },
    heal: { magic: true, natural: true },
    dying: { disabled: true, countdown: true, first_aid: { enabled: true, provokes: true } },
    move: {
      elevation: true,
      doors: true,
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
      ...MOUNTED,
      independent: { enabled: true, one_blow_after_moving: true },
      confined: { enabled: true, penalty: 0 },
    },
  },
  assumed: {
    ...BATTLEFIELD_ASSUMED,
    'flight.move.enabled':
      'Water, flight, stunts, disease and poison follow the 4e rules, with 10 plus a save bonus as a defence.',
    'concealment.effects.distant_guess_percent':
      'The text gives no odds of guessing the square of an unseen target. An adjacent one is always found.',
    'dying.countdown.enabled': 'A stable creature is safe, tended or not, unless dying.unaided is switched on.',
    'attack.area.caught_percent_of_side': 'With no map, a 20 ft burst catches four enemies.',
    'condition.effects.table':
      'The charmed, the pinned and the nauseated do nothing. With no map, so do the frightened. The dominated make one plain attack a turn.',
    'attack.grab.opposed':
      'Whoever is held may use any one-handed weapon, at -4. A holder may use its other attacks on anyone.',
    'sunder.damage.improvised': 'Whoever loses a weapon fights on with whatever is at hand, at -4 and for half damage.',
    'mount.prone.dc': 'A rider stays on with a plain saving throw, in place of a Ride check.',
    'stock budgets':
      'Encounter levels, and what each means for a party of four, are from memory; twice the heroes count as 2 levels more.',
    'stock heroes':
      'Ability scores, feats, average hit dice, the order in which wealth is spent, and the choice of spells.',
    'stock monsters':
      "Their shape: how many blows, the lurker's sneak attack and the controller's hex. Their numbers are the SRD's medians by challenge rating, which is their `level`.",
    'stock spells':
      'Each is played by its main effect. Evil takes a hero to be good, and all else takes one to be neutral. A summons is a stock brute.',
    'stock mounts': "The warhorse's growth above its own rating.",
  },
};
