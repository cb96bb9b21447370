import { SPELLS } from '../../../packs/3.5e/abilities.js';
import { type Data, without } from '../../../scenario/data.js';
import { allOf, type Draft, entryOf, type Gap, type Special, slight, written } from '../draft.js';
import { hitDiceOf } from '../numbers.js';
import { addAction } from '../specials/actions.js';
import { areaIn, usageIn } from '../text/areas.js';
import { durationIn, isMechanical, sentencesOf } from '../text/phrases.js';
import { COUNT, countOf, numberIn, splitOutside } from '../text/text.js';
import { isSpellName, type Listed, noteCasterLevel, spellKey, takeSpells, tuned, usage } from './spells.js';

const FREQUENCY = /(at will|always active|continuous|(\d+) ?\/ ?(?:hour|day|week|month|year)) ?[-:] ?/gi;
const LONGEST_NAME = 36;
const MOST_WORDS = 4;
const BEFORE_A_SPELL = /^(use|uses|cast|casts|like|of|assume|can|and|or|an?|the|day|hour|will|\W)$/;
/** Sentences that give it no ability in a fight. */
const ASIDE = /^(One \w+ in \w+|In addition to|(Effective )?[Cc]aster level)|wish for a mortal|^The demon can use this/;
const IMITATION =
  /(?:identical (?:with|to)|otherwise similar to|works (?:just )?like) (?:the |an? )?([a-z ]+?)(?: spell| from| \(|\.)/;
const REACH = ['range', 'burst', 'cone', 'line'];
const POTION_LEVEL = 3;
/** For what may be tried once on each foe. */
const A_PARTY = 4;

function casterLevelIn(text: string): number | undefined {
  return numberIn(text, /(?:caster|manifester) level (\d+)/i) ?? numberIn(text, /(\d+)\w\w-level caster/);
}

/** "At will-darkness, charm person (DC 14); 1/day-cone of cold. Caster level 9th." Other sentences may add to that. */
export function addSpellLike(draft: Draft, text: string, special: Special): Gap {
  const byHitDice = /caster level equals/i.test(text) ? hitDiceOf(draft.column.fields).count : undefined;
  const casterLevel = casterLevelIn(text) ?? byHitDice;
  noteCasterLevel(draft, casterLevel);
  draft.keys.casting ??= 'cha';
  if (/bardic music/.test(text)) draft.take('bardic_music');
  const sentences = text.split(/(?<=\.) (?=[A-Z]|\d+\/)/).filter((sentence) => !ASIDE.test(sentence));
  const listed = sentences.map((sentence) => inAList(sentence) ?? inProse(sentence));
  const gap = takeSpells(
    draft,
    listed.flat().map((one) => ({ ...one, casterLevel: one.casterLevel ?? casterLevel })),
  );
  const rest = sentences.filter((_, index) => listed[index].length === 0).join(' ');
  if (!sentencesOf(rest).some((sentence) => isMechanical(sentence) || /^Once per/.test(sentence))) return gap;
  if (/can't attack while in \w+ form/.test(rest)) return allOf([gap, slight('a form for getting away')]);
  const more = addAction(draft, { ...special, name: 'spell-like attack' }, rest);
  return allOf([gap, more === undefined ? 'what its text adds to them' : more]);
}

/** Those among its possessions, which it drinks as it would cast them. */
export function addPotions(draft: Draft): void {
  const names = [...draft.describe('possessions').matchAll(/potions? of ([a-z' ]+)/g)].map(([, name]) =>
    spellKey(name),
  );
  const listed = names.map((name) => ({ name, details: usage(1), casterLevel: POTION_LEVEL }));
  const gap = listed.length > 0 ? takeSpells(draft, listed) : null;
  if (gap) draft.unmodelled.add(entryOf('potions', gap));
}

function inAList(sentence: string): Listed[] | undefined {
  const heads = [...sentence.matchAll(FREQUENCY)];
  const listed = heads.flatMap((head, index) =>
    splitOutside(sentence.slice(head.index + head[0].length, heads[index + 1]?.index), /[,;]| and (?!water|stone)/)
      // That is only a disguise.
      .map((item) => item.replace(/polymorph \(humanoid forms? only/, 'alter self ('))
      .map((item) => ({
        name: spellKey(item),
        details: { ...usage(head[2] === undefined ? undefined : Number(head[2])), ...exceptionsIn(item) },
        dc: numberIn(item, /DC (\d+)/),
        casterLevel: casterLevelIn(item),
      })),
  );
  return heads.length > 0 && listed.every(({ name }) => name.length < LONGEST_NAME) ? listed : undefined;
}

/** "scorching ray (2 rays only)", or "cause fear (its area is a 30-foot radius)". */
function exceptionsIn(item: string): Data {
  const feet = numberIn(item, /area is a (\d+)-foot radius/);
  return written({ strikes: numberIn(item, /(\d) rays? only/), burst: feet && `${feet} ft`, spares_allies: !!feet });
}

/** "Once per hour it can cast scorching ray (DC 14), and once per day heat metal." */
function inProse(sentence: string): Listed[] {
  return sentence.split(/ and (?=[^.]*per (?:day|hour))/).flatMap((clause) => {
    const times = new RegExp(`(twice|${COUNT})(?: times)? per`, 'i').exec(clause)?.[1] ?? 'once';
    const details = usage(/at will|always active|per round/.test(clause) ? undefined : countOf(times));
    const names = spellsNamedIn(clause);
    const dc = names.length === 1 ? numberIn(clause, /DC (\d+)/) : undefined;
    return names.map((name) => ({ name, details, dc, casterLevel: casterLevelIn(clause) }));
  });
}

/** The longest name that starts at each word. */
function spellsNamedIn(clause: string): string[] {
  const words =
    clause
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[a-z]+|[^a-z ]/g) ?? [];
  const names: string[] = [];
  for (let at = 0; at < words.length; at++) {
    if (at > 0 && !BEFORE_A_SPELL.test(words[at - 1])) continue;
    const runs = Array.from({ length: MOST_WORDS }, (_, less) => words.slice(at, at + MOST_WORDS - less));
    const run = runs.find(
      (one) => one.every((word) => /^(?!(an?|the|at|as)$)[a-z]/.test(word)) && isSpellName(one.join(' ')),
    );
    if (run) names.push(spellKey(run.join(' ')));
    at += (run?.length ?? 1) - 1;
  }
  return names;
}

/** An ability that is a spell's name, or is said to work as one does. Undefined for any other. */
export function addLoneSpell(draft: Draft, name: string, text: string): Gap | undefined {
  const tunes = /affected by ([a-z ]+), ([a-z ]+),? or ([a-z ]+?) \(/.exec(text)?.slice(1);
  const isNamed =
    isSpellName(name) &&
    (text === '' ? !/^(poison|fear|slow|haste)$/.test(name) : /\b(spell|caster level)\b/i.test(text));
  const spells = (tunes ?? [isNamed ? name : (IMITATION.exec(text)?.[1] ?? '')]).map(spellKey);
  const [spell] = spells;
  if (!spells.every(isSpellName) || name === 'poison') return undefined;
  if (/affects only the \w+\. It is otherwise|link hands/.test(text) && spell === 'plane_shift')
    return slight('a way to leave');

  const isOwn = spells.every((one) => Object.hasOwn(SPELLS, one));
  if (!isOwn && !isNamed) return spell === 'gaseous_form' ? slight('a form for getting about') : undefined;
  const casterLevel = casterLevelIn(text);
  if (isOwn) noteCasterLevel(draft, casterLevel);
  const weapon = draft.attacks.get(name);
  if (isOwn && weapon) draft.attacks.set(name, written({ ...weapon, hit: SPELLS[spell].keys.hit }));
  else if (isOwn && (areaIn(text) || /free action/.test(text))) imitate(draft, name, spells, text);
  else {
    const most = countOf(/up to (\w+) subjects/.exec(text)?.[1] ?? '') || (/24 hours/.test(text) ? A_PARTY : 1);
    const details = usage(/at will/i.test(text) ? undefined : Number(usageIn(text)?.uses ?? most));
    // A dragon's table names it, and a list in its text says how often.
    const list = draft.describe('other spell-like abilities') || draft.describe('spell-like abilities');
    const listed = text === '' ? inAList(list)?.find((one) => one.name === spell) : undefined;
    const gap = takeSpells(draft, [listed ?? { name: spell, details, dc: numberIn(text, /DC (\d+)/), casterLevel }]);
    return gap !== null && !isOwn ? slight('no use in a fight') : gap;
  }
  return null;
}

/** A spell's effect, with the reach, DC, length and timing that the text gives. It is no spell, and draws no blows. */
function imitate(draft: Draft, name: string, spells: readonly string[], text: string): void {
  const dc = numberIn(text, /DC (\d+)/);
  const area = areaIn(text)?.keys;
  const rounds = durationIn(text)?.rounds;
  const lasting = (effect: unknown): unknown =>
    rounds && effect
      ? [effect].flat().map((one) => ({ ...without(one as Data, 'until', 'minutes', 'hours'), rounds }))
      : effect;
  let timing = usageIn(text) ?? {};
  for (const spell of spells) {
    const { kind, traits = {} } = SPELLS[spell];
    const keys = tuned(spell, dc);
    for (const [key, trait] of Object.entries(traits)) draft.traits.set(key, trait as Data);
    if (kind === 'powers') {
      draft.powers.set(name, written({ target: 'self', effects: lasting(keys.effects), ...timing }));
      continue;
    }
    const reach = area && { ...Object.fromEntries(REACH.map((key) => [key, undefined])), ...area };
    const spares_allies = area?.burst && (area.spares_allies || keys.spares_allies);
    const own = { bonus: draft.claim(name) ?? keys.bonus, hit: lasting(keys.hit), ...reach, spares_allies, ...timing };
    const key = draft.addAttack(spells.length > 1 ? `${name}: ${spell}` : name, written({ ...keys, ...own }));
    if (timing.uses ?? timing.cooldown) timing = { shares_with: key };
  }
}
