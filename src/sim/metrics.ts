import { MOST_STEPS } from './day/itinerary.js';
import type { Arm, Need } from './job.js';
import { CHECKPOINTS } from './travel/journey.js';

export interface Metric {
  readonly name: string;
  readonly isRate: boolean;
  /** A mean that lies between 0 and 1, and reads as a percentage. */
  readonly isShare: boolean;
  /** The step of a day or the tenth of a chase that it belongs to, from 1; 0 for a metric of the whole trial. */
  readonly step: number;
  /** Trials observe whole numbers: this many to one unit of the metric. */
  readonly scale: number;
  /** Left out of a result unless the arm has all of these. */
  readonly needs: readonly Need[];
}

/** Whether a result has this metric for one arm, or for the difference of two. Only steps of one name are compared. */
export function isShownIn({ needs, step }: Metric, arms: readonly Arm[]): boolean {
  if (!arms.every((arm) => needs.every((need) => has(arm, need)))) return false;
  const names = arms.map((arm) => (arm.kind === 'day' && step > 0 ? arm.itinerary.steps[step - 1]?.name : ''));
  return names.every((name) => name !== undefined && name === names[0]);
}

function has(arm: Arm, need: Need): boolean {
  if (arm.kind === 'day' || arm.kind === 'travel') return arm.has.includes(need);
  return need === 'injury' ? arm.program.rules.injury.entry.enabled : arm.program.diseases.length > 0;
}

export const COST_SCALE = 1_000_000;
export const MINUTES_PER_HOUR = 60;
export const MINUTES_PER_DAY = 1440;

/** Hundredths of a mile. */
export const MILE_SCALE = 100;

const mean = (name: string, scale = 1, ...needs: Need[]): Metric => ({
  name,
  isRate: false,
  isShare: false,
  step: 0,
  scale,
  needs,
});
const rate = (name: string, ...needs: Need[]): Metric => ({ ...mean(name, 1, ...needs), isRate: true });
const share = (name: string, ...needs: Need[]): Metric => ({ ...mean(name, COST_SCALE, ...needs), isShare: true });

export enum EncounterMetric {
  Win,
  Loss,
  Draw,
  Rounds,
  AnyDown,
  AnyDeath,
  AllDead,
  Cost,
  Deaths,
  Stalemate,
  RoundCap,
  Unresolved,
  AnyCritical,
  ConLost,
  HoursToGood,
  AnyInfected,
  AnyFinal,
}

export enum DiseaseMetric {
  Infected,
  Final,
  Cured,
  Days,
  Unresolved,
}

export enum FallMetric {
  Damage,
  Bloodied,
  Down,
  Killed,
  Dead,
  Unresolved,
}

export enum RecoveryMetric {
  Dead,
  DaysToFull,
  Unresolved,
  Critical,
  DeadIfCritical,
  ConLost,
  ConLostIfAlive,
  HoursToGood,
}

/** Each distance is in feet, and next in miles. A chase's checkpoints follow these. */
export enum TravelMetric {
  Caught,
  RoundsToCatch,
  Feet,
  Miles,
  PursuerFeet,
  PursuerMiles,
  LeadFeet,
  LeadMiles,
  Fatigued,
  Slowed,
  Collapsed,
  Damage,
  Count,
}

/** What a party can have left. */
export enum Left {
  Hp,
  Reserve,
  Surges,
  Dailies,
  Count,
}

/** Those of each step follow these. */
export enum DayMetric {
  Finished,
  TurnedBack,
  StepsPassed,
  FightsWon,
  Rounds,
  AnyDown,
  AnyDeath,
  AllDead,
  Deaths,
  Cost,
  /** The first of four. */
  Left,
  Stalemate = 14,
  RoundCap,
  Unresolved,
  AnyCritical,
  ConLost,
  AnyInfected,
  AnyFinal,
  AnyBroken,
  Count,
}

export enum StepMetric {
  Passed,
  AnyDown,
  Deaths,
  /** The first of four. */
  Left,
  Count = 7,
}

/** Where the metrics of a step begin. Steps count from 0 here, and from 1 in names. */
export function stepStart(index: number): number {
  return DayMetric.Count + index * StepMetric.Count;
}

export function stepMetricName(step: number, metric: string): string {
  return `step_${step}_${metric}`;
}

export function checkpointName(tenth: number): string {
  return `caught_by_${(100 * tenth) / CHECKPOINTS}_percent`;
}

const LEFT = [
  share('hp_left'),
  share('reserve_left', 'reserve'),
  share('surges_left', 'surges'),
  share('dailies_left', 'dailies'),
];

const STEPS = Array.from({ length: MOST_STEPS }, (_, index) =>
  [rate('passed'), rate('any_down'), mean('deaths'), ...LEFT].map(
    (metric): Metric => ({ ...metric, name: stepMetricName(index + 1, metric.name), step: index + 1 }),
  ),
).flat();

const distance = (prefix: string, ...needs: Need[]): Metric[] => [
  mean(`${prefix}feet`, 1, 'feet', ...needs),
  mean(`${prefix}miles`, MILE_SCALE, 'miles', ...needs),
];

/** In the order of the enums above. */
export const METRICS: Readonly<Record<Arm['kind'], readonly Metric[]>> = {
  encounter: [
    rate('win'),
    rate('loss'),
    rate('draw'),
    mean('rounds'),
    rate('any_down'),
    rate('any_death'),
    rate('all_dead'),
    share('cost'),
    mean('deaths'),
    rate('stalemate'),
    rate('round_cap'),
    rate('unresolved'),
    rate('any_critical', 'injury'),
    mean('con_lost', 1, 'injury'),
    mean('hours_to_good', MINUTES_PER_HOUR, 'injury'),
    rate('any_infected', 'disease'),
    rate('any_final', 'disease'),
  ],
  disease: [rate('infected'), rate('final'), rate('cured'), mean('days'), rate('unresolved')],
  fall: [mean('damage'), rate('bloodied'), rate('down'), rate('killed'), rate('dead'), rate('unresolved')],
  recovery: [
    rate('dead'),
    mean('days_to_full', MINUTES_PER_DAY),
    rate('unresolved'),
    rate('critical', 'injury'),
    rate('dead_if_critical', 'injury'),
    mean('con_lost', 1, 'injury'),
    mean('con_lost_if_alive', 1, 'injury'),
    mean('hours_to_good', MINUTES_PER_HOUR, 'injury'),
  ],
  travel: [
    rate('caught', 'chase'),
    mean('rounds_to_catch', 1, 'chase'),
    ...distance(''),
    ...distance('pursuer_', 'chase'),
    ...distance('lead_', 'chase'),
    rate('fatigued', 'tiring'),
    rate('slowed', 'tiring'),
    rate('collapsed', 'tiring'),
    mean('damage', 1, 'tiring'),
    ...Array.from({ length: CHECKPOINTS }, (_, index) => ({
      ...rate(checkpointName(index + 1), 'chase'),
      step: index + 1,
    })),
  ],
  day: [
    rate('finished'),
    rate('turned_back', 'caution'),
    mean('steps_passed'),
    mean('fights_won'),
    mean('rounds'),
    rate('any_down'),
    rate('any_death'),
    rate('all_dead'),
    mean('deaths'),
    share('cost'),
    ...LEFT,
    rate('stalemate'),
    rate('round_cap'),
    rate('unresolved'),
    rate('any_critical', 'injury'),
    mean('con_lost', 1, 'injury'),
    rate('any_infected', 'disease'),
    rate('any_final', 'disease'),
    rate('any_weapon_broken', 'weapons'),
    ...STEPS,
  ],
};
