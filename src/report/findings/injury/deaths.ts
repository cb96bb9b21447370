import { sideOf } from '../../../study/statistics/intervals.js';
import type { Outcome } from '../../../study/study.js';
import { groupsOf } from '../../collections.js';
import { MISSING, writeDifference, writeEstimate } from '../../numbers.js';
import type { Chart } from '../../section.js';
import { pointAt } from '../../section.js';
import { levelsNamed } from '../../words.js';
import { chance, change } from '../phrases.js';
import { dyingWords, helpOf, injuryShift, levelOf, type Twin } from './cells.js';

/** Those with the same help, each from its lowest level up. */
export function byHelp<Item extends Twin>(twins: readonly Item[]): Item[][] {
  return groupsOf(twins, helpOf).map((same) => same.toSorted((one, other) => levelOf(one) - levelOf(other)));
}

export function deathMetric({ facts }: Outcome): string {
  return facts.kind === 'recovery' ? 'dead' : 'any_death';
}

/** 1 where the injury rules are clearly deadlier than another way of dying, and -1 where clearly gentler. */
export function leanOf(twin: Twin, rival: Outcome = twin.ordinary): number {
  const shift = injuryShift(twin, rival, deathMetric(twin));
  return shift === null ? 0 : sideOf(shift);
}

/** For twins that have the same help: where the injury rules kill more, and where fewer. `words` puts a rate in a clause. */
export function deathFindings(line: readonly Twin[], words: (rate: string) => string): string[] {
  const [first] = line;
  const metric = deathMetric(first);
  const help = `With ${helpOf(first)}`;
  if (line.length > 1) return [`${help}, ${turnWords(line, ({ ordinary }) => ordinary)}.`];
  const shift = injuryShift(first, first.ordinary, metric);
  const [injury, ordinary] = [first, first.ordinary].map(({ cell }) => chance(cell.metrics[metric]));
  const gap = shift === null ? '' : `: ${change(shift, 'percent')}`;
  return [`${help}, ${words(injury)} under the injury rules, against ${ordinary} under ordinary dying${gap}.`];
}

/** The same against ordinary dying that is followed as long as the injury rules are, where that changes anything. */
export function unaidedFindings(line: readonly Twin[]): string[] {
  const both = line.filter(({ unaided }) => unaided);
  const rival = ({ unaided, ordinary }: Twin): Outcome => unaided ?? ordinary;
  if (both.length === 0 || (both.length > 1 && both.every((twin) => leanOf(twin) === leanOf(twin, rival(twin)))))
    return [];
  const [first] = both;
  const [before, after] = [first.ordinary, rival(first)].map(({ cell }) => chance(cell.metrics[deathMetric(first)]));
  return [
    `With ${helpOf(first)}, if the stable go on sinking until they are tended, ordinary deaths at level ${levelOf(first)} go from ${before} to ${after}. ` +
      `Against that, ${turnWords(both, rival)}.`,
  ];
}

function turnWords(line: readonly Twin[], rival: (twin: Twin) => Outcome): string {
  const [more, fewer] = [1, -1].map((lean) => line.filter((twin) => leanOf(twin, rival(twin)) === lean).map(levelOf));
  const at = (levels: readonly number[]): string =>
    levels.length === line.length && line.length > 2 ? 'every level' : levelsNamed(levels);
  if (more.length + fewer.length === 0) return 'the injury rules make no clear difference to deaths';
  if (fewer.length === 0) return `the injury rules kill more heroes at ${at(more)}, and never clearly fewer`;
  if (more.length === 0) return `the injury rules kill fewer heroes at ${at(fewer)}, and never clearly more`;
  if (Math.max(...more) < Math.min(...fewer))
    return `the injury rules kill more heroes up to level ${more.at(-1)}, and fewer from level ${fewer[0]}`;
  return `the injury rules kill more heroes at ${at(more)}, and fewer at ${at(fewer)}`;
}

export function deathChart(lines: readonly (readonly Twin[])[], title: string): Chart {
  const metric = deathMetric(lines[0][0]);
  const rate = (outcome: Outcome | undefined) =>
    outcome ? writeEstimate(outcome.cell.metrics[metric], 'percent') : MISSING;
  const hasUnaided = lines.flat().some(({ unaided }) => unaided);
  return {
    kind: 'chart',
    title,
    caption: hasUnaided
      ? 'Ordinary dying counts a stable hero as safe, while the injured are followed for days. Where "the untended still sink", a stable hero whom nobody tends is followed too, as the 3.5e SRD has it.'
      : undefined,
    atLabel: 'level',
    valueLabel: 'chance',
    unit: 'percent',
    panels: lines.map((line) => ({
      title: `with ${helpOf(line[0])}`,
      points: line.flatMap((twin) =>
        [twin.ordinary, twin, twin.unaided].flatMap((one) =>
          one ? pointAt(dyingWords(one), levelOf(twin), one.cell.metrics[metric]) : [],
        ),
      ),
    })),
    table: {
      head: [
        'help',
        'level',
        'ordinary dying',
        'injury rules',
        'difference',
        ...(hasUnaided ? ['if the untended sink'] : []),
      ],
      rows: lines
        .flat()
        .map((twin) => [
          helpOf(twin),
          String(levelOf(twin)),
          rate(twin.ordinary),
          rate(twin),
          writeDifference(injuryShift(twin, twin.ordinary, metric), 'percent'),
          ...(hasUnaided ? [rate(twin.unaided)] : []),
        ]),
    },
  };
}
