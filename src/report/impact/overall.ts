import { type Effect, standApart } from '../../study/impact/effects.js';
import type { ImpactResult } from '../../study/impact/impact.js';
import { distinct } from '../collections.js';
import { exact, fixed, MISSING, unitOf, writeDifference } from '../numbers.js';
import type { Chart, Section, Table } from '../section.js';
import { capitalised, counted, listed, listedUpTo } from '../words.js';
import { moveText, nounOf } from './words.js';

const BY_LEVEL = ['any_death', 'win', 'rounds', 'cost', 'powers_spent'];
const MOST_NAMED = 6;

export function overallSection(result: ImpactResult, seats: readonly string[], more: readonly string[]): Section {
  const { effects } = result;
  const byLevel = effects.filter(({ of, metric }) => of === 'level' && BY_LEVEL.includes(metric));
  const hasMoved = effects.some(({ clear }) => clear);
  return {
    title: 'The whole game',
    findings: hasMoved
      ? [headline(result), ...idleWarnings(result), ...seats, ...more]
      : [...seats, headline(result), ...idleWarnings(result), ...more],
    figures: hasMoved && byLevel.length > 0 ? [...levelCharts(byLevel), levelTable(byLevel)] : [],
    isLead: true,
  };
}

function headline({ effects, cells }: ImpactResult): string {
  const clear = effects.filter((effect) => effect.clear && effect.metric !== 'risk');
  const overall = clear.filter(({ of }) => of === 'all');
  if (overall.length > 0) return `Over all the fights, the rules take ${listed(overall.map(moveText))}.`;
  if (effects.some((effect) => effect.clear)) return 'Some fights clearly change, but the mean of them all does not.';
  const win = effects.find(({ of, metric }) => of === 'all' && metric === 'win')?.difference;
  const reach = win && win.low !== null && win.high !== null ? 100 * Math.max(-win.low, win.high) : 0;
  const bound =
    reach > 0 ? ` Over all the fights, wins move by less than ${exact(Math.ceil(10 * reach) / 10)} points.` : '';
  return `Nothing clearly changes in the ${counted(cells.length / 2, 'cell')} of the suite.${bound}`;
}

function idleWarnings({ fired, traced }: ImpactResult): string[] {
  const idle = Object.keys(fired).filter((id) => fired[id] === 0);
  if (idle.length === 0) return [];
  return [
    `Warning: ${listedUpTo(MOST_NAMED, idle)} never acted in ${fixed(traced)} traced trials, so this says little or nothing of ${idle.length > 1 ? 'them' : 'it'}.`,
  ];
}

function levelCharts(effects: readonly Effect[]): Chart[] {
  const chartOf = (title: string, unit: Chart['unit'], valueLabel: string): Chart => {
    const own = effects.filter(({ metric }) => (unitOf(metric) === 'percent') === (unit === 'points'));
    const panels = distinct(own.map(({ metric }) => metric)).map((metric) => ({
      title: capitalised(nounOf(metric)),
      points: own
        .filter((effect) => effect.metric === metric)
        .map(({ name, difference }) => ({ series: '', at: Number(name), estimate: difference })),
    }));
    return { kind: 'chart', title, atLabel: 'party level', valueLabel, unit, panels };
  };
  return [
    {
      ...chartOf('The change at each level', 'points', 'change, in points'),
      caption: 'Deaths is the chance that any hero dies.',
    },
    chartOf('The change in length', 'plain', 'change, in rounds'),
  ];
}

function levelTable(effects: readonly Effect[]): Table {
  const levels = distinct(effects.map(({ name }) => name));
  const rows = distinct(effects.map(({ metric }) => metric)).map((metric) => [
    nounOf(metric) + (unitOf(metric) === 'percent' ? ', in points' : ''),
    ...levels.map((level) => {
      const effect = effects.find((one) => one.name === level && one.metric === metric);
      return effect?.clear ? writeDifference(effect.difference, unitOf(metric)).value.replace(' points', '') : MISSING;
    }),
  ]);
  const title = `Clear changes by level; ${MISSING} is within noise`;
  return { kind: 'table', title, isHeadline: true, head: ['level', ...levels], rows };
}

/** Who gains and who loses. Two are told apart only where the gap between them is itself clear. */
export function winnersSection({ effects }: ImpactResult, isStandard: boolean): Section {
  const [classes, foes] = (['class', 'opposition'] as const).map((kind) =>
    effects
      .filter(({ of, metric }) => of === kind && metric === 'risk')
      .sort((one, other) => one.difference.value - other.difference.value),
  );
  const others = effects.filter(
    ({ of, name, clear }) => of === 'opposition' && clear && !foes.some((one) => one.name === name),
  );
  const findings = [
    ...spread(classes, 'By class', (name) => `for the ${name}`),
    ...spread(foes, isStandard ? 'By opposition' : 'By scenario', (name) =>
      isStandard ? `with ${name}` : `in ${name}`,
    ),
    ...distinct(others.map(({ name }) => name)).map(
      (name) => `In ${name}, the rules take ${listed(others.filter((one) => one.name === name).map(moveText))}.`,
    ),
  ];
  const panelOf = (title: string, some: readonly Effect[]): Chart['panels'][0] => ({
    title,
    points: some.map(({ name, difference }) => ({ series: '', at: name, estimate: difference })),
  });
  const chart: Chart = {
    kind: 'chart',
    title: "The change in the party's risk",
    atLabel: 'fight',
    valueLabel: 'change, in points',
    unit: 'points',
    panels: [panelOf('A party of one class', classes), panelOf('By opposition', foes)],
    caption: 'Risk is the chance of a defeat or a lost hero. Where it falls, the class gains and the monsters lose.',
  };
  return { title: 'Who gains and who loses', findings, figures: [chart], isLead: true };
}

/** `sorted` goes from the largest fall in risk to the largest rise. */
function spread(sorted: readonly Effect[], cue: string, where: (name: string) => string): string[] {
  if (!sorted.some(({ clear }) => clear)) return [];
  const [best, worst] = [sorted[0], sorted[sorted.length - 1]];
  const told = (effect: Effect): string => {
    const points = `${fixed(Math.abs(100 * effect.difference.value))} points`;
    const verb = !effect.clear
      ? 'does not clearly move'
      : `${effect.difference.value < 0 ? 'falls' : 'rises'} ${points}`;
    return `${verb} ${where(effect.name)}`;
  };
  if (standApart(best.difference, worst.difference, (sorted.length * (sorted.length - 1)) / 2 || 1))
    return [
      `${cue}, the party's risk ${told(best)}, and ${told(worst)}.${sorted.length > 2 ? ' The rest lie between.' : ''}`,
    ];
  const largest = Math.abs(best.difference.value) > Math.abs(worst.difference.value) ? best : worst;
  return [`${cue}, the party's risk ${told(largest)}${sorted.length > 1 ? ', and no other clearly differs' : ''}.`];
}
