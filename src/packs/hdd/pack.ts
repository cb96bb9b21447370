import { BATTLEFIELD, BATTLEFIELD_ASSUMED, MOUNTED } from '../battlefield.js';
import { COMMON_CONDITIONS } from '../conditions.js';
import type { Pack, Written } from '../pack.js';
import { HEROES, MONSTERS } from './creatures.js';

const hampered = (penalty: number): Written => ({ attack: penalty, defences: penalty });
const outOfIt = ['grants_advantage', 'no_actions', 'no_flanking'];

const CONDITIONS = {
  ...COMMON_CONDITIONS,
  blinded: { ref: -5, limits: ['blind', 'no_flanking'] },
  cowering: { defences: -2, limits: ['no_actions'] },
  dazed: { limits: ['grants_advantage', 'one_action', 'no_reactions', 'no_flanking'] },
  dazzled: { attack: -1 },
  exhausted: { ...hampered(-5), supersedes: ['fatigued'] },
  fatigued: hampered(-2),
  frightened: { ...hampered(-2), supersedes: ['shaken'] },
  grappled: { attack: -5, ref: -5, limits: ['immobile'] },
  helpless: { limits: [...outOfIt, 'helpless'] },
  panicked: { ...hampered(-2), supersedes: ['shaken', 'frightened'] },
  pinned: { ref: -5, limits: ['immobile', 'no_actions'], supersedes: ['grappled'] },
  prone: { attack: -2, ref: 2, melee_ref: -4 },
  shaken: hampered(-2),
  sickened: hampered(-2),
  stunned: { limits: outOfIt },
  surprised: { limits: outOfIt },
  unconscious: { ref: -5, limits: [...outOfIt, 'helpless'] },
};

export const HYBRID: Pack = {
  name: 'hdd',
  summary: 'HD&D, a hybrid of the 3rd and 4th editions, where size and numbers count',
  stock: { ...HEROES, ...MONSTERS },
  rules: {
    turn: { initiative: true, actions: true, surprise: true, ready: true, delay: true },
    attack: {
      roll: { enabled: true, usual_defence: 'ref' },
      critical: true,
      opportunity: true,
      flanking: { enabled: true, by: 'numbers' },
      advantage: true,
      sneak: true,
      charge: true,
      range: true,
      area: true,
      coup_de_grace: true,
      grab: true,
    },
    ...BATTLEFIELD,
    cover: {
      melee: true,
      ranged: { enabled: true, creatures: 'none', in_melee: true },
      area: true,
      features: true,
      effects: { enabled: true, attack: -4, superior_attack: -8, only_reflex: true },
      destroy: true,
    },
    concealment: { effects: { enabled: true, only_reflex: true } },
    improvise: { check: { enabled: true, table: 'quick' } },
    damage: { resistance: true, ongoing: true, temporary_hp: true, armour: true },
    condition: { effects: { enabled: true, table: CONDITIONS }, duration: true },
    check: { defences: true, skills: true },
    heal: { magic: true, natural: true },
    dying: { death_saves: true, first_aid: true },
    move: { terrain: true, squeeze: true, elevation: true, doors: { enabled: true, action: 'minor' } },
    fall: { damage: { enabled: true, dice: '1d6', cap: 20 }, acrobatics: true, severity: true },
    forced: { path: true, challenging: true, edge_save: true, large: true },
    mount: MOUNTED,
    size: { modifiers: true, crowding: true },
    sunder: { attempt: true, damage: { enabled: true, at_zero: 'broken' } },
    modifier: { stacking: true, circumstance: true },
  },
  assumed: {
    ...BATTLEFIELD_ASSUMED,
    'damage.armour.enabled': 'Armour takes a flat amount off each blow of a weapon, which may leave nothing.',
    'attack.critical.mode': 'Critical hits, actions, opportunity attacks, charges and the coup de grace follow 4e.',
    'move.doors.action': 'Opening a door follows 4e.',
    'dying.death_saves.enabled': 'Dying follows 4e, with no surges.',
    'condition.effects.table': 'What conditions forbid follows 4e; only their modifiers are from the text.',
    'sunder.attempt.enabled': 'Sundering follows 3.5e, up to the broken weapon.',
    'fall.damage.dice': 'Falls and natural healing follow 3.5e.',
    'stock heroes': 'Every number but the hit points for each level.',
    'stock monsters': 'Every number but the hit points for each level and the modifiers for size.',
  },
};
