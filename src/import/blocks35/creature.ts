import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Data } from '../../scenario/data.js';
import { LIMITS } from '../../scenario/limits.js';
import { isHarmless } from '../../scenario/unplayed.js';
import { IMPORT_LIMITS, withinLimit } from '../limits.js';
import type { ReadCreature } from '../reader.js';
import { addAttacks } from './attacks/attacks.js';
import { Draft, entryOf, type Special, slight, specialOf, written } from './draft.js';
import type { Column } from './layout/block.js';
import { TYPES } from './layout/columns.js';
import type { Found } from './layout/find.js';
import type { Fields } from './layout/labels.js';
import { movementOf } from './movement.js';
import { armourOf, grappleOf, hitDiceOf, ratingOf, saveOf, scoreOf, sizeIn } from './numbers.js';
import { addFeats, featsOf } from './specials/feats.js';
import { addChangeOfForm } from './specials/forms.js';
import { defencesOf } from './specials/qualities.js';
import { addSaveAsides } from './specials/saves.js';
import { addSpecial } from './specials/specials.js';
import { summonsOf } from './specials/summons.js';
import { addPotions } from './spells/spell-likes.js';

import { numberIn, Unreadable, withoutBrackets } from './text/text.js';

const PLAYED_SKILLS = ['balance', 'climb', 'concentration', 'heal', 'jump', 'swim', 'tumble'];
/** As for the stock monsters. */
const XP_PER_RATING = 300;
/** The save of a creature that cannot move to make one. */
const NO_SAVE = -20;
/** A character's block may list its spells and not name them among its attacks. */
const SPELLS = specialOf('spells');

/** It may summon any of its `neighbours` in the file. Throws Unreadable where a number that a fight needs is missing. */
export function creatureOf({ column, entry, line }: Found, neighbours: readonly Found[] = []): ReadCreature {
  const { fields } = column;
  if (fields.damage !== undefined && fields.fullAttack === undefined)
    throw new Unreadable('has separate Attacks and Damage rows, as in 3.0, whose numbers are not 3.5e');
  if (fields.attack === undefined && fields.fullAttack === undefined)
    throw new Unreadable('has no Attack or Full Attack row');
  if (Object.values(fields).some((value) => value?.length > IMPORT_LIMITS.rowCharacters))
    throw new Unreadable(`has a row over the limit of ${IMPORT_LIMITS.rowCharacters} characters`);
  const size = sizeIn(fields.type ?? '');
  const draft = new Draft(column, entry, size ?? 'medium', tagsOf(fields), neighbours);
  if (!size) draft.unmodelled.add('size and type (none are given, so it is medium)');
  const numbers = numbersOf(draft);
  const movement = movementOf(draft, (name) => featsOf(draft).includes(name));
  addAttacks(draft);
  // One special may settle another.
  for (const special of draft.unsettled().toSorted(swallowingFirst))
    if (draft.unsettled().includes(special)) draft.settle(special, addSpecial(draft, special));
  if (!draft.special('spells') && entry.hasOwnSpellList(column)) draft.settle(SPELLS, addSpecial(draft, SPELLS));
  const defences = defencesOf(draft);
  addPotions(draft);
  addFeats(draft);
  if (entry.mentions(/sunder attempts? [^.]*as if they were weapons/, column))
    draft.unmodelled.add('severing its limbs');
  addSaveAsides(draft);
  const read = (other: Column): Data =>
    creatureOf(neighbours.find((one) => one.column === other) ?? { column: other, entry, line }).creature;
  const hybrid = addChangeOfForm(draft);
  for (const gap of [(hybrid && read(hybrid).unmodelled) ?? []].flat().map(String))
    if (!isHarmless(gap)) draft.unmodelled.add(gap);
  if (/\/ ?0 ?ft/.test(fields.space ?? '') && draft.attacks.size > 0)
    draft.unmodelled.add(entryOf('entering the space of its foe', slight('it strikes from the next square')));
  if (/\bheaded .*hydra/i.test(column.name)) addHeads(draft);
  const baseAttack = numberIn(fields.baseAttack ?? '', /^\+?(\d+)/);
  // Its block lists its full attacks.
  const once = (attack: Data): Data =>
    attack.bonus !== undefined && (baseAttack ?? 0) > 5 ? { ...attack, iterative: false } : attack;
  const creature = written({
    edition: '3.5e',
    ...numbers,
    ...movement,
    skills: skillsOf(fields),
    feats: [...draft.feats],
    ...defences,
    base_attack: baseAttack || undefined,
    ...draft.keys,
    abilities: [...draft.taken],
    attacks: Object.fromEntries([...draft.attacks].map(([name, attack]) => [name, once(attack)])),
    powers: Object.fromEntries(draft.powers),
    traits: Object.fromEntries(draft.traits),
    auras: Object.fromEntries(draft.auras),
    unmodelled: withinLimit([...draft.unmodelled, ...column.remarks]),
  });
  // A list of one slot is still a list.
  const { slots } = draft.keys;
  const itself = { ...creature, ...(slots ? { slots } : {}) };
  const summons = summonsOf(draft, (other) => (other === column ? itself : read(other)));
  const whole = { ...itself, ...written({ summons }) };
  return { name: column.name, line, creature: whole, abilities: draft.abilities, notes: draft.notes };
}

/** Others may only say what happens inside. */
function swallowingFirst(one: Special, other: Special): number {
  return Number(other.name === 'swallow whole') - Number(one.name === 'swallow whole');
}

function tagsOf({ type = '' }: Fields): string[] {
  const text = type.toLowerCase();
  const subtypes = /\((.*)\)/.exec(text)?.[1].split(/, ?/) ?? [];
  return [...(TYPES.exec(withoutBrackets(text)) ?? []), ...subtypes]
    .map((tag) => snakeCase(tag))
    .filter((tag) => tag !== '');
}

function numbersOf(draft: Draft): Data {
  const { fields } = draft.column;
  const { count, mean, hp } = hitDiceOf(fields);
  const { ac, touch, flatFooted, sum, hasAlternative, shield } = armourOf(fields);
  const rating = ratingOf(fields);
  const [str, dex, con] = [scoreOf(fields, 'Str'), scoreOf(fields, 'Dex'), scoreOf(fields, 'Con')];
  const initiative = numberIn(fields.initiative ?? '', /^([+-]? ?\d+)/);
  if (mean !== undefined && Math.abs(mean - hp) >= 1)
    draft.notes.push(
      `Its block gives ${hp} hit points, which are played, but its hit dice average ${Math.floor(mean)}.`,
    );
  if (sum !== undefined && sum !== ac)
    draft.notes.push(`Its block gives AC ${ac}, which is played, but the parts come to ${sum}.`);
  if (hasAlternative && !shield) draft.unmodelled.add(`any armor class but ${ac}`);
  if (flatFooted === ac && (dex ?? 0) > 11) draft.feats.add('uncanny_dodge');
  if (str === undefined || dex === undefined || con === undefined)
    draft.unmodelled.add('ability scores (some could not be read)');
  if (initiative === undefined) draft.unmodelled.add('initiative (none could be read, so it is +0)');
  // To the undead, hit dice matter only when they are turned.
  const turnResistance = numberIn(fields.specialQualities ?? '', /\+(\d+) turn resistance/i) ?? 0;
  return {
    level: rating === undefined ? undefined : Math.min(LIMITS.level, Math.max(1, Math.floor(rating))),
    xp: rating === undefined ? undefined : Math.round(XP_PER_RATING * rating),
    size: draft.size,
    tags: draft.tags,
    hp,
    hit_dice: count + turnResistance,
    ac,
    touch_ac: touch,
    fort: saveOf(fields, 'Fort') ?? NO_SAVE,
    ref: saveOf(fields, 'Ref') ?? NO_SAVE,
    will: saveOf(fields, 'Will') ?? NO_SAVE,
    str: str === null ? 0 : str,
    dex: dex ?? undefined,
    con: con === null ? 'none' : con,
    int: scoreOf(fields, 'Int') ?? undefined,
    wis: scoreOf(fields, 'Wis') ?? undefined,
    cha: scoreOf(fields, 'Cha') ?? undefined,
    mindless: scoreOf(fields, 'Int') === null,
    initiative,
    grapple: grappleOf(fields),
  };
}

function skillsOf({ skills = '' }: Fields): Data {
  const bonuses = PLAYED_SKILLS.map((skill) => [
    skill,
    numberIn(skills, new RegExp(String.raw`\b${skill} ([+-]\d+)`, 'i')),
  ]);
  return written(Object.fromEntries(bonuses));
}

/** A hydra bites with them all, even on a charge or at an opening. */
function addHeads(draft: Draft): void {
  const { routine } = draft.attacks.get('bite volley') ?? {};
  if (routine) draft.addAttack('charge', { routine, action: 'follow_up', charge: true });
  if (Array.isArray(routine)) {
    const others = { ...draft.attacks.get('bite'), strikes: routine.length - 1, action: 'follow_up' };
    const effects = { attack: draft.addAttack('other heads', others) };
    draft.traits.set('other heads', { when: 'attack', if: 'opportunity', limit: 'round', effects });
  }
  draft.unmodelled.add('severing and regrowing its heads');
}
