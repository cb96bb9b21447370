import type { Written } from '../pack.js';
import {
  A_ROUND,
  ALL_FIGHT,
  BY_LEVEL,
  burst,
  CLOSE,
  chosen,
  cone,
  dcOf,
  each,
  FEAR,
  FOR_GOOD,
  gives,
  halved,
  ILLUSION,
  LIVING,
  LONG,
  MEDIUM,
  MINDS,
  MINUTE_A_LEVEL,
  PERSONS,
  ray,
  resisted,
  type Spell,
  saved,
  scaled,
  sure,
  touch,
} from './spell-kit.js';
import { ARMED, LIFELESS } from './tags.js';

const DIES = { hit: { die: true }, keywords: 'death' };
/** A minute for each level, for what is left behind with the field. */
const TEN_ROUNDS_A_LEVEL = { rounds: '10 * caster_level' };
const SLEEPS = gives('asleep', { ...TEN_ROUNDS_A_LEVEL, or_until: 'damaged' });
const LEAVES = { hit: { flee: true } };
const upToHitDice = (most: number | string): Written => ({ while: `target.hit_dice <= ${most}` });
const upToHp = (most: number): Written => ({ while: `target.hp <= ${most}` });

/** It spares the alignment that it serves, and those who are not its `opposed` take only half of the damage. */
const smiting = (serves: string, opposed: Written, hit: Written): Spell =>
  saved(4, 'will', chosen(20, MEDIUM), {
    damage: `${scaled(8, 5, 2)} / 2`,
    damage_if: { damage: scaled(8, 5, 2), ...opposed },
    miss: 'half',
    unless_tagged: serves,
    hit: { ...hit, ...opposed },
  });

/** The further a hearer's hit dice are below the caster's level, the worse it fares. */
const word = (serves: string, ...milder: Written[]): Spell =>
  sure(7, { burst: '40 ft', spares_allies: true, unless_tagged: serves }, upToHitDice('caster_level'), {
    hit: [
      ...milder,
      { condition: 'paralysed', ...ALL_FIGHT, ...upToHitDice('caster_level - 5') },
      { die: true, ...upToHitDice('caster_level - 10') },
    ],
  });

const inflict = (level: number): Spell =>
  touch(level, LIVING, { damage: `${level}d8 + min(caster_level, ${5 * level})`, type: 'negative' });

const slaying = (level: number, damage: string, ...keys: Written[]): Spell =>
  saved(level, 'fort', LIVING, DIES, { on_miss: { damage } }, ...keys);

/** Its target is being attacked, so it saves at +5, and again each round. */
const charm = (level: number, ...keys: Written[]): Spell =>
  saved(level, 'will', { save_dc: dcOf(level, -5) }, gives('charmed', resisted(level, 'will', -5)), ...keys);

const holding = (level: number, ...keys: Written[]): Spell =>
  saved(level, 'will', gives('paralysed', { ...resisted(level, 'will'), ...BY_LEVEL }), ...keys);

/** Each order to turn on its friends allows another save, at +2. */
const domination = (level: number, whom: Written, limit: Written = {}): Spell =>
  saved(level, 'will', CLOSE, gives('dominated', { ...resisted(level, 'will', -2), ...limit }), whom);

const stuck = (limit: Written): Written => gives('webbed', { ends_on: { dc: '20 - target.str_mod' }, ...limit });

/** It is used as a decoy: one foe who believes it wastes a turn on it. */
const figment = (level: number): Spell =>
  saved(level, 'will', MEDIUM, ILLUSION, { unless_tagged: 'sightless' }, gives('dazed', A_ROUND));
const FIGMENTS = { silent: 1, minor: 2, major: 3, persistent: 5, permanent: 6, programmed: 6, project: 7 };

const laying = (level: number, duration: Written, zone: Written): Spell =>
  sure(level, MEDIUM, { effects: { zone, ...duration } });
const wall = (level: number, duration: Written, strength: Written = {}): Spell =>
  laying(level, duration, { wall: '40 ft', solid: true, ...strength });
const fog = (level: number, duration: Written, ...effects: Written[]): Spell =>
  laying(level, duration, { radius: '20 ft', conceals: true, ...(effects.length > 0 && { effects }) });
const CLOGGED = { modifier: { attack: -2, damage: -2, speed: '-15 ft' }, until: 'end_of_target_turn' };
const UNNERVED = { on_miss: { condition: 'shaken', ...A_ROUND } };
const heating = (type: string): Spell => saved(2, 'will', CLOSE, { hit: { ongoing: 3, type, rounds: 5 } });

export const ATTACK_SPELLS: Readonly<Record<string, Spell>> = {
  acid_splash: ray(0, { damage: '1d3', type: 'acid' }),
  ray_of_frost: ray(0, { damage: '1d3', type: 'cold' }),
  disrupt_undead: ray(0, { damage: '1d6', type: 'positive', if_tagged: 'undead' }),
  magic_missile: sure(1, MEDIUM, {
    damage: '(min(5, ceil(caster_level / 2)))d4 + min(5, ceil(caster_level / 2))',
    type: 'force',
  }),
  burning_hands: halved(1, scaled(4, 5), 'fire', cone(15)),
  shocking_grasp: touch(1, { damage: scaled(6, 5), type: 'electricity' }),
  chill_touch: touch(1, LIVING, {
    damage: '1d6',
    type: 'negative',
    hit: { ability_damage: 1, ability: 'str', save: { vs: 'fort', dc: dcOf(1) } },
  }),
  produce_flame: ray(1, { damage: '1d6 + min(5, caster_level)', type: 'fire' }),
  acid_arrow: ray(2, LONG, {
    damage: '2d4',
    type: 'acid',
    hit: { ongoing: 5, type: 'acid', rounds: 'floor(caster_level / 3)' },
  }),
  scorching_ray: ray(2, { damage: '4d6', type: 'fire', strikes: 'max(1, min(3, floor((caster_level + 1) / 4)))' }),
  flaming_sphere: saved(2, 'ref', MEDIUM, {
    damage: '2d6',
    type: 'fire',
    hit: { ongoing: 7, type: 'fire', ...resisted(2, 'ref'), rounds: 'caster_level - 1' },
  }),
  heat_metal: heating('fire'),
  chill_metal: heating('cold'),
  sound_burst: sure(2, burst(10, CLOSE), {
    damage: '1d8',
    type: 'sonic',
    hit: { condition: 'stunned', ...A_ROUND, save: { vs: 'fort', dc: dcOf(2) } },
  }),
  spiritual_weapon: sure(2, MEDIUM, {
    hit: { ongoing: '2 + min(5, caster_level / 3) / 2', type: 'force', ...BY_LEVEL },
  }),
  searing_light: ray(3, MEDIUM, { damage: scaled(8, 5, 2), damage_if: { damage: scaled(6, 10), if_tagged: 'undead' } }),
  fireball: halved(3, scaled(6, 10), 'fire', burst(20, LONG)),
  lightning_bolt: halved(3, scaled(6, 10), 'electricity', { line: '120 ft' }),
  call_lightning: halved(3, '3d6', 'electricity', MEDIUM),
  call_lightning_storm: halved(5, '5d6', 'electricity', LONG),
  vampiric_touch: touch(3, LIVING, {
    damage: scaled(6, 10, 2),
    type: 'negative',
    hit: { temporary_hp: 'damage', on: 'self', hours: 1 },
  }),
  ice_storm: sure(4, burst(20, LONG), { damage: '3d6', type: 'bludgeoning', hit: { damage: '2d6', type: 'cold' } }),
  enervation: ray(4, LIVING, { hit: { lose: { levels: '1d4' }, type: 'negative' } }),
  shout: saved(4, 'fort', cone(30), { damage: '5d6', type: 'sonic', miss: 'half' }),
  rusting_grasp: touch(4, { if_tagged: ARMED, hit: { lose: { ac: '1d6' } } }),
  holy_smite: smiting('good', { if_tagged: 'evil' }, { condition: 'blinded', ...A_ROUND }),
  // Evil takes all who fight it to be good.
  unholy_blight: saved(4, 'will', chosen(20, MEDIUM), gives('sickened', { rounds: '1d4' }), {
    damage: scaled(8, 5, 2),
    miss: 'half',
    unless_tagged: 'evil',
  }),
  orders_wrath: smiting('lawful', { if_tagged: 'chaotic' }, { condition: 'dazed', ...A_ROUND }),
  chaos_hammer: smiting('chaotic', { if_tagged: 'lawful' }, { condition: 'slowed', rounds: '1d6' }),
  // Half of it is holy, and no resistance stops that.
  flame_strike: saved(5, 'ref', burst(10), { damage: scaled(6, 15), miss: 'half' }),
  cone_of_cold: halved(5, scaled(6, 15), 'cold', cone(60)),
  chain_lightning: halved(6, scaled(6, 14, 1.4), 'electricity', chosen(30, LONG)),
  blade_barrier: halved(6, scaled(6, 15), 'force', chosen(10, MEDIUM)),
  disintegrate: ray(6, MEDIUM, {
    damage: '5d6',
    hit: { damage: '(min(40, 2 * caster_level) - 5)d6', save: { vs: 'fort', dc: dcOf(6) } },
  }),
  harm: saved(6, 'will', LIVING, {
    damage: 'min(target.hp - 1, 10 * min(15, caster_level))',
    type: 'negative',
    miss: 'half',
  }),
  freezing_sphere: halved(6, scaled(6, 15), 'cold', burst(10, LONG)),
  polar_ray: ray(8, { damage: scaled(6, 25), type: 'cold' }),
  delayed_blast_fireball: halved(7, scaled(6, 20), 'fire', burst(20, LONG)),
  prismatic_spray: saved(7, 'ref', cone(60), { damage: '2d4 * 10', miss: 'half' }),
  fire_storm: halved(8, scaled(6, 20), 'fire', chosen(25, MEDIUM)),
  horrid_wilting: saved(8, 'fort', chosen(30, LONG), LIVING, { damage: scaled(6, 20), miss: 'half' }),
  sunburst: saved(8, 'ref', burst(75, LONG), { damage: '6d6', miss: 'half' }, gives('blinded', FOR_GOOD)),
  earthquake: saved(8, 'ref', burst(75, LONG), {
    save_dc: 15,
    damage: '8d6',
    miss: 'half',
    hit: { condition: 'prone' },
  }),
  meteor_swarm: halved(9, '24d6', 'fire', burst(40, LONG)),
  inflict_light_wounds: inflict(1),
  inflict_moderate_wounds: inflict(2),
  inflict_serious_wounds: inflict(3),
  inflict_critical_wounds: inflict(4),
  mass_inflict_light_wounds: saved(5, 'will', chosen(15), LIVING, {
    damage: '1d8 + min(25, caster_level)',
    type: 'negative',
    miss: 'half',
  }),
  summon_swarm: sure(2, burst(5, CLOSE), { damage: '1d6' }),
  black_tentacles: sure(4, burst(20), {
    hit: {
      condition: 'webbed',
      check: { bonus: 'caster_level + 8', against: 'target.grapple' },
      ends_on: { dc: '19 + caster_level - target.grapple' },
      ...BY_LEVEL,
      with: { ongoing: '1d6 + 4', type: 'bludgeoning' },
    },
  }),
  pyrotechnics: saved(2, 'will', chosen(30, LONG), gives('blinded', { rounds: '1d4 + 1' })),

  phantasmal_killer: saved(4, 'will', MEDIUM, MINDS, {
    keywords: ['illusion', 'fear'],
    damage: '3d6',
    hit: { die: true, save: { vs: 'fort', dc: dcOf(4) } },
  }),
  slay_living: slaying(5, '3d6 + caster_level'),
  circle_of_death: saved(6, 'fort', burst(40), LIVING, upToHitDice(8), DIES),
  undeath_to_death: saved(6, 'will', burst(40), { if_tagged: 'undead' }, upToHitDice(8), DIES),
  flesh_to_stone: saved(6, 'fort', MEDIUM, LIVING, gives('petrified', ALL_FIGHT)),
  finger_of_death: slaying(7, '3d6 + min(25, caster_level)', CLOSE),
  destruction: slaying(7, '10d6', CLOSE),
  implosion: saved(9, 'fort', CLOSE, { unless_tagged: [...LIFELESS, 'incorporeal'] }, DIES),
  wail_of_the_banshee: saved(9, 'fort', chosen(40), LIVING, DIES),
  power_word_blind: sure(7, CLOSE, MINDS, upToHp(200), {
    hit: [
      { condition: 'blinded', ...FOR_GOOD, ...upToHp(50) },
      { condition: 'blinded', minutes: '1d4 + 1', while: 'target.hp > 50 and target.hp <= 100' },
      { condition: 'blinded', rounds: '1d4 + 1', while: 'target.hp > 100' },
    ],
  }),
  power_word_stun: sure(
    8,
    CLOSE,
    MINDS,
    upToHp(150),
    gives('stunned', { rounds: '(4 / max(1, 2 * floor(target.hp / 50)))d4' }),
  ),
  power_word_kill: sure(9, CLOSE, MINDS, upToHp(100), DIES),
  blasphemy: word(
    'evil',
    { condition: 'dazed', ...A_ROUND },
    { modifier: { attack: -3, damage: -3 }, rounds: '2d4', ...upToHitDice('caster_level - 1') },
  ),
  holy_word: word('good', { condition: 'blinded', rounds: '2d4', ...upToHitDice('caster_level - 1') }),
  dictum: word('lawful', { condition: 'slowed', rounds: '2d4', ...upToHitDice('caster_level - 1') }),
  word_of_chaos: word('chaotic', { condition: 'stunned', ...A_ROUND, ...upToHitDice('caster_level - 1') }),
  dismissal: saved(4, 'will', CLOSE, { if_tagged: 'extraplanar' }, LEAVES),
  banishment: saved(6, 'will', chosen(15), { if_tagged: 'extraplanar' }, LEAVES),
  plane_shift: saved(5, 'will', LEAVES),
  maze: sure(8, CLOSE, gives('dazed', { ends_on: { dc: '20 - target.int_mod' }, rounds: 100 })),

  daze: saved(0, 'will', CLOSE, PERSONS, upToHitDice(4), gives('dazed', A_ROUND)),
  command: saved(1, 'will', CLOSE, MINDS, gives('dazed', A_ROUND)),
  greater_command: saved(5, 'will', chosen(15), MINDS, gives('dazed', { ...resisted(5, 'will'), ...BY_LEVEL })),
  cause_fear: saved(1, 'will', CLOSE, FEAR, UNNERVED, upToHitDice(5), gives('frightened', { rounds: '1d4' })),
  scare: saved(2, 'will', MEDIUM, FEAR, UNNERVED, upToHitDice(5), gives('frightened', BY_LEVEL)),
  fear: saved(4, 'will', cone(30), FEAR, UNNERVED, gives('panicked', BY_LEVEL)),
  doom: saved(1, 'will', MEDIUM, FEAR, gives('shaken', MINUTE_A_LEVEL)),
  bane: saved(1, 'will', { burst: '50 ft', spares_allies: true }, MINDS, {
    hit: { modifier: { attack: -1 }, ...MINUTE_A_LEVEL },
  }),
  crushing_despair: saved(4, 'will', cone(30), MINDS, gives('sickened', MINUTE_A_LEVEL)),
  // Its few hit dice seldom stretch past one creature.
  sleep: saved(1, 'will', MEDIUM, MINDS, upToHitDice(4), SLEEPS),
  deep_slumber: saved(3, 'will', CLOSE, MINDS, upToHitDice(10), SLEEPS),
  color_spray: saved(1, 'will', cone(15), ILLUSION, gives('stunned', { rounds: 'max(1, 8 - 2 * target.hit_dice)' })),
  hypnotic_pattern: saved(
    2,
    'will',
    burst(10),
    ILLUSION,
    upToHitDice('5 + min(10, caster_level)'),
    gives('dazed', A_ROUND),
  ),
  charm_person: charm(1, CLOSE, PERSONS),
  charm_monster: charm(4, CLOSE, MINDS),
  mass_charm_monster: charm(8, chosen(15), MINDS),
  suggestion: saved(3, 'will', CLOSE, MINDS, gives('charmed', resisted(3, 'will'))),
  mass_suggestion: saved(6, 'will', chosen(15, MEDIUM), MINDS, gives('charmed', resisted(6, 'will'))),
  dominate_person: domination(5, PERSONS),
  dominate_monster: domination(9, MINDS),
  dominate_animal: domination(3, { if_tagged: 'animal' }, BY_LEVEL),
  hold_animal: holding(2, MEDIUM, { if_tagged: 'animal' }),
  hold_person: holding(2, MEDIUM, PERSONS),
  hold_monster: holding(5, MEDIUM, MINDS),
  mass_hold_person: holding(7, chosen(15, MEDIUM), PERSONS),
  ghoul_touch: touch(2, PERSONS, {
    keywords: 'paralysis',
    hit: { condition: 'paralysed', rounds: '1d6 + 2', save: { vs: 'fort', dc: dcOf(2) } },
  }),
  hideous_laughter: saved(2, 'will', CLOSE, MINDS, {
    hit: [{ condition: 'dazed', ...BY_LEVEL }, { condition: 'prone' }],
  }),
  irresistible_dance: touch(8, MINDS, gives('stunned', { rounds: '1d4 + 1' })),
  ...each(Object.entries(FIGMENTS), ([name, level]) => [[`${name}_image`, figment(level)]]),
  mass_hold_monster: holding(9, chosen(15, MEDIUM), MINDS),
  lesser_confusion: saved(1, 'will', CLOSE, MINDS, gives('confused', A_ROUND)),
  confusion: saved(4, 'will', burst(15), MINDS, gives('confused', BY_LEVEL)),
  insanity: saved(7, 'will', MEDIUM, MINDS, gives('confused', FOR_GOOD)),
  feeblemind: saved(5, 'will', MEDIUM, MINDS, gives('feebleminded', FOR_GOOD)),
  silence: saved(2, 'will', LONG, gives('silenced', MINUTE_A_LEVEL)),
  slow: saved(3, 'will', chosen(15), gives('slowed', BY_LEVEL)),
  glitterdust: saved(2, 'will', burst(10), gives('blinded', BY_LEVEL)),
  blindness: saved(2, 'fort', MEDIUM, LIVING, gives('blinded', FOR_GOOD)),
  entangle: saved(1, 'ref', burst(40, LONG), stuck(TEN_ROUNDS_A_LEVEL)),
  web: saved(2, 'ref', burst(20), stuck({ rounds: '100 * caster_level' })),
  grease: saved(1, 'ref', burst(5, CLOSE), { hit: { condition: 'prone' } }),
  transmute_rock_to_mud: sure(5, burst(20), { unless_target: 'airborne' }, gives('webbed', { rounds: 4 })),
  soften_earth_and_stone: saved(
    2,
    'ref',
    burst(10, CLOSE),
    { unless_target: 'airborne' },
    gives('webbed', { rounds: '1d2' }),
  ),
  reverse_gravity: saved(7, 'ref', burst(10), { unless_target: 'airborne' }, gives('webbed', BY_LEVEL)),
  stinking_cloud: saved(3, 'fort', burst(20), LIVING, {
    hit: { condition: 'nauseated', type: 'poison', rounds: '1d4 + 1' },
  }),
  ray_of_enfeeblement: ray(1, LIVING, {
    hit: {
      modifier: { attack: '-(2 + min(5, caster_level / 2) / 2)', damage: '-(2 + min(5, caster_level / 2) / 2)' },
      ...MINUTE_A_LEVEL,
    },
  }),
  touch_of_fatigue: saved(0, 'fort', LIVING, gives('fatigued', BY_LEVEL)),
  // Each lasts as long as the rest that would end it.
  waves_of_fatigue: sure(5, cone(30), LIVING, gives('fatigued', { hours: 8 })),
  waves_of_exhaustion: sure(7, cone(60), LIVING, gives('exhausted', { hours: 1 })),
  bestow_curse: saved(3, 'will', { hit: { modifier: { attack: -4, saves: -4 }, ...FOR_GOOD } }),
  contagion: saved(3, 'fort', LIVING, { hit: { con_damage: '1d4' } }),
  poison: saved(3, 'fort', { hit: { con_damage: '1d10', type: 'poison' } }),
  gust_of_wind: saved(2, 'fort', { line: '60 ft', up_to_size: 'small', hit: { condition: 'prone' } }),
  // Its caster stands in the calm eye of the storm.
  control_winds: saved(
    5,
    'fort',
    { burst: '75 ft', spares_allies: true, while: '3 * target.size <= caster_level - 9' },
    {
      hit: { condition: 'prone' },
    },
  ),
  telekinesis: saved(5, 'will', LONG, { up_to_size: 'medium', damage: '1d6', push: '50 ft' }),

  wall_of_fire: laying(4, BY_LEVEL, {
    wall: '40 ft',
    effects: { damage: '2d6 + min(20, caster_level)', type: 'fire' },
  }),
  insect_plague: laying(5, TEN_ROUNDS_A_LEVEL, { radius: '10 ft', effects: { damage: '2d6' } }),
  cloudkill: fog(5, TEN_ROUNDS_A_LEVEL, { con_damage: '1d4', type: 'poison' }),
  acid_fog: fog(6, BY_LEVEL, CLOGGED, { damage: '2d6', type: 'acid' }),
  illusory_wall: laying(4, ALL_FIGHT, { radius: '5 ft', conceals: true }),
  wall_of_ice: wall(4, TEN_ROUNDS_A_LEVEL, { hp: '3 * caster_level' }),
  wall_of_force: wall(5, BY_LEVEL),
  wall_of_stone: wall(5, ALL_FIGHT, { hp: '15 * max(1, floor(caster_level / 4))', hardness: 8 }),
  obscuring_mist: fog(1, TEN_ROUNDS_A_LEVEL),
  fog_cloud: fog(2, { rounds: '100 * caster_level' }),
  solid_fog: fog(4, TEN_ROUNDS_A_LEVEL, CLOGGED),
  freezing_fog: fog(5, TEN_ROUNDS_A_LEVEL, CLOGGED, { condition: 'prone', save: { vs: 'ref', dc: dcOf(5) } }),
};
