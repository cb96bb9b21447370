import { FEET_PER_SQUARE } from '../../../engine/grid/geometry/place.js';
import { Cue, type Sheet } from '../../../engine/program/program.js';
import {
  FEET_PER_MILE,
  feetPerSaat,
  type PaceRule,
  roundsPerSaat,
  runSpeeds,
} from '../../../engine/rules/movement/travel.js';
import { type Arm, MOST_OBSERVED, type Need } from '../../../trials/job.js';
import { type Gait, type Journey, Pace } from '../../../trials/travel/journey.js';
import { type Data, isMap } from '../../data.js';
import { noteUnused, ONLY_STOCK, takesLevel } from '../../lint/keys.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault, type KeyPath } from '../../problem.js';
import { type Duration, roundsOf } from '../../schema/day-duration.js';
import { parseWith } from '../../schema/parse.js';
import { type GaitSpec, PACES, TRAVEL_LIMITS, type TravelSpec, travelSchema } from '../../schema/travel.js';
import { Context } from '../context.js';
import { resized } from '../creature/sizes.js';
import { resolveCreature } from '../creature/stock.js';
import { assemble } from '../program.js';
import { compileTraveller } from './traveller.js';

interface Walker {
  readonly sheet: Sheet;
  readonly gait: Gait;
}

export function compileTravel(body: Data, rules: LayeredRules, notes: Set<string>): Arm {
  const spec = parseWith(travelSchema, body, []);
  const rule = rules.settings.travel.pace;
  if (!rule.enabled) fault(['rules'], 'must switch on the rule travel.pace for "kind: travel"; the dunya pack does');
  const context = new Context(rules, notes);
  const walkers = [
    compileWalker(context, spec, spec, []),
    ...(spec.pursuer ? [compileWalker(context, spec, spec.pursuer, ['pursuer'])] : []),
  ];
  if (spec.level !== undefined && ![spec, spec.pursuer].some((one) => one && takesLevel(one.creature)))
    noteUnused(notes, ['level'], ONLY_STOCK);
  const rounds = Math.max(...walkers.map(({ gait }) => gait.rounds));
  const journey: Journey = {
    gaits: walkers.map(({ gait }) => gait),
    days: daysOf(spec.time),
    rounds,
    isOverland: rounds >= roundsPerSaat(rule),
    headStartFeet: headStartOf(context, spec),
  };
  if (journey.days * rounds > MOST_OBSERVED)
    fault(['time'], `is over the limit of ${MOST_OBSERVED} rounds on the road`);
  const farthest = journey.headStartFeet + Math.max(...walkers.map((walker) => farthestFeet(rule, journey, walker)));
  if (farthest > TRAVEL_LIMITS.miles * FEET_PER_MILE)
    fault(['time'], `could cover more than the limit of ${TRAVEL_LIMITS.miles} miles`);
  for (const { sheet } of walkers) noteRounding(notes, rule, journey, sheet);

  const sheets = walkers.map(({ sheet }, side) => ({ ...sheet, side }));
  const sides = sheets.map(({ name }) => ({ name, surprised: false, givesUp: Cue.Never, surrenders: false }));
  const program = assemble(context, sheets, { sides, terrain: null, indoors: false, distance: 0, bedRest: false });
  const needs: [Need, boolean][] = [
    ['feet', farthest <= MOST_OBSERVED],
    ['miles', journey.isOverland || farthest > MOST_OBSERVED],
    ['tiring', journey.isOverland],
    ['chase', walkers.length > 1],
  ];
  return { kind: 'travel', program, journey, has: needs.flatMap(([need, isMet]) => (isMet ? [need] : [])) };
}

/** A rider goes as its mount does. */
function compileWalker(context: Context, whole: TravelSpec, spec: GaitSpec, at: KeyPath): Walker {
  const rule = context.rules.travel.pace;
  const creatureAt = [...at, 'creature'];
  for (const key of ['count', 'at', 'poison', 'swallowed', 'disease'])
    if (spec.creature[key] != null) fault([...creatureAt, key], 'is for encounters only');
  const rider = resolveCreature(context.layered, spec.creature, { level: whole.level, offset: 0 }, creatureAt);
  const blockAt = rider.mount ? [...creatureAt, 'mount'] : creatureAt;
  const written = isMap(spec.creature.mount) ? spec.creature.mount : spec.creature;
  const block = resized(context.layered, rider.mount ?? rider, written, blockAt);
  const role = at.length === 0 ? 'traveller' : 'pursuer';
  const name = rider.mount ? `the ${role}'s mount` : `the ${role}`;
  const pace: Pace = PACES.indexOf(spec.pace ?? whole.pace ?? (whole.pursuer ? 'run' : 'walk'));
  const rounds = roundsInADay(context, whole.time, spec.march, [...at, 'march']);
  if (block.con === undefined && (pace !== Pace.Walk || rounds > rule.saat_per_day * roundsPerSaat(rule)))
    fault([...blockAt, 'con'], 'is missing, and this journey is tiring; write "none" for a creature that never tires');
  if (block.speed === undefined) context.notes.add(`${blockAt.join('.')} lists no speed, so it goes 30 ft in a round.`);
  for (const key of ['encumbered', 'push_on'] as const)
    if (spec[key] && pace !== Pace.Run) noteUnused(context.notes, [...at, key], 'the pace is not "run"');
  const reason = 'the creature only travels on foot';
  const sheet = compileTraveller(context, { name, written, block, at: blockAt, reason, mayTakeBigBlows: false });
  const { feats } = block;
  return {
    sheet: { ...sheet, diceName: role },
    gait: {
      pace,
      runSpeeds: runSpeeds(rule, spec.encumbered, feats.includes('run')),
      hasEndurance: feats.includes('endurance'),
      // Nobody holds back in a chase.
      pushes: spec.push_on ?? whole.pursuer !== undefined,
      isRidden: rider.mount !== undefined,
      rounds,
    },
  };
}

function daysOf({ amount, unit }: Duration): number {
  if (unit !== 'day') return 1;
  if (!Number.isInteger(amount) || amount < 1 || amount > TRAVEL_LIMITS.days)
    fault(['time'], `must be a whole number of days from 1 to ${TRAVEL_LIMITS.days}; give part of a day in saat`);
  return amount;
}

function roundsInADay({ rules, notes }: Context, time: Duration, march: Duration | undefined, at: KeyPath): number {
  const rule = rules.travel.pace;
  const isInDays = time.unit === 'day';
  if (march && !isInDays) noteUnused(notes, at, 'the time is not in days');
  const stretch = isInDays ? march : time;
  if (stretch === undefined) return rule.saat_per_day * roundsPerSaat(rule);
  const rounds = roundsOf(stretch, rule);
  if (stretch.unit === 'day' || rounds < 1 || rounds > TRAVEL_LIMITS.saatInADay * roundsPerSaat(rule))
    fault(
      isInDays ? at : ['time'],
      `must be within the limit of 1 round to ${TRAVEL_LIMITS.saatInADay} saat without sleep`,
    );
  return rounds;
}

function headStartOf(context: Context, { pursuer, head_start: written }: TravelSpec): number {
  const at = ['head_start'];
  if (!pursuer && written) noteUnused(context.notes, at, 'there is no "pursuer"');
  if (!pursuer) return 0;
  if (!written) fault(at, 'is missing, and a pursuer needs one to close');
  const most = (TRAVEL_LIMITS.miles * FEET_PER_MILE) / FEET_PER_SQUARE;
  return context.squares(written, at, 1, most) * FEET_PER_SQUARE;
}

/** More than it could cover: as if it never slowed. */
function farthestFeet(rule: PaceRule, { days, isOverland }: Journey, { sheet, gait }: Walker): number {
  const speeds = [1, rule.hustle_speeds, Math.max(rule.hustle_speeds, gait.runSpeeds)][gait.pace];
  const saat = (days * gait.rounds) / roundsPerSaat(rule);
  return speeds * saat * feetPerSaat(rule, sheet.speed * FEET_PER_SQUARE, isOverland);
}

function noteRounding(notes: Set<string>, rule: PaceRule, { isOverland }: Journey, { speed }: Sheet): void {
  const feet = speed * FEET_PER_SQUARE;
  const [miles, unrounded] = [isOverland, false].map((one) => feetPerSaat(rule, feet, one) / FEET_PER_MILE);
  if (miles === unrounded) return;
  notes.add(
    `Overland, a speed of ${feet} ft walks ${miles} miles in a saat, as the table rounds it; round by round it comes to ${unrounded.toFixed(2)}. Set travel.pace.whole_miles to false for that.`,
  );
}
