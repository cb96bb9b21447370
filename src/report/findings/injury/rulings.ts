import { RULINGS } from '../../../packs/rulings.js';
import { settingAt } from '../../../scenario/load/rule-layers.js';
import type { Estimate } from '../../../study/result.js';
import { sideOf } from '../../../study/statistics/intervals.js';
import type { Outcome } from '../../../study/study.js';
import { distinct, groupsOf } from '../../collections.js';
import { isBase, paramsText } from '../../estimates.js';
import { writeDifference, writeEstimate } from '../../numbers.js';
import type { Chart, Section } from '../../section.js';
import { capitalised, listed, settingWords, valueWords } from '../../words.js';
import { chance, change, nounOf } from '../phrases.js';
import { type Fight, helpOf, isInjured, type Recovery, situationOf } from './cells.js';
import { deathMetric } from './deaths.js';

type Tried = Recovery | Fight;

/** A variant that differs from its base only in settings or in bed rest, both under the injury rules. */
export interface Ruling {
  readonly base: Tried;
  readonly variant: Tried;
  readonly name: string;
  readonly settings: readonly string[];
  readonly shift: Estimate;
}

/** Beyond this many bases, the rulings are part of a sweep, and the general summary does better. */
const MOST_BASES = 12;
const MOST_SENTENCES = 5;

export function rulingsAmong(outcomes: readonly Outcome[]): Ruling[] {
  const rulings: Ruling[] = [];
  let base: Tried | null = null;
  for (const outcome of outcomes) {
    if (isBase(outcome.cell)) base = isTried(outcome) ? outcome : null;
    else if (base !== null && isTried(outcome)) rulings.push(...rulingOf(base, outcome));
  }
  return distinct(rulings.map((ruling) => ruling.base)).length <= MOST_BASES ? rulings : [];
}

function isTried(outcome: Outcome): outcome is Tried {
  return (outcome.facts.kind === 'recovery' || outcome.facts.kind === 'encounter') && isInjured(outcome);
}

function rulingOf(base: Tried, variant: Tried): Ruling[] {
  const shift = variant.cell.differences[deathMetric(base)];
  if (!shift || situationOf(base, { bedRest: null }) !== situationOf(variant, { bedRest: null })) return [];
  const valueIn = ({ facts }: Tried, setting: string): string =>
    valueWords(
      facts.rules.changes.find((one) => one.setting === setting)?.value ?? settingAt(facts.rules.settings, setting),
    );
  const touched = distinct([base, variant].flatMap(({ facts }) => facts.rules.changes.map(({ setting }) => setting)));
  const settings = touched.filter((setting) => valueIn(base, setting) !== valueIn(variant, setting));
  const rests = ({ facts }: Tried): boolean => facts.kind === 'recovery' && facts.bedRest;
  const names = [
    ...(rests(base) === rests(variant) ? [] : [rests(variant) ? 'bed rest' : 'no bed rest']),
    ...settings.map(
      (setting) => `"${settingWords(setting).replace(/^injury /, '')}" set to ${valueIn(variant, setting)}`,
    ),
  ];
  return names.length === 0 ? [] : [{ base, variant, name: names.join(' with '), settings, shift }];
}

function defaultOf({ settings }: Ruling): string {
  return settings.flatMap((setting) => (setting in RULINGS ? `By default: ${RULINGS[setting]}` : [])).join(' ');
}

function describe(base: Tried): string {
  const { facts, cell } = base;
  const swept = paramsText(cell) === '' ? '' : ` (${paramsText(cell)})`;
  const help = `with ${helpOf(base)}${swept}`;
  // Two fights of one party differ in their enemies, which only the file has a name for.
  const where = cell.part === undefined ? '' : `, in "${cell.part}"`;
  if (facts.kind === 'encounter') return `a level ${facts.partyLevel} party of ${facts.partySize} ${help}${where}`;
  const { subject, overflow, rules } = facts;
  return `a ${rules.base.name} ${nounOf(subject)} of level ${subject.level}${subject.con === 0 ? ' and no Con score' : ''}, dropped by ${overflow ?? 'real'} excess damage, ${help}`;
}

export function rulingsSection(rulings: readonly Ruling[]): Section[] {
  if (rulings.length === 0) return [];
  const byBase = groupsOf(rulings, ({ base }) => base).map((same) =>
    same.toSorted((one, other) => Math.abs(other.shift.value) - Math.abs(one.shift.value)),
  );
  return [
    {
      title: 'How far does each ruling move the answer?',
      findings: byBase.flatMap(findingsOn),
      figures: [rulingsChart(byBase)],
    },
  ];
}

/** The rulings of one base, the weightiest first. */
function findingsOn(rulings: readonly Ruling[]): string[] {
  const [{ base }] = rulings;
  const metric = deathMetric(base);
  const what = metric === 'dead' ? 'deaths' : 'fights with a death';
  const [first, ...others] = rulings.filter(({ shift }) => sideOf(shift) !== 0);
  const quiet = rulings.filter(({ shift }) => sideOf(shift) === 0);
  const noise = [
    `${what} move only within noise under ${listed(quiet.map(({ name }) => name))}.`,
    ...quiet.flatMap(costFinding),
  ].join(' ');
  if (first === undefined) return [`For ${describe(base)}, ${noise}`];
  const lead =
    `For ${describe(base)}, ${first.name} takes ${what} from ${chance(base.cell.metrics[metric])} to ${chance(first.variant.cell.metrics[metric])}: ${change(first.shift, 'percent')}. ${defaultOf(first)}`.trimEnd();
  const lesser = others.slice(0, MOST_SENTENCES).map(({ name, shift }) => `${name}, ${change(shift, 'percent')}`);
  const unlisted = others.length > MOST_SENTENCES ? [`and ${others.length - MOST_SENTENCES} more`] : [];
  const rest = [
    ...(lesser.length > 0 ? [`Smaller moves in that case: ${[...lesser, ...unlisted].join('; ')}.`] : []),
    ...(quiet.length > 0 ? [`In that case ${noise}`] : []),
  ];
  return rest.length === 0 ? [lead] : [lead, rest.join(' ')];
}

/** A ruling that kills nobody may still wear a party down. */
function costFinding({ name, variant }: Ruling): string[] {
  const { cost } = variant.cell.differences;
  if (!cost || sideOf(cost) === 0) return [];
  return [
    `But ${name} changes the share of its hit points and reserve that the party loses by ${change(cost, 'percent')}.`,
  ];
}

function rulingsChart(byBase: readonly (readonly Ruling[])[]): Chart {
  return {
    kind: 'chart',
    title: 'The change in deaths, on the same dice',
    caption: 'For a fight, the change in the chance that anyone in the party dies.',
    atLabel: 'ruling',
    valueLabel: 'change in percentage points',
    unit: 'points',
    panels: byBase.map((same) => ({
      title: `${capitalised(describe(same[0].base))}: from ${writeEstimate(same[0].base.cell.metrics[deathMetric(same[0].base)], 'percent').value}`,
      points: same.map((one) => ({ series: 'change', at: one.name, estimate: one.shift, note: defaultOf(one) })),
    })),
    table: {
      head: ['change', 'before', 'after', 'difference'],
      rows: byBase
        .flat()
        .map(({ base, variant, name, shift }) => [
          name,
          ...[base, variant].map(({ cell }) => writeEstimate(cell.metrics[deathMetric(base)], 'percent')),
          writeDifference(shift, 'percent'),
        ]),
    },
  };
}
