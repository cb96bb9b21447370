import type { BookRating } from '../../scenario/compile/book.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import type { FightFacts } from '../../study/facts.js';
import type { ResultCell } from '../../study/result.js';
import { sideOf } from '../../study/statistics/intervals.js';
import { riskOf } from '../../study/verdict.js';
import { fixed } from '../numbers.js';

/** The risk that each of the book's words can fairly be read to promise, least and most. */
const PROMISES = {
  trivial: [0, 0.01],
  easy: [0, 0.01],
  standard: [0, 0.05],
  hard: [0.01, 0.2],
  overwhelming: [0.05, 1],
} as const;
/** A fight that downs someone this often is hard, though it never kills. */
const HARD_DOWNS = 0.25;

const AGREEMENTS = {
  deadlier: 'The dice disagree: it is more dangerous than that.',
  gentler: 'The dice disagree: it is gentler than that.',
  unsure: 'It is too close to say whether the dice agree.',
  agrees: 'The dice agree.',
} as const;

export interface BookVerdict {
  readonly text: string;
  /** Null where the book has no rating. */
  readonly rating: { readonly difficulty: string; readonly agreement: keyof typeof AGREEMENTS } | null;
}

export function partyText({ partySize, partyLevel }: FightFacts): string {
  return `a level ${partyLevel} party of ${partySize}`;
}

/** "1,250 XP: a level 6 encounter for a level 6 party of 5". */
export function awardText({ enemyXp, mountXp, awardXp, level }: BookRating, facts: FightFacts): string {
  const award = mountXp > 0 ? `, less ${fixed(mountXp)} for the party's mounts, for an award of ${fixed(awardXp)}` : '';
  const xp = enemyXp > 0 ? `${fixed(enemyXp)} XP${award}: ` : '';
  return `${xp}a level ${level} encounter for ${partyText(facts)}`;
}

export function bookVerdict(
  facts: FightFacts & { readonly rules: LayeredRules },
  { metrics, verdict }: ResultCell,
): BookVerdict {
  const { book, rules } = facts;
  const [risk, anyDown] = [riskOf(metrics), metrics.any_down];
  if (book === null) {
    const reason = rules.base.difficulty ? 'not every enemy has XP' : `${rules.base.name} has no encounter budget`;
    return { text: `The book gives no rating, as ${reason}.`, rating: null };
  }
  const { difficulty } = book;
  const rating = `The book calls it ${difficulty} (${awardText(book, facts)}).`;
  if (risk === null || !verdict?.grade) return { text: rating, rating: { difficulty, agreement: 'unsure' } };
  const [least, most] = PROMISES[difficulty];
  const floor = difficulty === 'hard' && anyDown && sideOf(anyDown, HARD_DOWNS) >= 0 ? 0 : least;
  const isWithin = risk.value >= floor && risk.value <= most && !verdict.at_least;
  // A fight that may be worse than it was played is never called gentler.
  const agreement =
    sideOf(risk, most) > 0
      ? 'deadlier'
      : sideOf(risk, floor) < 0 && !verdict.at_least
        ? 'gentler'
        : isWithin
          ? 'agrees'
          : 'unsure';
  return {
    text: verdict.at_least && agreement === 'unsure' ? rating : `${rating} ${AGREEMENTS[agreement]}`,
    rating: { difficulty, agreement },
  };
}
