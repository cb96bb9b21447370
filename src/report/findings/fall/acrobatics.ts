import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import { ascending, ends, groupsOf, highest, lowest } from '../../collections.js';
import { fixed, writeDifference } from '../../numbers.js';
import type { Section, Table } from '../../section.js';
import { meanOf, minus } from '../arithmetic.js';
import { chance, change, nounOf } from '../phrases.js';
import { type Fall, type FallCase, fallRules, startOf } from './cells.js';

/** Damage is compared at the height nearest to this: enough that a good check is not wasted, and below any cap. */
const TYPICAL_FEET = 100;

interface Pair {
  readonly untrained: Fall;
  readonly trained: Fall;
}

/** What training does at one level. */
interface Gain {
  readonly level: number;
  readonly feet: number;
  readonly damage: Estimate | null;
  /** The fall in which it saves the most lives. */
  readonly best: Pair;
}

export function acrobaticsSection(cases: readonly FallCase[]): Section[] {
  const compared = cases.map((one) => ({ one, gains: gainsOf(pairsIn(one)) })).filter(({ gains }) => gains.length > 0);
  if (compared.length === 0) return [];
  return [
    {
      title: 'What does Acrobatics buy?',
      findings: compared.map(({ one, gains }) => `${damageFinding(one, gains)} ${livesFinding(gains)}`),
      figures: compared.map(({ one, gains }) => gainsTable(one, gains)),
    },
  ];
}

function pairsIn({ items }: FallCase): Pair[] {
  const spotOf = ({ facts: { subject, feet } }: Fall): string =>
    JSON.stringify([{ ...subject, acrobatics: null }, feet]);
  return groupsOf(items, spotOf).flatMap((falls) => {
    const trained = falls.find(({ facts }) => facts.subject.acrobatics);
    const untrained = falls.find(({ facts }) => !facts.subject.acrobatics);
    return trained && untrained ? [{ trained, untrained }] : [];
  });
}

function shift({ trained, untrained }: Pair, metric: string): Estimate | null {
  return minus(trained.cell.metrics[metric], untrained.cell.metrics[metric]);
}

function livesSaved(pair: Pair): number {
  return -(shift(pair, 'dead')?.value ?? 0);
}

function gainsOf(pairs: readonly Pair[]): Gain[] {
  return ascending(pairs.map(({ trained }) => trained.facts.subject.level)).map((level) => {
    const own = pairs.filter(({ trained }) => trained.facts.subject.level === level);
    const { feet } = lowest(own, ({ trained }) => Math.abs(trained.facts.feet - TYPICAL_FEET)).trained.facts;
    const damage = meanOf(
      own.filter(({ trained }) => trained.facts.feet === feet).map((pair) => shift(pair, 'damage')),
    );
    return { level, feet, damage, best: highest(own, livesSaved) };
  });
}

function damageFinding(fallCase: FallCase, gains: readonly Gain[]): string {
  const { dice, per_feet, curve, harms } = fallRules(fallCase).damage;
  const perFoot = curve === 'linear' && harms === 'hp' ? dice.meanHundredths / 100 / per_feet : 0;
  const shifts = ends(gains).flatMap(({ level, feet, damage }) => {
    if (damage === null) return [];
    const asHeight =
      perFoot > 0 && sideOf(damage) < 0 ? `, like falling about ${fixed(-damage.value / perFoot)} ft less` : '';
    return [`of a ${feet} ft fall at level ${level} by ${change(damage, 'plain')}${asHeight}`];
  });
  return `Under ${fallCase.label}, training changes the damage ${shifts.join('; and ')}.`;
}

function livesFinding(gains: readonly Gain[]): string {
  const { best } = highest(gains, (gain) => livesSaved(gain.best));
  const dead = shift(best, 'dead');
  if (dead === null || sideOf(dead) >= 0)
    return 'The most that it does for the chance to die untended is within noise.';
  const [before, after] = [best.untrained, best.trained].map(({ cell }) => chance(cell.metrics.dead));
  return `At best it cuts the chance to die untended from ${before} to ${after}: level ${best.trained.facts.subject.level} ${describe(best)}.`;
}

function describe({ trained: { facts } }: Pair): string {
  return `${nounOf(facts.subject)}, ${facts.feet} ft, from ${startOf(facts.subject)}`;
}

function gainsTable({ label }: FallCase, gains: readonly Gain[]): Table {
  return {
    kind: 'table',
    title: `Trained minus untrained: ${label}`,
    head: ['level', 'feet', 'damage', 'best change in deaths', 'found for'],
    rows: gains.map(({ level, feet, damage, best }) => {
      const dead = shift(best, 'dead');
      const where = dead !== null && sideOf(dead) < 0 ? describe(best) : 'within noise';
      return [String(level), String(feet), writeDifference(damage, 'plain'), writeDifference(dead, 'percent'), where];
    }),
  };
}
