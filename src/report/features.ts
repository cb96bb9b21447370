import { type Detail, sampleDetail } from '../study/detail/sample.js';
import type { Outcome, Study } from '../study/study.js';
import { groupsOf } from './collections.js';
import { isBase } from './estimates.js';
import { middlingOf } from './findings/fight/sweep.js';
import { shellWord } from './text.js';

const MOST_FEATURES = 4;

/** A fight that a report looks at closely. */
export interface Feature {
  readonly outcome: Outcome;
  readonly detail: Detail;
  /** The command that replays it, all but the trial. */
  readonly replay: string;
}

/**
 * In a study of nothing but encounters: the base of each part that is one fight, up to a few; or if every part is a
 * sweep, the middling cell of the first. So the cost does not grow with the cells.
 */
export function featuresOf({ outcomes, plan }: Study, replay: string): Feature[] {
  if (!plan || outcomes.length === 0 || outcomes.some(({ facts }) => facts.kind !== 'encounter')) return [];
  const bases = outcomes.filter(({ cell }) => isBase(cell));
  if (bases.length !== plan.cells.length) return [];
  const parts = groupsOf(bases, ({ cell }) => cell.part);
  const lone = parts.filter((part) => part.length === 1).flat();
  return (lone.length > 0 ? lone.slice(0, MOST_FEATURES) : [middlingOf(parts[0])]).map((outcome) => {
    const { part } = outcome.cell;
    const index = bases.filter(({ cell }) => cell.part === part).indexOf(outcome);
    return {
      outcome,
      detail: sampleDetail(plan.cells[bases.indexOf(outcome)], 0, outcome.cell),
      replay: [
        replay,
        ...(part === undefined ? [] : ['--part', shellWord(part)]),
        ...(index > 0 ? ['--cell', String(index)] : []),
      ].join(' '),
    };
  });
}
