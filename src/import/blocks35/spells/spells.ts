import { snakeCase } from '../../../engine/rulebook/setting.js';
import { SPELLS } from '../../../packs/3.5e/abilities.js';
import { spellsOfCaster } from '../../../packs/3.5e/casters.js';
import { type Data, own } from '../../../scenario/data.js';
import { type Draft, type Gap, slight, WHOLE } from '../draft.js';
import { numberIn, splitOutside, withoutBrackets } from '../text/text.js';
import { castFreeing, castWard, isFreeing } from './preparations.js';

/** One spell, as a block lists it. */
export interface Listed {
  readonly name: string;
  readonly details: Data;
  readonly dc?: number;
  readonly casterLevel?: number;
  readonly isEmpowered?: boolean;
}

/** Spells that find out, travel, make, mend afterwards or disguise, and cantrips too slight to spend a turn on. */
const PEACEFUL = new RegExp(
  `^(${[
    'detect_\\w+|read_magic|identify|scrying|discern_\\w+|locate_\\w+|clairaudience\\w*|commune|divination|vision|legend_lore|analyze_dweomer',
    'speak_with_\\w+|comprehend_languages|tongues|message|sending|dream|animal_messenger|zone_of_truth|deathwatch|find_the_path|alarm|know_direction',
    'light|daylight|dancing_lights|continual_flame|mage_hand|open_close|prestidigitation|arcane_mark|ghost_sound|ventriloquism|knock|mending',
    'resistance|guidance|virtue|flare|lullaby|(cure|inflict)_minor_wounds|eagles_splendor|foxs_cunning|owls_wisdom|endure_elements|feather_fall',
    'create_\\w+|\\w+_creation|purify_\\w+|plant_growth|control_(weather|water)|move_earth|stone_shape|corrupt_water|consecrate|desecrate|(un)?hallow|permanency|heroes_feast',
    'remove_(curse|disease)|neutralize_poison|(lesser|greater)_restoration|raise_dead|resurrection|regenerate|break_enchantment|animate_dead|geas_quest|lesser_geas|mark_of_justice',
    'disguise_self|alter_self|veil|misdirection|nondetection|mirage_arcana|hallucinatory_terrain|tree_shape|pass_without_trace|undetectable_alignment',
    'gaseous_form|ethereal_jaunt|etherealness|water_breathing|wind_walk|word_of_recall|tree_stride|longstrider|spider_climb|astral_projection|calm_animals?|command_plants',
    'dimensional_anchor|grant_up_to_three_wishes|make_whole|align_weapon',
  ].join('|')})$`,
);
/** Senses, which a block's own are listed beside. */
const SIGHT = /^(see_invisibi\w+|true_seeing|invisibility_purge|faerie_fire)$/;
/** Wards against an alignment that no hero is taken to have. */
const IDLE_WARD = /^(protection_from|magic_circle_against|dispel)_(evil|law|chaos)$/;
/** A fight has room for only so many conditions, and the party needs some. */
const MOST_CONDITIONS = 8;
const MOST_SPELLS = 32;
const EMPOWERED = /^empowered /i;
export const EMPOWERING_LEVELS = 2;
const CASTING = {
  sorcerer: 'cha',
  bard: 'cha',
  wizard: 'int',
  cleric: 'wis',
  druid: 'wis',
  paladin: 'wis',
  ranger: 'wis',
  adept: 'wis',
};

export function spellKey(written: string): string {
  const name = withoutBrackets(written)
    .toLowerCase()
    .replace(/^(and|empowered|quickened|maximized) |[\\*.']|(?<=\w) (?=')/g, '');
  return snakeCase(
    name
      .replace(/ ?\/ ?/, ' ')
      .replace('blindness deafness', 'blindness')
      .replace(/^\w+s (?=acid arrow|hideous|irresistible|black tent|freezing sph)/, '')
      .replace(/^(rage|shield other)$/, '$& spell')
      .replace(/^mass enlarge$/, '$& person')
      .replace(/(?<=rock to mud) .*/, '')
      .trim(),
  );
}

export function isSpellName(written: string): boolean {
  const name = spellKey(written);
  return Object.hasOwn(SPELLS, name) || isFreeing(name) || isSlight(name) || /^symbol_of_[a-z]+$/.test(name);
}

function isSlight(name: string): boolean {
  return PEACEFUL.test(name) || SIGHT.test(name) || IDLE_WARD.test(name);
}

/** A spell's keys at the DC that is stated, and at a caster level of its own. */
export function tuned(name: string, dc?: number, casterLevel?: number): Data {
  const { keys, level } = SPELLS[name];
  return JSON.parse(
    JSON.stringify(keys)
      .replace(/"(\d+) \+ casting_mod"/g, (usual, base: string) =>
        dc ? String(dc + Number(base) - 10 - level) : usual,
      )
      .replace(/"caster_level"|caster_level/g, (usual) => String(casterLevel ?? usual)),
  );
}

export function empowered(keys: Data): Data {
  return keys.damage ? { ...keys, damage: `3 * (${keys.damage}) / 2` } : keys;
}

/** Takes what the catalogue has, the highest first. Returns what is left out. */
export function takeSpells(draft: Draft, all: readonly Listed[]): Gap {
  for (const { name } of all) if (isFreeing(name)) castFreeing(draft, name);
  const listed = all.filter(({ name }) => !isFreeing(name));
  const isKnown = ({ name }: Listed): boolean => Object.hasOwn(SPELLS, name) && !IDLE_WARD.test(name);
  const others = listed.filter((one) => !isKnown(one)).map(({ name }) => name);
  const missing = others.filter((name) => !isSlight(name));
  const known = listed.filter(isKnown).toSorted((one, other) => SPELLS[other.name].level - SPELLS[one.name].level);
  for (const one of known) if (!takeSpell(draft, one)) missing.push(one.name);
  const words = (names: readonly string[]): string => [...new Set(names)].join(', ').replaceAll('_', ' ');
  if (all.length === 0) return WHOLE;
  return missing.length > 0 ? words(missing) : others.length > 0 ? slight(words(others)) : null;
}

/** Returns whether there was room for it. */
function takeSpell(draft: Draft, { name, details, dc, casterLevel, isEmpowered }: Listed): boolean {
  const { kind, keys: usual, summons } = SPELLS[name];
  noteCasterLevel(draft, casterLevel);
  const keys = tuned(name, dc, casterLevel === draft.keys.caster_level ? undefined : casterLevel);
  if (isEmpowered) draft[kind].set(`empowered_${name}`, { spell: true, ...empowered(keys), ...details });
  if (isEmpowered || draft.taken.has(name) || castWard(draft, name, { ...keys, ...details })) return true;
  const taken = [...draft.taken, name].filter((one) => Object.hasOwn(SPELLS, one));
  const conditions = new Set(JSON.stringify(taken.map((one) => SPELLS[one].keys)).match(/(?<="condition":")\w+/g));
  const isFull = taken.length > MOST_SPELLS || (summons && taken.filter((one) => SPELLS[one].summons).length > 3);
  if (conditions.size > MOST_CONDITIONS || isFull) return false;
  const changed = Object.entries(keys).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key]));
  draft.take(name, kind, { ...details, ...boltsOf(draft, name, details), ...Object.fromEntries(changed) });
  return true;
}

/** One casting of call lightning gives a bolt for each caster level. */
function boltsOf({ keys }: Draft, name: string, { uses }: Data): Data {
  return name.startsWith('call_lightning') && uses ? { uses: Math.min(10, Number(keys.caster_level ?? 1)) } : {};
}

export function usage(uses: number | undefined): Data {
  return uses === undefined ? { use: 'at_will' } : { uses };
}

/** The first that it is given is the creature's. A spell at any other has that written into it. */
export function noteCasterLevel({ keys }: Draft, level: number | undefined): void {
  if (level !== undefined) keys.caster_level ??= level;
}

/** A class's spells: those that the text lists as typical, or else the pack's own choice for a caster of that level. */
export function addClassSpells(draft: Draft, text: string): Gap {
  const [, level, named] = /(\d+)(?:st|nd|rd|th)[- ]level (\w+?)s?\b/i.exec(text) ?? [];
  const typical = draft.entry.spellList(draft.column);
  const kind = (/(?<!\w)(?!Typical)(\w+) Spells/.exec(typical)?.[1] ?? named ?? '').toLowerCase();
  const classLevel = Number(level) || numberIn(draft.column.name, /(\d+)\w\w-level/i);
  const casterLevel = classLevel && /paladin|ranger/.test(kind) ? classLevel >> 1 : classLevel;
  noteCasterLevel(draft, casterLevel);
  draft.keys.casting = own(CASTING, kind) ?? 'wis';
  if (typical !== '') return takeSpells(draft, typicalSpells(draft, typical, casterLevel));
  if (level === undefined || own(CASTING, kind) === undefined) return WHOLE;
  const { slots, spells } = spellsOfCaster(kind === 'cleric' || kind === 'druid' ? kind : 'sorcerer', Number(level));
  draft.keys.slots = slots;
  draft.notes.push(`Its block names no spells, so it has a usual ${kind}'s.`);
  return takeSpells(
    draft,
    spells.map((name) => ({ name, details: {}, casterLevel })),
  );
}

/** "Typical Sorcerer Spells Known (6/7/6/4; save DC 13 + spell level): 0-daze, light; 1st-shield, sleep (2)". */
function typicalSpells(draft: Draft, text: string, casterLevel: number | undefined): Listed[] {
  const counts = (/\((\d+(?:\/\d+)*)/.exec(text)?.[1] ?? '').split('/').map(Number);
  const base = numberIn(text, /DC (\d+)/);
  const list = text.slice(text.search(/\) ?:/) + 2).split(/\. (?=[A-Z\\*])/)[0];
  const heads = [...list.matchAll(/\b(\d)(?:st|nd|rd|th)? ?- ?/g)];
  const slots = /Spells Known/.test(text) ? counts.slice(heads[0]?.[1] === '0' ? 1 : 0, 10) : [];
  if (slots.length > 0) draft.keys.slots = slots;
  return heads.flatMap((head, index) => {
    const level = Number(head[1]);
    return splitOutside(list.slice(head.index + head[0].length, heads[index + 1]?.index), /[,;]/).map((item) => ({
      name: spellKey(item),
      details:
        level >= 1 && level <= slots.length
          ? { slot: level }
          : usage(numberIn(item, /\((\d)\)/) ?? (level === 0 ? 3 : 1)),
      dc: base === undefined ? undefined : base + level - (EMPOWERED.test(item) ? EMPOWERING_LEVELS : 0),
      casterLevel,
      isEmpowered: EMPOWERED.test(item),
    }));
  });
}
