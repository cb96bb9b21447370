import { type Data, isMap } from '../../scenario/data.js';
import { HARMLESS, isHarmless, withoutMark } from '../../scenario/unplayed.js';
import { withinLimit } from '../limits.js';
import type { Ability, ReadCreature } from '../reader.js';
import { readAbility } from './abilities/ability.js';
import { readAura } from './abilities/aura.js';
import { hasRoll } from './attacks/attack.js';
import { SUMMONED } from './clauses/clauses.js';
import { finish } from './finish.js';
import { type Kin, kinOf, NO_KIN, withOwnName } from './kin.js';
import { type Body, Kit, type Outcome, unplayed } from './kit.js';
import type { Block, Entry, Field } from './layout/block.js';
import { MAX_ENTRY_CHARACTERS } from './layout/lines.js';
import { readStatistics } from './statistics/statistics.js';
import { type Power, powerOf } from './text/power.js';
import { wordingFor } from './text/wording.js';
import { formsOf, shareUses } from './two-forms.js';
import { trimmed } from './written.js';

const BY_LIGHT = 'depends on the light, which is bright unless the scenario sets environment.light';

/** `others` are the blocks that came with it, which it may summon. */
export function creatureOf(printed: Block, others: readonly Block[] = [], isSummoned = false): ReadCreature {
  const block = { ...printed, entries: printed.entries.map((entry) => withOwnName(entry, printed, others)) };
  const kin = kinOf(printed, others, (other) => (isSummoned ? undefined : creatureOf(other, others, true).creature));
  const forms = isSummoned ? undefined : formsOf(block);
  if (!forms) return formOf(block, kin);
  const second = formOf(forms[1], NO_KIN, true);
  const first = formOf(forms[0], { ...kin, otherForm: () => second.creature }, true);
  const abilities = new Map([...(second.abilities ?? []), ...(first.abilities ?? [])].map((one) => [one.name, one]));
  const notes = [...new Set([...(first.notes ?? []), ...(second.notes ?? [])])];
  return { ...first, abilities: [...abilities.values()], notes };
}

function formOf(printed: Block, kin: Kin, hasTwoForms = false): ReadCreature {
  const block = withLinesAsTraits(printed);
  const { keys, tags, left, notes } = readStatistics(block);
  const body = bodyOf(block, keys, tags);
  const word = wordingFor(block.name, tags);
  const read = block.entries.map((entry) => {
    const power = powerOf({ ...entry, text: entry.text.slice(0, MAX_ENTRY_CHARACTERS) }, word);
    return { entry, power, outcome: unplayed(), assumed: [] as string[] };
  });
  // Attacks with rolls come first, as the rest may name them.
  const rolled = read.filter(({ entry, power }) => entry.aura === undefined && hasRoll(power));
  const waits = ({ power }: (typeof read)[number], index: number): boolean =>
    rolled
      .slice(index + 1)
      .some(({ entry }) => power.sections.some(({ text }) => text.includes(` ${entry.name.toLowerCase()} attack`)));
  const order = new Set([...rolled.filter((one, index) => !waits(one, index)), ...rolled, ...read]);
  const fill = (empty: Kit): Kit => {
    empty.kin = kin;
    for (const one of order) {
      empty.assumed.clear();
      one.outcome = outcomeOf(one.entry, one.power, word, empty);
      if (/\b(?:bright|dim) light\b/i.test(one.entry.text) && one.entry.aura === undefined) empty.assumed.add(BY_LIGHT);
      one.assumed = one.outcome.isPlayed ? [...empty.assumed] : [];
    }
    return empty;
  };
  const hopeful = fill(new Kit(body));
  const kit = hopeful.waitsForAGrab ? fill(new Kit(body, false)) : hopeful;

  finish(kit);
  if (hasTwoForms) shareUses(kit);
  const abilities = read.map(
    ({ entry, power, outcome }): Ability => ({
      name: entry.name,
      kind: entry.aura === undefined && isAttack(power) ? 'attack' : 'other',
      played: !outcome.isPlayed ? 'unmodelled' : outcome.left.length > 0 ? 'in_part' : 'in_full',
    }),
  );
  const unmodelled = [
    ...read.flatMap(({ entry, outcome }) => noteOn(entry, outcome)),
    ...left.filter((words) => !pointsToEntry(words, block)),
  ];
  const { attacks, powers, traits, auras, summons } = kit;
  const lacking = Object.values(summons).flatMap((one) => (Array.isArray(one.unmodelled) ? one.unmodelled : []));
  if (lacking.length > 0) unmodelled.push(`part of what it summons${lacking.every(isHarmless) ? ` ${HARMLESS}` : ''}`);
  const creature = trimmed({
    edition: '4e',
    ...keys,
    // A trait of that name says the same more exactly.
    ...(traits.insubstantial &&
      isMap(keys.damage_percent) && { damage_percent: trimmed({ ...keys.damage_percent, all: undefined }) }),
    flight: { ...(isMap(keys.flight) && keys.flight), ...(kit.flyby && { flyby: true }) },
    immune: [...new Set([keys.immune, kit.immune].flat())],
    tags: [...new Set([keys.tags, kit.tags].flat())],
    feats: [...new Set([keys.feats ?? [], kit.feats].flat())],
    conditions: [...new Set([keys.conditions ?? [], kit.conditions].flat())],
    light: kit.light,
    copies: kit.splits ? SUMMONED : undefined,
    attacks,
    powers,
    traits,
    auras,
    summons,
    unmodelled: withinLimit(unmodelled),
  });
  const assumed = read.flatMap(({ entry, assumed }) => assumed.map((words) => `${entry.name} ${words}.`));
  return {
    name: block.name,
    line: block.line,
    creature,
    abilities,
    notes: [...(block.notes ?? []), ...notes, ...assumed],
  };
}

function bodyOf({ name, isHero, fields, entries }: Block, keys: Data, tags: readonly string[]): Body {
  const { hp, speed = 6, fly, swim, burrow, ac, fort, ref, will, resist } = keys;
  const number = (value: unknown): number => Number(value ?? 0);
  const bluff = /\bBluff ?([+-]\d+)/i.exec(fields.skills ?? '') ?? /\(([+-]\d+)\)/.exec(fields.cha ?? '');
  return {
    name,
    isHero,
    tags,
    hp: number(hp),
    speed: number(speed),
    fly: number(fly),
    swim: number(swim),
    burrow: number(burrow),
    defences: { ac: number(ac), fort: number(fort), ref: number(ref), will: number(will) },
    bluff: number(bluff?.[1] ?? number(keys.level) >> 1),
    resist: isMap(resist) ? resist : {},
    whenBloodied: fields.bloodied?.toLowerCase() ?? '',
    spentUntilTold: entries
      .filter(({ usage }) => /\b(?:refresh|recharge) special\b/i.test(usage))
      .map((entry) => entry.name.toLowerCase()),
  };
}

/** A Vulnerable line may only name a trait, which is then played or listed by itself. */
function pointsToEntry(words: string, { entries }: Block): boolean {
  return entries.some(({ name }) => words === `vulnerable ${name.toLowerCase()}`);
}

/** What a line of statistics may say that only a trait can play: the line, its words there, and the trait's name and text. */
const AS_TRAITS: readonly (readonly [Field, RegExp, name: string, text: string])[] = [
  // The 2008 books put what stops a regeneration in brackets, where the later ones write a trait.
  ['regeneration', /^(\d+) \(((?:if|when) .* takes .*)\)$/i, 'Regeneration', 'The monster has regeneration $1. $2.'],
  [
    'resist',
    /(?:^|[,;] )attacks that target AC (\d+)/i,
    'Resist',
    'The monster has resist $1 all against attacks that target AC.',
  ],
  [
    'saves',
    /(?:^|[,;] )([+-]\d+) (?:against|vs\.?) ((?:charm|fear|poison|sleep|illusion)(?:,? (?:and )?(?:charm|fear|poison|sleep|illusion))*)(?: effects)?$/i,
    'Saves',
    'The monster gains a $1 bonus to saving throws against $2 effects.',
  ],
  ['speed', /[,;] (?:cannot|can['’]t) shift/i, 'Cannot shift', 'The monster cannot shift.'],
];

function withLinesAsTraits(printed: Block): Block {
  const fields = { ...printed.fields };
  const entries: Entry[] = [];
  for (const [field, pattern, name, text] of AS_TRAITS) {
    const line = fields[field] ?? '';
    const words = pattern.exec(line)?.[0];
    if (words === undefined) continue;
    entries.push({ name, usage: '', keywords: '', text: words.replace(pattern, text) });
    fields[field] = line.replace(pattern, '').replace(/^[,;] /, '') || undefined;
  }
  return { ...printed, fields, entries: [...entries, ...printed.entries] };
}

function outcomeOf(entry: Entry, power: Power, word: (text: string) => string, kit: Kit): Outcome {
  if (entry.text.length > MAX_ENTRY_CHARACTERS)
    return unplayed(`it is over the limit of ${MAX_ENTRY_CHARACTERS} characters`);
  const { name, aura, text } = entry;
  return aura === undefined ? readAbility(power, kit) : kit.attempt(() => readAura(name, aura, word(text), kit));
}

/** By its source's word, and not by how well it is played: it has a roll, or an attack's icon and does harm. */
function isAttack(power: Power): boolean {
  const harms = power.sections.some(({ text }) =>
    /\d (?:\w+ ){0,3}damage\b|\battacks?\b(?! and damage| rolls)|\bthe target is\b/.test(text),
  );
  return hasRoll(power) || (power.icon !== undefined && harms);
}

/** An ability that is left out whole goes by its name, with the reason if one is known. */
function noteOn({ name, aura }: Entry, { isPlayed, left }: Outcome): string[] {
  const parts = [...new Set(left)].filter((part) => part !== '');
  const partOf = (some: readonly string[], mark = ''): string[] =>
    some.length === 0 ? [] : [`part of ${name} (${some.map(withoutMark).join(' / ')})${mark}`];
  if (isPlayed)
    return [...partOf(parts.filter((part) => !isHarmless(part))), ...partOf(parts.filter(isHarmless), ` ${HARMLESS}`)];
  if (parts.join() === HARMLESS) return [`${name} ${HARMLESS}`];
  const why = aura === undefined ? parts[0] : `aura ${aura}`;
  return [why === undefined ? name : `${name} (${withoutMark(why)})`];
}
