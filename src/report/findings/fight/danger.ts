import type { Detail } from '../../../study/detail/sample.js';
import { sideOf, wilson } from '../../../study/statistics/intervals.js';
import type { Outcome } from '../../../study/study.js';
import { highest, lowest } from '../../collections.js';
import { fixed } from '../../numbers.js';
import type { Chart, Point, Section } from '../../section.js';
import { pointAt } from '../../section.js';
import { deathsOf, totalOf } from '../../verdict/deaths.js';
import { called, capitalised, counted } from '../../words.js';
import { minus } from '../arithmetic.js';
import { chance, sampleNote } from '../phrases.js';
import { killersOf } from './killers.js';

const MOST_HEROES = 24;

/** The risk to each hero, and what kills. */
export function dangerSection(outcome: Outcome, detail: Detail | null): Section {
  const { cell, facts } = outcome;
  const party = 'party' in facts ? facts.party : [];
  const points = party.slice(0, MOST_HEROES).flatMap((name): Point[] => {
    const down = detail?.heroes.find((hero) => hero.name === name)?.down;
    return [
      ...pointAt('goes down', name, down),
      { series: 'dies', at: name, estimate: wilson(totalOf(deathsOf(cell, [name])), cell.runs) },
    ];
  });
  const chart: Chart = {
    kind: 'chart',
    title: detail ? 'The chance for each hero' : 'The chance that each hero dies',
    caption: [
      `Deaths are from all ${counted(cell.runs, 'fight')}, aftermath included.`,
      ...(detail ? [sampleNote(detail.fights, 'Going down is')] : []),
      ...(party.length > MOST_HEROES ? [`The JSON has the deaths of ${fixed(party.length - MOST_HEROES)} more.`] : []),
    ].join(' '),
    atLabel: 'hero',
    valueLabel: 'chance',
    unit: 'percent',
    panels: [{ title: '', points }],
  };
  const killers = killersOf([outcome]);
  return {
    title: 'Who is in danger, and from what?',
    findings: [...(detail ? downFinding(detail) : []), ...killers.findings],
    isPaired: true,
    figures: [chart, ...killers.figures],
  };
}

function downFinding({ heroes, fights }: Detail): string[] {
  const [most, least] = [highest(heroes, ({ down }) => down.value), lowest(heroes, ({ down }) => down.value)];
  if (most.down.value === 0) return [`Nobody goes down in the first ${counted(fights, 'fight')}.`];
  const who = capitalised(called(most.name));
  if (heroes.length === 1) return [`${who} goes down in ${chance(most.down)} of fights.`];
  const gap = minus(most.down, least.down);
  if (gap === null || sideOf(gap) === 0)
    return [`No hero clearly goes down more than another: the most is ${chance(most.down)} of fights.`];
  return [
    `${who} goes down the most, in ${chance(most.down)} of fights, and ${called(least.name)} the least, in ${chance(least.down)}.`,
  ];
}
