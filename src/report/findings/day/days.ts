import type { Outcome } from '../../../study/study.js';
import { groupsOf } from '../../collections.js';
import { isBase } from '../../estimates.js';
import { baseName, ofTheBase, variantName } from '../../rule-names.js';
import type { Reading, Section } from '../../section.js';
import { capitalised, counted, listed } from '../../words.js';
import { ofKind } from '../cases.js';
import { comparisonsOf } from '../overview.js';
import { overviewChart } from '../overview-chart.js';
import { amount, chance } from '../phrases.js';
import { headlineFor } from '../trends.js';
import { reserveSection } from './reserve.js';
import { type Day, hardestStepFinding, RESOURCES, resourcesChart, stepChart, stepsTable } from './steps.js';

const [FINISHED, DEATH] = ['finished', 'any_death'].map(headlineFor);

export function readDays(outcomes: readonly Outcome[]): Reading {
  const days = ofKind(outcomes, 'day');
  const parts = groupsOf(days, ({ cell }) => cell.part);
  return { sections: parts.map((part) => reserveSection(part) ?? sectionOf(part)), covered: days };
}

function sectionOf(days: readonly Day[]): Section {
  const cells = days.map(({ cell }) => cell);
  const bases = days.filter(({ cell }) => isBase(cell));
  const only = bases.length === 1 ? bases : [];
  return {
    title: cells[0].part ?? 'How far does the party get?',
    isLead: true,
    findings: [
      ...only.flatMap(dayFindings).map(ofTheBase(days)),
      ...comparisonsOf(days, FINISHED),
      ...comparisonsOf(days, DEATH),
    ],
    figures: [
      ...only.map((day) => stepsTable(day, days.length > 1 ? `: ${baseName(days)}` : '')),
      ...(bases.length > 1 ? overviewChart(cells, FINISHED.metric, capitalised(FINISHED.words), baseName(days)) : []),
      ...stepChart(days, 'passed', 'The chance to be still going', ({ cell }) => variantName(cell, days)),
      ...resourcesChart(bases, days.length > bases.length ? `: ${baseName(days)}` : ''),
    ],
  };
}

function dayFindings(day: Day): string[] {
  const { metrics } = day.cell;
  const fights = day.facts.steps.filter(({ type }) => type === 'fight').length;
  const wins =
    fights > 1 ? `, winning ${amount(metrics.fights_won)} of its ${counted(fights, 'fight')} on average` : '';
  const left = Object.entries(RESOURCES).flatMap(([metric, words]) =>
    metrics[metric] ? [`${chance(metrics[metric])} of its ${words}`] : [],
  );
  return [
    `The party finishes ${chance(metrics.finished)} of its days${wins}.`,
    `Someone dies on ${chance(metrics.any_death)} of days, and everyone on ${chance(metrics.all_dead)}.` +
      (metrics.turned_back ? ` The party turns back on ${chance(metrics.turned_back)}.` : ''),
    ...hardestStepFinding(day),
    `The party ends with ${listed(left)}.`,
    ...(metrics.any_infected
      ? [
          `Someone has a disease on ${chance(metrics.any_infected)} of days, and reaches its final state on ${chance(metrics.any_final)}.`,
        ]
      : []),
  ];
}
