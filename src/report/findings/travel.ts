import { FEET_PER_MILE, roundsPerSaat } from '../../engine/rules/movement/travel.js';
import type { Outcome } from '../../study/study.js';
import { checkpointName } from '../../trials/metrics.js';
import { CHECKPOINTS, Pace } from '../../trials/travel/journey.js';
import { distinct, groupsOf } from '../collections.js';
import { cellName, isBase } from '../estimates.js';
import { exact, fixed } from '../numbers.js';
import { baseName, ofTheBase } from '../rule-names.js';
import { type Chart, MOST_SERIES, type Point, pointAt, type Reading, type Section } from '../section.js';
import { capitalised, counted, listed } from '../words.js';
import { type OutcomeOf, ofKind } from './cases.js';

import { comparisonsOf } from './overview.js';
import { overviewChart } from './overview-chart.js';
import { amount, chance } from './phrases.js';
import type { Headline } from './trends.js';

type Trip = OutcomeOf<'travel'>;

const PACE_WORDS = ['Walking', 'Hustling', 'Running'];
const CAUGHT: Headline = { metric: 'caught', words: 'the chance that the pursuer closes the head start' };

export function readTravels(outcomes: readonly Outcome[]): Reading {
  const trips = ofKind(outcomes, 'travel');
  return { sections: groupsOf(trips, ({ cell }) => cell.part).map(sectionOf), covered: trips };
}

function sectionOf(trips: readonly Trip[]): Section {
  const cells = trips.map(({ cell }) => cell);
  const isChase = trips.some(({ facts }) => facts.travellers.length > 1);
  const unit =
    cells.every(({ metrics }) => metrics.miles) || !cells.every(({ metrics }) => metrics.feet) ? 'miles' : 'feet';
  const headline = isChase ? CAUGHT : { metric: unit, words: `the distance covered, in ${unit},` };
  const bases = trips.filter(({ cell }) => isBase(cell));
  const title = isChase ? capitalised(CAUGHT.words) : 'The distance covered';
  return {
    title: cells[0].part ?? (isChase ? 'Is the traveller caught?' : 'How far does the traveller get?'),
    isLead: true,
    findings: [
      ...(bases.length === 1 ? tripFindings(bases[0]).map(ofTheBase(trips)) : []),
      ...comparisonsOf(trips, headline),
    ],
    figures: [
      ...(cells.length > 1 ? overviewChart(cells, headline.metric, title, baseName(trips)) : []),
      ...(isChase ? catchChart(trips) : []),
    ],
  };
}

function tripFindings(trip: Trip): string[] {
  const { metrics } = trip.cell;
  const [traveller, pursuer] = trip.facts.travellers;
  const far = (prefix: string): string =>
    metrics.miles ? `${amount(metrics[`${prefix}miles`])} miles` : `${amount(metrics[`${prefix}feet`])} ft`;
  const going = `${PACE_WORDS[traveller.pace]} for ${timeOf(trip)} at a speed of ${traveller.feet} ft, ${traveller.name} covers ${far('')}`;
  if (!pursuer) return [`${going}.`, ...tiringFindings(trip)];
  const lead = metrics.lead_miles ?? metrics.lead_feet;
  const isRolled =
    trip.facts.travellers.some(({ pace, pushes }) => pace === Pace.Run && pushes) || metrics.damage?.value;
  return [
    `${capitalised(pursuer.name)} closes a head start of ${headStartOf(trip)} within ${timeOf(trip)} in ${chance(metrics.caught)} of chases.`,
    [
      ...(metrics.rounds_to_catch ? [`A catch takes ${amount(metrics.rounds_to_catch)} rounds.`] : []),
      ...(lead ? [`When there is none, ${pursuer.name} ends ${far('lead_')} behind.`] : []),
    ].join(' '),
    `${going} if it is never stopped, and ${pursuer.name} ${far('pursuer_')}.`,
    ...tiringFindings(trip),
    ...(isRolled ? [] : ['Nobody rolls to run on, so only a forced march could make two chases differ.']),
  ];
}

function tiringFindings({ cell: { metrics }, facts }: Trip): string[] {
  const troubles = [
    ['fatigued', 'is fatigued'],
    ['slowed', 'has to drop its pace'],
    ['collapsed', 'collapses'],
  ].flatMap(([metric, words]) => (metrics[metric]?.value ? [`${words} in ${chance(metrics[metric])}`] : []));
  if (troubles.length === 0) return [];
  return [
    `${capitalised(facts.travellers[0].name)} ${listed(troubles)} of journeys, and takes ${amount(metrics.damage)} damage.`,
  ];
}

function timeOf({ facts: { days, rounds, rules } }: Trip): string {
  const rule = rules.settings.travel.pace;
  const units: [number, string, string][] = [
    [roundsPerSaat(rule), 'saat', 'saat'],
    [rule.rounds_per_dakika, 'dakika', 'dakika'],
  ];
  const [size, one, many] = units.find(([length]) => rounds % length === 0) ?? [1, 'round', 'rounds'];
  const stretch = counted(rounds / size, one, many);
  return days === 1 ? stretch : `${days} days of ${stretch}`;
}

function headStartOf({ facts: { headStartFeet } }: Trip): string {
  const miles = headStartFeet / FEET_PER_MILE;
  return miles < 1 ? `${fixed(headStartFeet)} ft` : `${exact(miles)} ${miles === 1 ? 'mile' : 'miles'}`;
}

/** A line for each cell, if there are few enough to tell apart. */
function catchChart(trips: readonly Trip[]): Chart[] {
  if (trips.length > MOST_SERIES) return [];
  const hasVariants = !trips.every(({ cell }) => isBase(cell));
  const labels = trips.map(({ cell }) => cellName(cell, hasVariants) || 'estimate');
  const saats = distinct(trips.map(({ facts }) => roundsPerSaat(facts.rules.settings.travel.pace)));
  const inSaat = saats.length === 1 && trips.every(({ facts }) => facts.rounds >= saats[0]);
  const points = trips.flatMap(({ cell, facts }, index) =>
    Array.from({ length: CHECKPOINTS }, (_, tenth): Point[] => {
      const rounds = (facts.days * facts.rounds * (tenth + 1)) / CHECKPOINTS;
      return pointAt(labels[index], inSaat ? rounds / saats[0] : rounds, cell.metrics[checkpointName(tenth + 1)]);
    }).flat(),
  );
  return [
    {
      kind: 'chart',
      title: 'The chance to have been caught, as the chase goes on',
      atLabel: `${inSaat ? 'saat' : 'rounds'} on the road`,
      valueLabel: 'caught',
      unit: 'percent',
      panels: [{ title: '', points }],
    },
  ];
}
