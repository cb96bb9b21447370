import { parseDice } from '../../../engine/dice/expression.js';
import { LIMITS } from '../../../scenario/limits.js';
import type { Kit } from '../kit.js';
import { brief, DICE, FAR, NAME, TYPES, typesIn } from '../text/wording.js';
import { type Effect, trimmed, type Zone } from '../written.js';
import { durationAt } from './durations.js';
import { type Effects, HEDGE, readFollowing, sentencesIn } from './effects.js';
import { DIFFICULT_TERRAIN } from './rare-clauses.js';
import { visitIn } from './visits.js';

// A zone, a gullet and a clutch of eggs each take several sentences: one that makes it, and others for what happens inside.

const MAKES_ZONE =
  /(?:^|,? and |\. )(?:(?:the|this) (?:burst|blast|attack|power|area(?: of effect)?) (?:creates|becomes)|the target's space becomes) an? (?:[\w-]+ )?zone(?: of ([\w ]+?))?(?: \(([^()]*)\))?(?: that lasts)?( until [^.]*)(?:\. |\.?$)/;
const HIDES =
  /^(?:the (?:zone|area) (?:is )?)?(?:(?:totally|heavily) obscured|blocks line of sight)(?:(?:,| and) (?:is )?(?:totally obscured|blocks line of sight))?$/;
const SWALLOWS = /(?:^|,? and |\. )(?:the target is swallowed|@ swallows the target)(?:\. |\.?$)/;
const INSIDE = /^(?:while (?:the target is |it is )?swallowed, )?(?:the (?:swallowed )?(?:target|creature)|it) /;
const DIGESTED = new RegExp(
  `^(?:is (dazed and restrained|dazed|restrained) and )?takes (${DICE}) (?:(${TYPES}) )?damage(?: plus (${DICE}) (${TYPES}) damage)? (?:on subsequent rounds )?at the start of (?:each of )?(?:@'s|its) turns?$`,
);
const BASIC_ONLY =
  /^can (?:only )?make (?:only )?basic melee attacks(?: only)?(?:,? (?:and only )?with (?:one-handed|natural| or )+ weapons)?$/;
const OUT_AT_DEATH = /^(?:if|when) @ dies, (?:any|a) creature (?:trapped )?(?:inside it|in its gullet) can escape\b/;
const OUT_WHEN_BLOODIED =
  /^(?:if|when) @ is bloodied(?: or reduced to 0 hit points(?: or below)?)?, the swallowed \w+ escapes\b/;
const AS_ANY_MEAL =
  /^(?:shares 1 square with @, and cannot move out of @'s space|can only (?:target @ with attacks|attack @)(?:, and cannot use two-handed weapons)?)$/;
const IMPLANTS = new RegExp(
  `(?:^|,? and |\\. )(?:the target has (${DICE}) [\\w@ ]*eggs implanted in (?:it|them)|@ implants (${DICE}) eggs in the target)\\. `,
);
/** All that must be said of eggs, in any order. */
const EGGS = [
  /^at the end of each of (?:the target's|its) turns, (?:the target |it )?(?:makes?|rolls?) a saving throw$/,
  /^on a success, (?:one|an) [\w@ ]*egg (?:is expelled|dies)$/,
  /^on a failure, (?:one|an) [\w@ ]*egg hatches$/,
  new RegExp(`^(?:place )?an? ${NAME} (?:appears )?in an (?:unoccupied )?adjacent (?:unoccupied )?(?:square|space)$`),
];
/** Whatever is summoned does so. */
const ACTS_NEXT = /^[\w@ ]+ acts (?:on the initiative count just|immediately) after @(?:'s)?$/;
/** More than any swallower has: the books let nobody cut a way out. */
const NO_WAY_OUT = 9999;

export function makesZone(text: string): boolean {
  return MAKES_ZONE.test(text);
}

/** What follows from a blow, with any zone or eggs that it lays, or meal that it makes. */
export function readOutcome(text: string, kit: Kit): Effects {
  const zone = MAKES_ZONE.exec(text);
  const eggs = IMPLANTS.exec(text);
  const opening = zone ?? eggs ?? SWALLOWS.exec(text);
  if (!opening) return readFollowing(text, kit);
  const before = text.slice(0, opening.index);
  const sentences = sentencesIn(text.slice(opening.index + opening[0].length));
  if (HEDGE.test(sentencesIn(before).at(-1) ?? '')) return readFollowing(text, kit);
  const first = readFollowing(before, kit);
  const place = zone
    ? zoneOf(zone, sentences, kit)
    : eggs
      ? eggsOf(eggs[1] ?? eggs[2], sentences, kit)
      : gulletOf(sentences, kit);
  if (!place) return readFollowing(text, kit);
  return { effects: [...first.effects, ...place.effects], left: [...first.left, ...place.left] };
}

function zoneOf([, stuff = '', aside, lasting]: RegExpExecArray, sentences: string[], kit: Kit): Effects | undefined {
  const duration = durationAt(lasting, 'self');
  if (duration?.rest !== '' || duration.breaks?.length || duration.until === 'next_attack') return undefined;
  let zone: Zone = {};
  const left = /terrain|obscured/.test(stuff) ? [stuff] : [];
  for (const sentence of [...(aside === undefined ? [] : [aside]), ...sentences]) {
    const visit = zone.effects ? undefined : visitIn(sentence.replace(/\bzone\b/g, 'aura'), kit);
    if (HIDES.test(sentence)) zone.conceals = true;
    else if (visit) {
      zone = { ...zone, effects: visit.effects, affects: visit.affects, when: [visit.when] };
      if (visit.onEntering) zone.when?.push('enter');
      left.push(...visit.left, ...(visit.isStanding ? ['leaving its zone between the starts of turns'] : []));
    } else left.push(brief(sentence));
  }
  // A zone has one list of effects.
  if (stuff === 'difficult terrain' && !zone.effects) {
    zone = { ...zone, ...DIFFICULT_TERRAIN };
    left.shift();
  }
  return (zone.effects ?? zone.conceals) ? { effects: [{ zone, until: duration.until }], left } : undefined;
}

function eggsOf(count: string, sentences: readonly string[], kit: Kit): Effects | undefined {
  const said = EGGS.map((pattern) => sentences.map((sentence) => pattern.exec(sentence)).find(Boolean));
  const name = said.at(-1)?.[1];
  if (name === undefined || !said.every(Boolean)) return undefined;
  const summon = kit.addSummons(name, kit.kin.creatureNamed(name), Math.min(parseDice(count).max, LIMITS.summons));
  if (summon === undefined) return undefined;
  const all_of: Effect[] = [{ summon, from: 'target', until: 'encounter' }];
  const effects: Effect[] = [
    { all_of, save: { dc: 10 }, if_tagged: ['eggs'] },
    { untag: 'eggs', by: 1 },
  ];
  kit.addAura('hatching', { radius: FAR, affects: 'enemies', when: 'end_of_turn', effects });
  kit.assumed.add('has eggs that hatch only while their parent lives');
  return {
    effects: [
      { tag: 'eggs', by: count, until: 'encounter' },
      { tag: 'implanted', until: 'encounter' },
    ],
    left: sentences.filter((sentence) => ![...EGGS, ACTS_NEXT].some((pattern) => pattern.test(sentence))).map(brief),
  };
}

function gulletOf(sentences: readonly string[], kit: Kit): Effects | undefined {
  const inside: Effect[] = [];
  const left: string[] = [];
  for (const sentence of sentences) {
    const [, states = '', ...harms] = DIGESTED.exec(sentence.replace(INSIDE, '')) ?? [];
    if (harms.length > 0) {
      inside.push(...(states.match(/dazed|restrained/g) ?? []).map((condition) => ({ condition })));
      for (const [ongoing, types] of [harms.slice(0, 2), harms.slice(2)])
        if (ongoing) inside.push(trimmed({ ongoing, type: typesIn(types) }));
    } else if (BASIC_ONLY.test(sentence.replace(INSIDE, ''))) inside.push({ condition: 'basic_only' });
    else if (OUT_AT_DEATH.test(sentence) || AS_ANY_MEAL.test(sentence.replace(INSIDE, ''))) continue;
    else if (OUT_WHEN_BLOODIED.test(sentence))
      kit.addOnce('disgorge', { when: 'bloodied', effects: [{ release: true }] });
    else if (/\bescapes?\b|\bsave ends\b/.test(sentence)) return undefined;
    else left.push(brief(sentence));
  }
  return { effects: [trimmed({ swallow: NO_WAY_OUT, with: inside })], left };
}
