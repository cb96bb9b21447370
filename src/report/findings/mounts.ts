import { exactly } from '../../study/intervals.js';
import type { Outcome } from '../../study/study.js';
import { groupsOf } from '../collections.js';
import { exact, signed, writeEstimate } from '../numbers.js';
import type { Chart, ChartPanel, Grid, Reading, Section } from '../section.js';
import { type Case, casesOf, MOST_CASES, ofKind, rulesLabel } from './cases.js';
import { type MountOutcome, type Ride, rideOf, verdictOn } from './mount-cells.js';
import { breedsSection, sentInSection } from './mount-comparisons.js';
import { controlsSection } from './mount-controls.js';
import { mountFindings } from './mount-findings.js';

const BOOK = "the book's charge";

export function readMounts(outcomes: readonly Outcome[]): Reading {
  // Worth is told in standard monsters, so there must be some XP to divide by.
  const all = ofKind(outcomes, 'mount').filter(({ facts }) => facts.standardXp > 0);
  const controls = all.filter(({ facts }) => facts.mount === null);
  // With allies too, the worth is an average over both, and says nothing of the mount.
  const mounted = all.filter(({ facts }) => facts.mount !== null && facts.allies === 0);
  const sent = mounted.filter(({ facts }) => facts.sendsMountsIn);
  const ridden = mounted.filter(({ facts }) => !facts.sendsMountsIn);
  const cases = casesOf(
    ridden,
    ({ facts }) => `${facts.mount?.name.replaceAll('_', ' ')}, ${rulesLabel(facts.rules)}`,
    ({ facts }) => [facts.partyLevel, facts.mount?.level, facts.mount?.shared, facts.indoors],
  ).slice(0, MOST_CASES);
  return {
    sections: [
      ...cases.flatMap(mountSection),
      ...breedsSection(ridden),
      ...sentInSection(sent, ridden),
      ...controlsSection(controls),
    ],
    covered: [...controls, ...sent, ...cases.flatMap(({ items }) => items)],
  };
}

function mountSection({ label, items }: Case<MountOutcome>): Section[] {
  const rides = items
    .flatMap((item) => rideOf(item) ?? [])
    .sort((one, other) => one.level - other.level || one.gap - other.gap);
  if (rides.length === 0) return [];
  const { enabled, levels_below } = items[0].facts.rules.settings.mount.xp;
  return [
    {
      title: `Does the book charge the right XP? (${label})`,
      findings: mountFindings(rides, enabled ? levels_below : null),
      figures: groupsOf(rides, ({ ground }) => ground).map(worthChart),
    },
  ];
}

function worthChart(rides: readonly Ride[]): Chart {
  const isCharged = rides.some(({ actions }) => actions === 'independent');
  return {
    kind: 'chart',
    title: `What one mount is worth ${rides[0].ground}`,
    caption:
      'Worth is the extra monster XP, for each mount, at which the mounted party loses as much as it does on foot in its standard encounter. ' +
      (isCharged
        ? 'The dashed line is the charge for an independent mount; the book never charges for shared actions.'
        : 'The book never charges for shared actions.'),
    atLabel: "mount's level minus the party's",
    valueLabel: "standard monsters' XP",
    unit: 'plain',
    reference: BOOK,
    panels: groupsOf(rides, ({ level }) => level).map((atLevel) =>
      worthPanel(atLevel, isCharged ? 'independent' : 'shared'),
    ),
    table: worthGrid(rides),
  };
}

function worthPanel(rides: readonly Ride[], charged: Ride['actions']): ChartPanel {
  const inOrder = rides.toSorted((one, other) => Number(one.actions === 'shared') - Number(other.actions === 'shared'));
  return {
    title: `party level ${rides[0].level}`,
    points: [
      ...inOrder.map(({ actions, gap, worth }) => ({ series: `${actions} actions`, at: gap, estimate: worth })),
      ...rides
        .filter(({ actions }) => actions === charged)
        .map(({ gap, book }) => ({ series: BOOK, at: gap, estimate: exactly(book, 0) })),
    ],
  };
}

function worthGrid(rides: readonly Ride[]): Grid {
  return {
    head: ['party level', 'level gap', 'actions', 'worth', 'charge', 'the book'],
    rows: rides.map((ride) => [
      String(ride.level),
      signed(String(ride.gap)),
      ride.actions,
      writeEstimate(ride.worth, 'plain'),
      exact(ride.book),
      verdictOn(ride),
    ]),
  };
}
