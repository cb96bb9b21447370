import { mean } from 'simple-statistics';
import { parseDice } from '../../../engine/dice/expression.js';
import type { Pack, StockEntry, Written } from '../../../packs/pack.js';
import { own } from '../../../scenario/data.js';
import type { Outcome } from '../../../study/study.js';
import { groupsOf, lowest } from '../../collections.js';
import { paramsText } from '../../estimates.js';
import { exact, fixed, inline, unitOf, writeEstimate } from '../../numbers.js';
import { rulesLabel } from '../../rule-names.js';
import type { Section, Table } from '../../section.js';
import { counted, levelsNamed, listed, spaced } from '../../words.js';
import { chance } from '../phrases.js';
import { checksOf, type Fight, type PromiseCheck, standingOf } from './checks.js';
import type { Band } from './promises.js';

const NOUNS = { win: 'wins', rounds: 'rounds', any_death: 'a death' };
const FOOTNOTE =
  'The books promise in words, and each band is our reading of them. A promise is kept or missed only where the whole interval lies inside or outside its band.';

const standing = ({ band, estimate }: PromiseCheck): string => standingOf(band, estimate);
const levelOf = ({ fight }: PromiseCheck): number => fight.facts.partyLevel;
const rulesOf = ({ fight }: PromiseCheck): string => rulesLabel(fight.facts.rules);

/** Sets each promise of the books beside its measurement, in a study that plays nothing but the promised fights. */
export function calibrationSections(parts: readonly (readonly Outcome[])[]): Section[] {
  const byPart = parts.map(checksOf);
  if (byPart.length === 0 || byPart.some((checks) => checks.length === 0)) return [];
  const doubtful = byPart.flat().filter((check) => standing(check) !== 'kept');
  const lead: Section = {
    title: 'Does the party fare as the books promise?',
    isLead: true,
    findings: [byPart.map(tally).join(' '), ...byPart.flatMap(advice)],
    figures:
      doubtful.length > 0 ? [{ ...tableOf('The promises that are not clearly kept', doubtful), isHeadline: true }] : [],
    footnote: FOOTNOTE,
  };
  return [
    lead,
    ...byPart.map((checks) => ({
      title: `The promises of ${rulesOf(checks[0])}`,
      findings: [
        tally(checks),
        ...checks.filter((one) => standing(one) === 'missed').map((one) => explained(one, checks)),
      ],
      figures: [tableOf('Each promise beside its measurement', checks)],
    })),
  ];
}

function tally(checks: readonly PromiseCheck[]): string {
  const count = (wanted: string): number => checks.filter((check) => standing(check) === wanted).length;
  const [missed, unsure] = [count('missed'), count('within noise')];
  const rest = [
    ...(missed > 0 ? [`misses ${missed}`] : []),
    ...(unsure > 0 ? [`is within noise of the edge of ${unsure}`] : []),
  ];
  return `Under ${rulesOf(checks[0])} the party ${listed([`keeps ${count('kept')} of ${counted(checks.length, 'promise')}`, ...rest])}.`;
}

/** Of a promise that was missed. Short fights and few deaths count as doing well. */
function doesBetter({ band: { metric, most = Infinity }, estimate }: PromiseCheck): boolean {
  return estimate.value > most === (metric === 'win');
}

/** What the misses mean for someone who reads another report. */
function advice(checks: readonly PromiseCheck[]): string[] {
  const missed = checks.filter((check) => standing(check) === 'missed');
  return groupsOf(missed, (check) => `${check.promised.name} ${doesBetter(check)}`).map((same) => {
    const levels = [...new Set(same.map(levelOf))].sort((one, other) => one - other);
    const [does, looks] = doesBetter(same[0]) ? ['better', 'safer'] : ['worse', 'harder'];
    return `At ${levelsNamed(levels)} of ${rulesOf(same[0])} it does ${does} than promised against ${same[0].promised.name}, so such a fight looks ${looks} here than the book means it to be.`;
  });
}

function explained(check: PromiseCheck, checks: readonly PromiseCheck[]): string {
  const { band, fight, promised, controls } = check;
  const { cost, powers_spent: powers } = fight.cell.metrics;
  const spent = [`${chance(cost)} of its hit points and stored healing`];
  if (powers) spent.push(`${chance(powers)} of its daily powers and spells`);
  return [
    `At level ${levelOf(check)}, against ${promised.name}, the promise is ${bandText(band)} and the measurement ${measured(band, fight)}.`,
    ...blowsSentence(check, levelOf(lowest(checks, levelOf))),
    ...controls.map((control) => controlSentence(check, control)),
    `The party spends ${listed(spent)}.`,
  ].join(' ');
}

/** Says how the monsters' blows have fallen behind or pulled ahead, where that points the same way as the miss. */
function blowsSentence(check: PromiseCheck, firstLevel: number): string[] {
  const { base } = check.fight.facts.rules;
  const [here, first] = [levelOf(check), firstLevel].map((level) =>
    Math.round(100 * blowShare(base, level, level + check.promised.levelsUp)),
  );
  if (!(doesBetter(check) ? here < first : here > first)) return [];
  return [
    `A stock monster's plain hit takes ${fixed(here)}% of a stock hero's hit points here, against ${fixed(first)}% at level ${firstLevel}.`,
  ];
}

function blowShare({ stock = {} }: Pack, heroLevel: number, monsterLevel: number): number {
  const blocks = (wanted: StockEntry['kind'], level: number): Written[] =>
    Object.values(stock).flatMap((entry) => (entry.kind === wanted ? [entry.make(level, 'standard')] : []));
  // A class from a rule file may give its numbers as formulas, which say nothing here.
  const blows = blocks('monster', monsterLevel)
    .map(({ attacks }) => String(own(Object.values(attacks ?? {})[0], 'damage')))
    .filter((damage) => /^\d+d\d+([+-]\d+)*$/.test(damage));
  const hp = blocks('hero', heroLevel).flatMap((block) => (typeof block.hp === 'number' ? [block.hp] : []));
  if (blows.length === 0 || hp.length === 0) return Number.NaN;
  return mean(blows.map((damage) => parseDice(damage).meanHundredths / 100)) / mean(hp);
}

function controlSentence({ band, fight }: PromiseCheck, control: Fight): string {
  const estimate = control.cell.metrics[band.metric];
  const name = control.cell.variant === fight.cell.variant ? paramsText(control.cell) : spaced(control.cell.variant);
  const verdicts = {
    kept: 'keeps the promise',
    missed: 'misses too',
    'within noise': 'is within noise of the promise',
  };
  return `In "${name}" it is ${measured(band, control)}${estimate ? `, which ${verdicts[standingOf(band, estimate)]}` : ''}.`;
}

function measured({ metric }: Band, { cell }: Fight): string {
  return inline(writeEstimate(cell.metrics[metric], unitOf(metric)));
}

function bandText({ metric, least, most }: Band): string {
  const write = (value: number): string => (unitOf(metric) === 'percent' ? `${exact(100 * value)}%` : exact(value));
  const [low, high] = [least, most].map((value) => (value === undefined ? '' : write(value)));
  const range = low && high ? `${low} to ${high}` : low ? `at least ${low}` : `under ${high}`;
  return metric === 'any_death' ? `${NOUNS[metric]} in ${range}` : `${range} ${NOUNS[metric]}`;
}

function tableOf(title: string, checks: readonly PromiseCheck[]): Table {
  return {
    kind: 'table',
    title,
    head: ['rules', 'level', 'against', 'promise', 'measured', 'verdict'],
    rows: checks.map((check) => [
      rulesOf(check),
      String(levelOf(check)),
      check.promised.name,
      bandText(check.band),
      writeEstimate(check.estimate, unitOf(check.band.metric)),
      standing(check),
    ]),
  };
}
