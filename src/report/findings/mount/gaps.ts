import { exactly } from '../../../study/statistics/intervals.js';
import { ends, groupsOf } from '../../collections.js';
import { fixed, signed, writeEstimate } from '../../numbers.js';
import type { Chart, Section } from '../../section.js';
import { adviceFinding } from './advice.js';
import { inMonsters, type Ride, verdictOn } from './cells.js';

const BOOK = "the book's charge";
const gapOf = ({ level, mountLevel }: Ride): number => mountLevel - level;

/** Mounts that were given another level than their own. */
export function gapsSection(rides: readonly Ride[], where: string): Section {
  const lines = groupsOf(rides, ({ level, name, actions }) => `${level} ${name} ${actions}`);
  const named = (ride: Ride): Ride => ({ ...ride, name: `level ${ride.mountLevel} ${ride.name}` });
  return {
    title: `What is a stronger or weaker mount worth?${where}`,
    findings: ends(lines).flatMap((line) => ends(line).map(named).map(adviceFinding)),
    figures: [gapsChart(rides)],
  };
}

function gapsChart(rides: readonly Ride[]): Chart {
  const panels = groupsOf(rides, ({ level, name }) => `${level} ${name}`).map((same) => ({
    title: `${same[0].name}, party level ${same[0].level}`,
    points: same.flatMap((ride) => {
      const own = { series: `${ride.actions} actions`, at: gapOf(ride), estimate: inMonsters(ride.worth, ride) };
      const charge = { ...own, series: BOOK, estimate: exactly(ride.book / ride.standardXp, 0) };
      return ride.actions === 'independent' ? [own, charge] : [own];
    }),
  }));
  return {
    kind: 'chart',
    title: 'What one mount is worth, by its level',
    atLabel: "mount's level minus the party's",
    valueLabel: "standard monsters of the party's level",
    unit: 'plain',
    reference: BOOK,
    panels,
    table: {
      head: ['mount', 'party level', 'level gap', 'actions', 'XP to add', 'XP by cost', 'charge', 'the book'],
      rows: rides.map((ride) => [
        ride.name,
        String(ride.level),
        signed(String(gapOf(ride))),
        ride.actions,
        writeEstimate(ride.worth, 'plain'),
        writeEstimate(ride.byCost, 'plain'),
        fixed(ride.book),
        verdictOn(ride),
      ]),
    },
  };
}
