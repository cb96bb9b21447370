import { visitIn } from './aura.js';
import { durationAt } from './clauses.js';
import { type Effects, HEDGE, readFollowing, sentencesIn } from './effects.js';
import type { Kit } from './kit.js';
import { brief, DICE, TYPES, typesIn } from './wording.js';
import { type Effect, trimmed, type Zone } from './written.js';

// A zone and a gullet each take several sentences: one that makes it, and others for what happens inside.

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
/** More than any swallower has: the books let nobody cut a way out. */
const NO_WAY_OUT = 9999;

export function makesZone(text: string): boolean {
  return MAKES_ZONE.test(text);
}

/** What follows from a blow, with any zone that it lays or meal that it makes. */
export function readOutcome(text: string, kit: Kit): Effects {
  const zone = MAKES_ZONE.exec(text);
  const opening = zone ?? SWALLOWS.exec(text);
  if (!opening) return readFollowing(text, kit);
  const before = text.slice(0, opening.index);
  const sentences = sentencesIn(text.slice(opening.index + opening[0].length));
  const first = readFollowing(before, kit);
  const isSure = !HEDGE.test(sentencesIn(before).at(-1) ?? '');
  const place = isSure ? (zone ? zoneOf(zone, sentences, kit) : gulletOf(sentences, kit)) : undefined;
  if (!place) return readFollowing(text, kit);
  return { effects: [...first.effects, ...place.effects], left: [...first.left, ...place.left] };
}

function zoneOf([, stuff = '', aside, lasting]: RegExpExecArray, sentences: string[], kit: Kit): Effects | undefined {
  const duration = durationAt(lasting, 'self');
  if (duration?.rest !== '') return undefined;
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
  return (zone.effects ?? zone.conceals) ? { effects: [{ zone, until: duration.until }], left } : undefined;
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
