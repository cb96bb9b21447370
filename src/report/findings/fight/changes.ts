import type { Detail } from '../../../study/detail/sample.js';
import type { WhatIf } from '../../../study/detail/what-if.js';
import { sideOf, wilson } from '../../../study/statistics/intervals.js';
import { RISKY } from '../../../study/verdict.js';
import { inline, writeDifference } from '../../numbers.js';
import type { Section } from '../../section.js';
import { deathText } from '../../verdict/odds.js';
import { called, capitalised } from '../../words.js';
import { sampleNote } from '../phrases.js';

function attempt({ without }: WhatIf): string {
  if (without === null) return 'give the enemies a quarter fewer hit points';
  return `leave out ${without.isOneOfSeveral ? `one ${without.kind}` : called(without.kind)}`;
}

/** Of the changes that clearly help: the mildest that makes the risk low, or else the strongest. */
export function advice({ whatIfs }: Detail): string[] {
  const helpful = whatIfs
    .filter(({ change }) => sideOf(change) < 0)
    .sort((one, other) => one.change.value - other.change.value);
  const best = helpful.findLast(({ anyDeath }) => anyDeath.value < RISKY) ?? helpful[0];
  return best ? [`To soften it, ${attempt(best)}: then ${deathText(best.anyDeath)}.`] : [];
}

export function changeSection({ whatIfs, fights, fatal }: Detail): Section[] {
  if (whatIfs.length === 0) return [];
  const series = 'someone dies';
  const tried = whatIfs.map((one) => ({
    series,
    at: capitalised(attempt(one)),
    estimate: one.anyDeath,
    note: `${inline(writeDifference(one.change, 'percent'))}${sideOf(one.change) === 0 ? ', within noise' : ''}`,
  }));
  return [
    {
      title: 'What would make it safer?',
      findings: [],
      figures: [
        {
          kind: 'chart',
          title: 'The chance that someone dies',
          caption: `${sampleNote(fights, 'Each is')} All are played on the same dice. To reach a risk of your own choosing, use perilous tune.`,
          atLabel: 'change',
          valueLabel: series,
          unit: 'percent',
          panels: [{ title: '', points: [{ series, at: 'As it is', estimate: wilson(fatal, fights) }, ...tried] }],
        },
      ],
    },
  ];
}
