import { SIZES } from '../../../engine/rulebook/bulk.js';
import { abilityModifier } from '../../../engine/rules/health/constitution.js';
import { LIFELESS } from '../../../packs/3.5e/tags.js';
import type { Data } from '../../../scenario/data.js';
import { type Draft, type Rider, type Special, slight, UNPLAYED, written } from '../draft.js';
import { scoreOf } from '../numbers.js';
import { abilityDamageIn, isAftermath, saveIn, together } from '../text/phrases.js';
import { AMOUNT, countOf, diceOf, numberIn } from '../text/text.js';
import { FINER_DETAILS, threatIn } from '../text/threats.js';
import { addContact } from './contact.js';
import { attach, grab } from './holds.js';
import { namedPoisonIn, poison, saveFor } from './poisons.js';
import { disease, wound } from './wounds.js';

const TRIP_PER_SIZE = 4;

const ANY_HIT =
  /hits in melee|Any melee hit|Anyone an? \w+ touches|hit by an? [a-z ]+(?: must|'s melee)|deals? (?:extra|additional) \w+ damage/;

/** `blow` is the attack's own damage, for the specials that repeat it. */
export function riderOf(draft: Draft, special: Special, blow: string | number | undefined): Rider {
  const text = draft.describe(special.name);
  if (isAftermath(text)) return { gap: slight('it does nothing within a fight') };
  const named = namedPoisonIn(`${special.text} ${special.name === 'poison' ? draft.describe('poison use') : ''}`);
  if (special.name === 'poison' || named) return poison(draft, text || named);
  if (special.name === 'improved grab') return grab(draft, text, blow);
  if (special.name === 'attach') return attach(draft);
  if (special.name === 'entangle') return entangling(text);
  if (/^Lodged|\. Lodged/.test(text)) return lodging(text);
  if (special.name === 'trip') return trip(draft, text);
  if (/incubation/.test(text)) return disease(special, text);
  if (/catch (on )?fire/.test(text)) return burning(draft, text);
  if (/negative level/.test(text)) return energyDrain(text);
  const dragged = numberIn(text, /drags [a-z ]+ (\d+) feet closer/);
  if (dragged) return dragging(text, dragged);
  if (/DC unknown/.test(text)) return UNPLAYED;
  const contact = wound(text) ?? addContact(draft, special.name, text);
  if (contact) return contact;
  const threat = threatIn(text);
  if (!threat || /twice|both/.test(text.split('DC')[0])) return UNPLAYED;
  const unless_tagged = /\bliving\b/i.test(text) ? LIFELESS : /Elves have immunity/.test(text) ? 'elf' : undefined;
  return {
    hit: together(threat.effects, { save: threat.save, unless_tagged }),
    gap:
      threat.unread.length > 0
        ? FINER_DETAILS
        : /cannot be affected/.test(text)
          ? 'that it tries each foe only once'
          : null,
  };
}

/** As a net does. It may then haul its catch in. */
function entangling(text: string): Rider {
  const check = { bonus: 'str_mod', against: 'target.str_mod' };
  const hauled = /drags the target/.test(text) ? [{ pull: '30 ft', check }] : [];
  return { hit: [{ condition: 'entangled', ends_on: { dc: '20 - target.dex_mod' } }, ...hauled], gap: null };
}

/** Quills that stay in, each with its penalty. */
function lodging(text: string): Rider {
  const points = numberIn(text, /-(\d) penalty on attacks, saves/);
  const save = saveIn(text);
  return points && save ? { hit: [{ lose: { attack: points, saves: points }, save }], gap: null } : UNPLAYED;
}

/** It pulls again in each of the next rounds, until its prey breaks free. That costs no action, so nobody need sever it. */
function dragging(text: string, feet: number): Rider {
  const save = { dc: `${numberIn(text, /DC (\d+) Strength/) ?? 20} - target.str_mod` };
  const later = (rounds: number): Data[] =>
    rounds === 0 ? [] : [{ delay: 1, after: written({ pull: `${feet} ft`, save, with: later(rounds - 1) }) }];
  return { hit: later(3), gap: null };
}

function burning(draft: Draft, text: string): Rider {
  const save = saveFor(draft, text, 'ref');
  const rounds = new RegExp(`burns for (${AMOUNT}) rounds`).exec(text)?.[1];
  if (!save || !rounds) return UNPLAYED;
  return {
    hit: [{ ongoing: '1d6', type: 'fire', rounds: diceOf(rounds), save }],
    gap: slight('burning those who hit it with no weapon'),
  };
}

function energyDrain(text: string): Rider {
  const levels = countOf(/hit by .* gains? (\w+) negative level/.exec(text)?.[1] ?? '');
  if (levels === 0) return UNPLAYED;
  const gain = numberIn(text, /gains (\d+) temporary/);
  const feeding = gain ? [{ temporary_hp: gain * levels, on: 'self' }] : [];
  return {
    hit: together([{ lose: { levels }, type: 'negative' }, ...feeding], { unless_tagged: LIFELESS }),
    gap: null,
  };
}

function trip({ column, size }: Draft, text: string): Rider {
  const strength = scoreOf(column.fields, 'Str');
  const bulk = TRIP_PER_SIZE * (SIZES.indexOf(size) - SIZES.indexOf('medium'));
  const bonus = numberIn(text, /([+-]\d+) check modifier/) ?? (strength ? abilityModifier(strength) + bulk : undefined);
  return bonus === undefined ? UNPLAYED : { hit: [{ trip: bonus }], gap: null };
}

/** "1d6 Constitution drain" in an attack's brackets. Its special, if it has one, may allow a save. */
export function sappingRider(draft: Draft, words: string, special: Special | undefined): Rider {
  const effects = abilityDamageIn(words);

  const text = special ? draft.describe(special.name) : '';
  if (/DC unknown/.test(text)) return UNPLAYED;
  const gain = numberIn(text, /gains (\d+) temporary/);
  const killed = /reduced to \w+ 0 .*dies/.test(text) ? { die: true } : undefined;
  // What is drained does not come back.
  const after = killed ?? (/\bdrain\b/.test(words) ? { condition: 'helpless', until: 'cured' } : undefined);
  const all = [
    ...effects.map((effect) => written({ ...effect, after: effect.ability && after })),
    ...(gain ? [{ temporary_hp: gain, on: 'self' }] : []),
  ];
  const gap = special && text === '' ? 'any save, since no text gives one' : null;
  return { hit: together(all, { save: saveIn(text) }), gap };
}

/** Whether a special's text says that it follows a hit with this weapon. */
export function followsHit(draft: Draft, { name }: Special, weapon: string, isFirst: boolean): boolean {
  const text = draft.describe(name) || draft.entry.describeGenerally(name);
  if (text === '') return isFirst && ['improved grab', 'trip'].includes(name);
  if (/^(rend|rake|pounce|constrict|impale|powerful charge|blood drain|curse of|rock throwing)/.test(name))
    return false;
  if (name === `${weapon}s`) return /hit by/.test(text);
  if (weapon === 'swarm') return /swarm in its|damaged by/.test(text);
  const noun = weapon.split(' ').at(-1) ?? weapon;
  const names = new RegExp(`\\b${noun.replace(/\W/g, '')}`, 'i');
  const clauses = text.split(/(?<=\.) /).slice(0, 2);
  const isNamed = draft.column.fields.fullAttack?.includes(`plus ${name}`);
  const hits = clauses.filter((clause) =>
    /\b(hits?|struck|touches|grabbed by|bitten|bites|blow|deals? (extra|additional)|Disease-|disease-|fever[-;])/.test(
      clause,
    ),
  );
  return hits.some((clause) => names.test(clause.replace('bitten', 'bite')) || (ANY_HIT.test(clause) && !isNamed));
}
