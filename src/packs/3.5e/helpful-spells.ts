import type { Written } from '../pack.js';
import { SHARING_WOUNDS } from './ability-kit.js';
import {
  BY_LEVEL,
  bonus,
  boon,
  CLOSE,
  dcOf,
  each,
  HOUR_A_LEVEL,
  MINUTE_A_LEVEL,
  type Spell,
  TEN_MINUTES_A_LEVEL,
} from './spell-kit.js';

const ALIGNMENTS = ['evil', 'good', 'law', 'chaos'];
const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const WOUNDS = ['light', 'moderate', 'serious', 'critical'];
const AILMENTS = [
  'ability_damage',
  'blinded',
  'confused',
  'dazed',
  'dazzled',
  'disease',
  'exhausted',
  'fatigued',
  'feebleminded',
  'nauseated',
  'poison',
  'sickened',
  'stunned',
];

const healing = (dice: number, most: number): Written => ({ heal: `${dice}d8 + min(caster_level, ${most})` });
const hidden = (level: number, condition: string, duration: Written): Spell =>
  boon(level, 'self', { condition, ...duration });
const warding = (level: number, target: 'ally' | 'allies', points: number, duration: Written): Spell =>
  boon(level, target, bonus({ ac: points }, duration, 'deflection'), bonus({ saves: points }, duration, 'resistance'));
const ranged = (spell: Spell): Spell => ({ ...spell, keys: { ...spell.keys, ...CLOSE } });
const dispelling = (level: number, most: number): Spell =>
  ranged(
    boon(level, 'ally', { end: 'spells', check: { bonus: `min(${most}, caster_level)`, dc: '11 + target.level' } }),
  );

/** It calls a stock brute about as strong as the best that the spell lists. */
const summoning = (level: number, name: string): Spell => ({
  ...boon(level, 'self', { summon: name, ...CLOSE, ...BY_LEVEL }),
  summons: { [name]: { use: 'brute', level: Math.max(1, Math.round(1.3 * level - 2)) } },
});

/** While it lasts, its caster answers blows in this way. Stances would shut each other out, so it is a tag. */
const screening = (level: number, name: string, answer: Written, duration: Written = BY_LEVEL): Spell => ({
  ...boon(level, 'self', { tag: name, ...duration }),
  traits: { [name]: { if_self_tagged: name, ...answer } },
});
const AGAINST_SHOTS = { when: 'would_take', if: 'ranged', if_cause: 'weapon' };

/** Half of all blows miss it, as if it were unseen. The penalty evens out what that adds to its own. */
const elusive = (name: string, attack: number): Spell => ({
  ...hidden(3, 'invisible', BY_LEVEL),
  traits: { [name]: { attack, if_self: 'invisible' } },
});

/** The hit dice of the form that it takes, and what the Strength of such a brute adds to its own. */
const FORM = 'min(15, caster_level, hit_dice)';
const BRAWN = `max(0, 2 + 2 * ${FORM} / 3 - str_mod)`;

const FAVOUR = 'max(1, min(3, caster_level / 3))';

export const HELPFUL_SPELLS: Readonly<Record<string, Spell>> = {
  ...each(WOUNDS, (name, dice) => [
    [`cure_${name}_wounds`, boon(dice, 'ally', healing(dice, 5 * dice))],
    [`mass_cure_${name}_wounds`, boon(dice + 4, 'allies', healing(dice, 20 + 5 * dice))],
  ]),
  heal: boon(6, 'ally', { heal: '10 * min(15, caster_level)' }, { end: AILMENTS }),
  mass_heal: boon(9, 'allies', { heal: '10 * min(25, caster_level)' }, { end: AILMENTS }),
  remove_paralysis: ranged(boon(2, 'ally', { end: 'paralysed' })),
  restoration: boon(4, 'ally', { restore: 20 }, { end: ['ability_damage', 'exhausted', 'fatigued'] }),
  remove_fear: ranged(boon(1, 'ally', { end: ['frightened', 'panicked'] })),
  dispel_magic: dispelling(3, 10),
  greater_dispel_magic: dispelling(6, 20),

  bless: boon(1, 'allies', bonus({ attack: 1 }, MINUTE_A_LEVEL, 'morale')),
  aid: boon(2, 'ally', bonus({ attack: 1 }, MINUTE_A_LEVEL, 'morale'), {
    temporary_hp: '1d8 + min(10, caster_level)',
    ...MINUTE_A_LEVEL,
  }),
  prayer: boon(3, 'allies', bonus({ attack: 1, damage: 1, saves: 1, ac: 1 }, BY_LEVEL, 'luck')),
  heroism: boon(3, 'ally', bonus({ attack: 2, saves: 2 }, TEN_MINUTES_A_LEVEL, 'morale')),
  greater_heroism: boon(6, 'ally', bonus({ attack: 4, saves: 4 }, MINUTE_A_LEVEL, 'morale'), {
    temporary_hp: 'min(20, caster_level)',
    ...MINUTE_A_LEVEL,
  }),
  good_hope: boon(3, 'allies', bonus({ attack: 2, damage: 2, saves: 2 }, MINUTE_A_LEVEL, 'morale')),
  rage_spell: boon(3, 'allies', bonus({ attack: 1, damage: 1, will: 1, ac: -2 }, BY_LEVEL, 'morale'), {
    con_boost: 2,
    ...BY_LEVEL,
  }),
  false_life: boon(2, 'self', { temporary_hp: '1d10 + min(10, caster_level)', ...HOUR_A_LEVEL }),
  // The extra blow of a full attack stands here as more damage on the others.
  haste: boon(3, 'allies', bonus({ attack: 1, ac: 1, ref: 1, damage: 'target.level / 3', speed: '30 ft' }, BY_LEVEL)),
  divine_favor: boon(1, 'self', bonus({ attack: FAVOUR, damage: FAVOUR }, { rounds: 10 }, 'luck')),
  divine_power: boon(4, 'self', bonus({ attack: '3 + max(0, hit_dice - base_attack)', damage: 3 }, BY_LEVEL), {
    temporary_hp: 'caster_level',
    ...BY_LEVEL,
  }),
  righteous_might: boon(5, 'self', bonus({ attack: 1, damage: 4, ac: 1 }, BY_LEVEL), {
    resist: 'max(3, min(9, 3 * floor(caster_level / 3) - 6))',
    beaten_by: 'evil',
    ...BY_LEVEL,
  }),
  true_strike: boon(1, 'self', bonus({ attack: 20 }, { until: 'next_attack' })),
  magic_weapon: boon(1, 'ally', bonus({ attack: 1, damage: 1 }, MINUTE_A_LEVEL, 'enhancement')),
  polymorph: boon(
    4,
    'self',
    bonus({ attack: BRAWN, damage: `1.5 * ${BRAWN}`, ac: `max(0, 14 + ${FORM} / 2 - ac)` }, MINUTE_A_LEVEL),
  ),
  enlarge_person: boon(1, 'ally', bonus({ damage: 3, ac: -2 }, MINUTE_A_LEVEL, 'size')),
  expeditious_retreat: boon(1, 'self', bonus({ speed: '30 ft' }, MINUTE_A_LEVEL, 'enhancement')),
  bulls_strength: boon(2, 'ally', bonus({ attack: 2, damage: 2 }, MINUTE_A_LEVEL, 'enhancement')),
  mass_bulls_strength: boon(6, 'allies', bonus({ attack: 2, damage: 2 }, MINUTE_A_LEVEL, 'enhancement')),
  mass_enlarge_person: boon(4, 'allies', bonus({ damage: 3, ac: -2 }, MINUTE_A_LEVEL, 'size')),
  bears_endurance: boon(2, 'ally', { con_boost: 4, ...MINUTE_A_LEVEL }),
  cats_grace: boon(2, 'ally', bonus({ ac: 2, ref: 2 }, MINUTE_A_LEVEL, 'enhancement')),

  mage_armor: boon(1, 'self', bonus({ ac: 4 }, HOUR_A_LEVEL, 'armour')),
  shield: boon(1, 'self', bonus({ ac: 4 }, MINUTE_A_LEVEL, 'shield')),
  shield_of_faith: boon(1, 'ally', bonus({ ac: 'min(5, 2 + caster_level / 6)' }, MINUTE_A_LEVEL, 'deflection')),
  barkskin: boon(2, 'ally', bonus({ ac: 'max(2, min(5, 1 + caster_level / 3))' }, TEN_MINUTES_A_LEVEL, 'enhancement')),
  magic_vestment: boon(3, 'ally', bonus({ ac: 'min(5, caster_level / 4)' }, HOUR_A_LEVEL, 'enhancement')),
  stoneskin: boon(4, 'ally', {
    absorb: '10 * min(15, caster_level)',
    per_blow: 10,
    beaten_by: 'adamantine',
    ...TEN_MINUTES_A_LEVEL,
  }),
  // Each wards off one energy, and fire is the likeliest.
  resist_energy: boon(2, 'ally', {
    resist: 'max(10, min(30, 10 * floor((caster_level + 1) / 4)))',
    type: 'fire',
    ...TEN_MINUTES_A_LEVEL,
  }),
  protection_from_energy: boon(3, 'ally', {
    absorb: '12 * min(10, caster_level)',
    type: 'fire',
    ...TEN_MINUTES_A_LEVEL,
  }),
  // It names the usual lesser spells of fire and force.
  spell_immunity: boon(4, 'ally', { resist: 35, type: ['fire', 'force'], ...TEN_MINUTES_A_LEVEL }),
  sanctuary: screening(
    1,
    'sanctuary',
    { when: 'would_be_hit', unless: 'area', effects: { cancel: true, save: { vs: 'will', dc: dcOf(1) } } },
    { ...BY_LEVEL, or_until: 'attacks' },
  ),
  shield_other_spell: screening(
    2,
    'shield_other_spell',
    { ...SHARING_WOUNDS, within: '35 ft', limit: 'round' },
    HOUR_A_LEVEL,
  ),
  wind_wall: screening(3, 'wind_wall', { ...AGAINST_SHOTS, effects: { cancel: true } }),
  // The tag counts the damage that it can still stop.
  protection_from_arrows: screening(
    2,
    'protection_from_arrows',
    {
      ...AGAINST_SHOTS,
      unless: 'magic',
      effects: [{ untag: 'protection_from_arrows', by: 'min(10, damage)', on: 'self' }, { set_damage: 'damage - 10' }],
    },
    { by: '10 * min(10, caster_level)', ...HOUR_A_LEVEL },
  ),
  // The only stance among the spells, since tactics weigh the damage that a stance deals.
  fire_shield: {
    ...boon(4, 'self', { stance: 'fire_shield', ...BY_LEVEL }),
    traits: {
      fire_shield: {
        in_stance: 'fire_shield',
        when: 'struck',
        if: 'melee',
        effects: { damage: '1d6 + min(15, caster_level)', type: 'fire' },
      },
    },
  },
  ...each(ALIGNMENTS, (name) => [
    [`dispel_${name}`, boon(5, 'self', bonus({ ac: 4 }, BY_LEVEL, 'deflection'))],
    [`protection_from_${name}`, warding(1, 'ally', 2, MINUTE_A_LEVEL)],
    [`magic_circle_against_${name}`, warding(3, 'allies', 2, TEN_MINUTES_A_LEVEL)],
  ]),
  ...each(['holy_aura', 'unholy_aura', 'shield_of_law', 'cloak_of_chaos'], (name) => [
    [name, warding(8, 'allies', 4, BY_LEVEL)],
  ]),

  entropic_shield: hidden(2, 'concealed', MINUTE_A_LEVEL),
  blur: hidden(2, 'concealed', MINUTE_A_LEVEL),
  darkness: hidden(2, 'concealed', TEN_MINUTES_A_LEVEL),
  deeper_darkness: hidden(2, 'concealed', { hours: '24 * caster_level' }),
  // Armour that turns away as many blows stands for the images.
  mirror_image: boon(2, 'self', bonus({ ac: 8 }, { rounds: 2 })),
  displacement: elusive('displacement', -2),
  blink: elusive('blink', -3),
  invisibility: hidden(2, 'invisible', { until: 'next_attack' }),
  invisibility_sphere: boon(3, 'allies', { condition: 'invisible', until: 'next_attack' }),
  greater_invisibility: hidden(4, 'invisible', BY_LEVEL),
  ...each(['dimension_door', 'teleport', 'greater_teleport'], (name, nth) => [
    [name, boon([4, 5, 7][nth - 1], 'self', { teleport: '100 ft' })],
  ]),

  ...each(NUMERALS, (numeral, level) => [
    [`summon_monster_${numeral}`, summoning(level, `monster_${numeral}`)],
    [`summon_natures_ally_${numeral}`, summoning(level, `beast_${numeral}`)],
  ]),
};
