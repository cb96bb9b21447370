import { type Data, own, without } from '../../scenario/data.js';
import { refuse } from '../../scenario/problem.js';
import { isSame, titleOf } from '../file/read.js';
import { baseOf, layersOf } from './layers.js';
import { captiveOf } from './objective.js';
import { hasParty, namesIn, partyOf } from './party.js';
import { CASE_KEYS, hasCases, mapAt } from './paths.js';
import { sidesOf } from './troops.js';

export const DAY_RUNS = 1000;
export const RESTS = ['none', 'short', 'extended'] as const;

/** An encounter of a day, and the rest that comes before it. */
export interface Leg {
  readonly scenario: Data;
  readonly rest: string;
}

export interface Chained {
  readonly day: Data;
  /** The name of each leg's fight, and the number of its step, from 1. */
  readonly fights: readonly { readonly name: string; readonly step: number }[];
  /** What an encounter says that a day cannot play. */
  readonly notes: readonly string[];
}

/** Keys that a day gives once, or has no use for. */
const OF_THE_FILE = ['$schema', 'format', 'kind', 'name', 'rules', 'runs', 'seed', 'bed_rest', 'expect'];

const LONGEST_NAME = 40;

/** One `kind: day`, with the party and the rules of the first encounter. */
export function chain(name: string, legs: readonly Leg[]): Chained {
  const first = legs[0].scenario;
  const [party, [partyName]] = [partyOf(first), sidesOf(first)];
  const steps: Record<string, Data> = {};
  const notes: string[] = [];
  const fights = legs.map(({ scenario, rest }, index) => {
    const title = titleOf(scenario);
    const [ours] = sidesOf(scenario);
    if (ours === undefined) refuse({ file: title }, 'has no sides to play; open it and mend it');
    if (baseOf(scenario) !== baseOf(first))
      refuse({ file: title }, `is in ${baseOf(scenario)?.name}, and the day begins in ${baseOf(first)?.name}`);
    if (!hasParty(scenario, party)) notes.push(`${title} has another party. The day plays that of ${titleOf(first)}.`);
    if (!isSame(layersOf(scenario), layersOf(first)))
      notes.push(`${title} has other house rules. The day plays those of ${titleOf(first)}.`);
    if (hasCases(scenario)) notes.push(`${title} has several cases. The day plays it as written.`);
    const side = mapAt(scenario, ['sides', ours]);
    const placed = namesIn(party).flatMap((member): [string, Data][] => {
      const at = own(mapAt(side, ['creatures', member]), 'at');
      return at === undefined ? [] : [[member, { at }]];
    });
    const captive = captiveOf(scenario);
    if (captive !== undefined) placed.push([captive, mapAt(side, ['creatures', captive])]);
    for (const member of namesIn(party))
      if (own(mapAt(side, ['creatures', member]), 'arrives') !== undefined)
        notes.push(`${title} has ${member} arrive late. In a day, the whole party is there from the start.`);
    const here = {
      ...without(side, 'creatures', 'level', 'level_offset'),
      ...(placed.length > 0 && { creatures: Object.fromEntries(placed) }),
    };
    const others = without(mapAt(scenario, ['sides']), ours);
    if (own(others, partyName)) refuse({ file: title }, `has foes called "${partyName}", as the day's party is`);
    if (index > 0 && rest !== 'none') steps[`rest ${index}`] = { rest };
    steps[
      `${index + 1} ${title.replace(/[^\p{L}\p{N}]+/gu, ' ').slice(0, LONGEST_NAME)}`
        .trim()
        .replace(/^\d+$/, 'fight $&')
    ] = {
      ...without(scenario, ...OF_THE_FILE, ...CASE_KEYS),
      sides: { ...(Object.keys(here).length > 0 && { [partyName]: here }), ...others },
    };
    return { name: title, step: Object.keys(steps).length };
  });
  const day = {
    format: 1,
    kind: 'day',
    name,
    rules: first.rules,
    runs: DAY_RUNS,
    ...Object.fromEntries(Object.entries(first).filter(([key]) => key === 'seed' || key === 'bed_rest')),
    sides: { [partyName]: party.side },
    steps,
  };
  return { day, fights, notes };
}
