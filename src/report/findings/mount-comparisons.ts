import type { Estimate } from '../../study/result.js';
import { distinct, groupsOf } from '../collections.js';
import { exact, fixed, signed, writeEstimate } from '../numbers.js';
import type { Section, Table } from '../section.js';
import { capitalised, counted, listed, span } from '../words.js';
import { minus } from './arithmetic.js';
import { rulesLabel } from './cases.js';
import { type MountOutcome, type Ride, rideOf, VERDICTS, verdictOn } from './mount-cells.js';
import { amount, hundredths, sidesTally, tally } from './phrases.js';

interface NamedRide extends Ride {
  readonly name: string;
  /** The same for two cells whose worths can be set side by side. */
  readonly spot: string;
  /** As `spot`, with the mount's name. */
  readonly twin: string;
  readonly part: string | undefined;
}

function ridesOf(outcomes: readonly MountOutcome[]): NamedRide[] {
  return outcomes.flatMap((outcome) => {
    const ride = rideOf(outcome);
    if (ride === null) return [];
    const { mount, rules, partySize, enemyXp } = outcome.facts;
    const name = mount?.name.replaceAll('_', ' ') ?? 'mount';
    const spot = JSON.stringify([
      ride.level,
      ride.gap,
      ride.actions,
      ride.ground,
      rulesLabel(rules),
      partySize,
      enemyXp,
    ]);
    return [{ ...ride, name, spot, twin: `${name} ${spot}`, part: outcome.cell.part }];
  });
}

function worthText(rides: readonly Ride[]): string {
  return rides.length === 1
    ? amount(rides[0].worth)
    : span(
        rides.map(({ worth }) => worth.value),
        hundredths,
      );
}

/** Each ride with its match among the others, from its own part if there is one. */
function matched(rides: readonly NamedRide[], others: readonly NamedRide[], by: 'spot' | 'twin'): [Ride, Ride][] {
  return rides.flatMap((ride): [Ride, Ride][] => {
    const alike = others.filter((other) => other[by] === ride[by]);
    return alike.length === 0 ? [] : [[ride, alike.find(({ part }) => part === ride.part) ?? alike[0]]];
  });
}

function meanWorths(pairs: readonly [Ride, Ride][]): number[] {
  return [0, 1].map((half) => pairs.reduce((sum, pair) => sum + pair[half].worth.value, 0) / pairs.length);
}

function gapsTally(pairs: readonly [Ride, Ride][]): string {
  const gaps = pairs.flatMap(([one, other]): Estimate | [] => minus(one.worth, other.worth) ?? []);
  return sidesTally(gaps, 'higher', 'lower');
}

/** Mounts whose riders get off and send them in alone, set against the same mounts ridden. */
export function sentInSection(sent: readonly MountOutcome[], ridden: readonly MountOutcome[]): Section[] {
  const [rides, others] = [ridesOf(sent), ridesOf(ridden)];
  if (rides.length === 0) return [];
  const findings = groupsOf(rides, ({ name }) => name).map((same) => sentInFinding(same, others));
  return [{ title: 'What if the riders send their mounts in alone?', findings, figures: [sentInTable(rides)] }];
}

function sentInFinding(rides: readonly NamedRide[], ridden: readonly NamedRide[]): string {
  const verdicts = tally(
    VERDICTS.map((verdict) => [verdict, rides.filter((one) => verdictOn(one) === verdict).length]),
  );
  const lead =
    `Sent in alone, the ${rides[0].name} is worth ${worthText(rides)} of a standard monster's XP. ` +
    `Of ${counted(rides.length, 'case')}, the book ${verdicts}.`;
  const pairs = matched(rides, ridden, 'twin');
  if (pairs.length === 0) return lead;
  const [alone, underRider] = meanWorths(pairs);
  // A ratio to a worth that may be 0 says nothing.
  const isFirm = alone > 0 && pairs.reduce((sum, [, { worth }]) => sum + (worth.low ?? 0), 0) > 0;
  const ratio = isFirm ? `, or ${fixed(alone / underRider, 1)} times as much` : '';
  return (
    `${lead} Over ${counted(pairs.length, 'matched case')} it averages ${hundredths(alone)} against ` +
    `${hundredths(underRider)} when ridden${ratio}: ${gapsTally(pairs)}.`
  );
}

function sentInTable(rides: readonly NamedRide[]): Table {
  return {
    kind: 'table',
    title: "What one mount is worth when sent in alone, in standard monsters' XP",
    head: ['mount', 'ground', 'party level', 'level gap', 'worth', 'charge', 'the book'],
    rows: rides.map((ride) => [
      ride.name,
      ride.ground,
      String(ride.level),
      signed(String(ride.gap)),
      writeEstimate(ride.worth, 'plain'),
      exact(ride.book),
      verdictOn(ride),
    ]),
  };
}

/** Each ridden mount against the first. */
export function breedsSection(ridden: readonly MountOutcome[]): Section[] {
  const byActions = groupsOf(ridesOf(ridden), ({ actions }) => actions);
  const findings = byActions.filter((rides) => distinct(rides.map(({ name }) => name)).length > 1).map(breedsFinding);
  return findings.length === 0 ? [] : [{ title: 'Which mount is worth more?', findings, figures: [] }];
}

function breedsFinding(rides: readonly NamedRide[]): string {
  const breeds = groupsOf(rides, ({ name }) => name);
  const [first, ...others] = breeds;
  const worths = listed(breeds.map((same) => `the ${same[0].name} is worth ${worthText(same)}`));
  const contrasts = others.map((same) => {
    const pairs = matched(same, first, 'spot');
    const [name, rival] = [`the ${same[0].name}`, `the ${first[0].name}`];
    if (pairs.length === 0)
      return `${capitalised(name)} and ${rival} were never run at the same levels and on the same ground.`;
    const [own, other] = meanWorths(pairs).map(hundredths);
    return `Over ${counted(pairs.length, 'matched case')}, ${name} averages ${own} against ${other} for ${rival}: ${gapsTally(pairs)}.`;
  });
  return [`With ${rides[0].actions} actions, ${worths} of a standard monster's XP.`, ...contrasts].join(' ');
}
