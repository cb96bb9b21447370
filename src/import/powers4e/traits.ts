import { readAura } from './aura.js';
import { MODIFIER, modifiersOf } from './clauses.js';
import { HEDGE, sentencesIn } from './effects.js';
import { bothGuards, CONDITIONS, guardOf, leadingGuard } from './guards.js';
import { type Kit, type Outcome, played, unplayed } from './kit.js';
import { brief, DICE } from './wording.js';
import { type Guard, type Trait, trimmed } from './written.js';

const OWNER = '(?:@|it|they)';
const BONUS = new RegExp(`^${OWNER} (?:gains?|has|takes?) ${MODIFIER}(?: and ${MODIFIER})?(?: (.+))?$`);
const EXTRA_DAMAGE = new RegExp(
  `^(?:${OWNER}|(?:(?:@'s|its) )?(?:(melee|ranged) )?attacks) (?:do|does|deals?) (?:extra |\\+(?=\\d))?(${DICE}) (?:extra )?damage(?: on a hit| (?:on|with) (?:(melee|ranged)|melee and ranged) attacks)?(?: (.+))?$`,
);
const ADVANTAGE = new RegExp(`^${OWNER} (?:has|gains) combat advantage (against .+)$`);
const REGENERATION = new RegExp(
  `^${OWNER} (?:(?:has|gains) regeneration (\\d+)|regains (\\d+) hit points whenever it starts its turn and has at least 1 hit point)$`,
);
const NEARBY = /^(allies|enemies) within (\d+) squares(?: of @)? (.+)$/;
const FRAIL = /^any critical hit to @ reduces it to 0 hit points instantly$/;
const STATE = `(?:${CONDITIONS}|knocked prone|surprised)`;
const IMMUNITY = new RegExp(`^@ (?:cannot|can't) be (${STATE}(?:(?:,? or |, )${STATE})*)$`);
/** A defence is worked out with no attack in view. */
const OWN_FACTS = ['bloodied', 'flying', 'mounted', 'ally_adjacent'];

/** What holds all the time, or whenever its condition does. */
export function readTrait(name: string, text: string, kit: Kit): Outcome {
  const nearby = NEARBY.exec(text);
  if (nearby) return readAura(name, Number(nearby[2]), `${nearby[1]} in the aura ${nearby[3]}`, kit);
  const [first = '', ...others] = sentencesIn(text);
  const immunity = IMMUNITY.exec(first)?.[1];
  const trait = immunity === undefined ? traitOf(first) : undefined;
  // A later sentence that is not understood may limit the first.
  if (
    (immunity === undefined && !trait) ||
    others.some((sentence) => HEDGE.test(sentence) || /\b(?:until|loses)\b/.test(sentence))
  )
    return unplayed();
  if (trait) kit.addTrait(name, trait);
  else kit.immune.push(...(immunity ?? '').replace('knocked ', '').split(/,? or |, /));
  return played(others.map(brief));
}

function traitOf(sentence: string): Trait | undefined {
  if (FRAIL.test(sentence)) return { when: 'struck', if: ['critical'], effects: [{ die: true, on: 'self' }] };
  const once = /^once per (round|encounter), /.exec(sentence);
  const words = sentence.slice(once?.[0].length ?? 0);
  const { guard: leading, rest } = leadingGuard(words) ?? { guard: {}, rest: words };
  const guarded = (trait: Trait | undefined, ...more: (string | undefined)[]): Trait | undefined => {
    let guard: Guard | undefined = leading;
    for (const condition of more.filter((one) => one !== undefined)) {
      const next = /^(?:melee|ranged)$/.test(condition)
        ? { if: [condition] }
        : guardOf(condition.replace(/^(while|when) it /, '$1 @ '));
      guard = guard && next && bothGuards(guard, next);
    }
    return guard && trait && suits(trait, guard) ? { ...guard, ...trait } : undefined;
  };
  const extra = EXTRA_DAMAGE.exec(rest);
  if (extra && /\bextra\b|\+\d/.test(rest))
    return guarded(trimmed({ damage: extra[2], limit: once?.[1] as Trait['limit'] }), extra[1], extra[3], extra[4]);
  if (once) return undefined;
  const bonus = BONUS.exec(rest);
  if (bonus) return guarded(bonusOf(bonus), bonus[5]);
  const advantage = ADVANTAGE.exec(rest);
  if (advantage) return guarded({ advantage: true }, advantage[1]);
  const heal = REGENERATION.exec(rest)?.slice(1).find(Boolean);
  return heal === undefined
    ? undefined
    : guarded({ when: 'turn_start', effects: [{ heal, magical: false, on: 'self' }] });
}

function bonusOf([, amount, stats, secondAmount, secondStats]: RegExpExecArray): Trait | undefined {
  const all = { ...modifiersOf(amount, stats), ...(secondAmount && modifiersOf(secondAmount, secondStats)) };
  const { attack, damage, defences, saves, ...single } = all;
  if (Object.keys(single).length > 0 || (damage ?? 0) < 0) return undefined;
  return trimmed({ attack, damage: damage?.toString(), defences, saves });
}

function suits({ defences, saves, when }: Trait, { if: facts = [], unless = [], ...target }: Guard): boolean {
  const isOwn = [...facts, ...unless].every((fact) => OWN_FACTS.includes(fact)) && Object.keys(target).length === 0;
  return isOwn || (defences ?? saves ?? when) === undefined;
}
