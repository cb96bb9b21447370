import { RESOURCES, type Resource } from '../../../study/detail/hero-cost.js';
import type { Detail } from '../../../study/detail/sample.js';
import { wilson } from '../../../study/statistics/intervals.js';
import type { Outcome } from '../../../study/study.js';
import { MISSING, writeEstimate } from '../../numbers.js';
import type { Chart, Point, Section, Table } from '../../section.js';
import { counted, span } from '../../words.js';
import { amount, chance, sampleNote } from '../phrases.js';

const MOST_BARS = 12;
const HEADS: Readonly<Record<Resource, string>> = {
  hp: 'hit points',
  surges: 'surges',
  reserve: 'reserve points',
  dailies: 'daily powers',
  actionPoints: 'action points',
};

export function costSection({ cell: { metrics } }: Outcome, detail: Detail): Section {
  const rounds = detail.rounds.toSorted((one, other) => one - other);
  const tail = Math.floor(rounds.length / 10);
  const usual = span([rounds[tail], rounds[rounds.length - 1 - tail]]);
  const powers = metrics.powers_spent
    ? `, and ${chance(metrics.powers_spent)} of its daily powers and spell levels`
    : '';
  return {
    title: 'How long does it take, and what does it cost?',
    findings: [
      `It lasts ${amount(metrics.rounds)} rounds on average; at least 8 in 10 of the first ${counted(detail.fights, 'fight')} take ${usual}.`,
      `It costs the party ${chance(metrics.cost)} of its hit points and its stored healing together${powers}.`,
    ],
    figures: [roundsChart(rounds), resourcesTable(detail)],
  };
}

function roundsChart(sorted: readonly number[]): Chart {
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  // One endless fight must not squeeze all the others into a single bar.
  const usualMost = sorted[Math.floor(0.98 * (sorted.length - 1))];
  const step = Math.ceil((usualMost - least + 1) / MOST_BARS);
  const bars = Math.floor((usualMost - least) / step) + 1;
  const points = Array.from({ length: bars }, (_, bar): Point => {
    const from = least + bar * step;
    const to = bar === bars - 1 ? most : from + step - 1;
    const count = sorted.filter((rounds) => rounds >= from && rounds <= to).length;
    return { series: 'fights', at: span([from, to]), estimate: wilson(count, sorted.length) };
  });
  return {
    kind: 'chart',
    title: 'The share of fights, by rounds',
    caption: sampleNote(sorted.length),
    atLabel: 'rounds',
    valueLabel: 'share of fights',
    unit: 'percent',
    panels: [{ title: '', points }],
  };
}

function resourcesTable({ heroes, fights }: Detail): Table {
  const held = RESOURCES.filter((resource) => heroes.some(({ has }) => has[resource] > 0));
  return {
    kind: 'table',
    title: 'What each hero has spent when the fight ends',
    caption: `Means, before any rest. Hit points are net of healing, and the dead have lost all of theirs. ${sampleNote(fights)}`,
    head: ['hero', ...held.map((resource) => HEADS[resource])],
    rows: heroes.map(({ name, has, spends }) => [
      name,
      ...held.map((resource) => {
        const { value, interval } = writeEstimate(spends[resource], 'plain');
        return has[resource] === 0 ? MISSING : { value: `${value} of ${has[resource]}`, interval };
      }),
    ]),
  };
}
