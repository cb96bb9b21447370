import { Limit } from '../engine/program/condition.js';
import { Linger } from '../engine/program/power.js';
import { type Program, partyOf } from '../engine/program/program.js';
import { MOST_STEPS } from './day/itinerary.js';
import { dailyWeights } from './encounter/powers-spent.js';
import type { Arm, Need } from './job.js';
import { isFight, programsOf } from './job.js';
import { CHECKPOINTS } from './travel/journey.js';

export interface Metric {
  readonly name: string;
  /** For a reader who never types its name. */
  readonly words: string;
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

function mayHarmForGood({ conditions, effects }: Program): boolean {
  const isLasting = conditions.some(({ limits }) => (limits & Limit.Lasting) !== 0);
  return isLasting || effects.some(({ lingers }) => lingers === Linger.ForGood);
}

function has(arm: Arm, need: Need): boolean {
  if (need === 'lasting') return programsOf(arm).some(mayHarmForGood);
  if (arm.kind === 'day' || arm.kind === 'travel') return arm.has.includes(need);
  if (need === 'fight') return isFight(arm);
  if (need === 'dailies')
    return partyOf(arm.program).some((sheet) =>
      dailyWeights(sheet).some((weight, pool) => weight * sheet.pools[pool] > 0),
    );
  return need === 'injury' ? arm.program.rules.injury.entry.enabled : arm.program.diseases.length > 0;
}

export const COST_SCALE = 1_000_000;
export const MINUTES_PER_HOUR = 60;
export const MINUTES_PER_DAY = 1440;

/** Hundredths of a mile. */
export const MILE_SCALE = 100;

type Entry = Omit<Metric, 'name'>;

const mean = (words: string, scale = 1, ...needs: Need[]): Entry => ({
  words,
  isRate: false,
  isShare: false,
  step: 0,
  scale,
  needs,
});
const rate = (words: string, ...needs: Need[]): Entry => ({ ...mean(words, 1, ...needs), isRate: true });
const share = (words: string, ...needs: Need[]): Entry => ({ ...mean(words, COST_SCALE, ...needs), isShare: true });

const unresolved = rate('the chance that someone neither dies nor recovers');
const con_lost = mean('Constitution lost', 1, 'injury');
const hours_to_good = mean('the hours to Good condition', MINUTES_PER_HOUR, 'injury');

const ENCOUNTER = {
  win: rate('the chance to win'),
  loss: rate('the chance to lose'),
  draw: rate('the chance of a draw'),
  rounds: mean('the number of rounds'),
  any_down: rate('the chance that someone goes down'),
  any_death: rate('the chance that someone dies'),
  all_dead: rate('the chance that everyone dies'),
  cost: share('the share of resources spent'),
  deaths: mean('the number of deaths'),
  stalemate: rate('the chance of a stalemate'),
  round_cap: rate('the chance to run out of rounds'),
  unresolved,
  any_critical: rate('the chance that someone is in Critical condition', 'injury'),
  con_lost,
  hours_to_good,
  any_infected: rate('the chance that someone is infected', 'disease'),
  any_final: rate("the chance that someone reaches a disease's final state", 'disease'),
  any_lost: rate('the chance that a hero is dead or lost for good', 'lasting'),
  risk: rate('the risk of a defeat or a lost hero'),
  powers_spent: share('the share of daily powers and spell levels spent', 'dailies'),
};

const DISEASE = {
  infected: rate('the chance of infection'),
  final: rate("the chance of the disease's final state"),
  cured: rate('the chance of a cure'),
  days: mean('the days of illness'),
  unresolved,
};

const FALL = {
  damage: mean('damage'),
  bloodied: rate('the chance to be bloodied'),
  down: rate('the chance to go down'),
  killed: rate('the chance to be killed outright'),
  dead: rate('the chance to die'),
  unresolved,
};

const RECOVERY = {
  dead: FALL.dead,
  days_to_full: mean('the days to full health', MINUTES_PER_DAY),
  unresolved,
  critical: rate('the chance of Critical condition', 'injury'),
  dead_if_critical: rate('the chance to die once Critical', 'injury'),
  con_lost,
  con_lost_if_alive: mean('Constitution lost by survivors', 1, 'injury'),
  hours_to_good,
  overflow: mean('the excess damage', 1, 'fight'),
};

/** Each distance is in feet, and next in miles. A chase's checkpoints follow these. */
const TRAVEL = {
  caught: rate('the chance to be caught', 'chase'),
  rounds_to_catch: mean('the rounds to be caught', 1, 'chase'),
  feet: mean('the feet covered', 1, 'feet'),
  miles: mean('the miles covered', MILE_SCALE, 'miles'),
  pursuer_feet: mean("the pursuer's feet", 1, 'feet', 'chase'),
  pursuer_miles: mean("the pursuer's miles", MILE_SCALE, 'miles', 'chase'),
  lead_feet: mean('the lead in feet', 1, 'feet', 'chase'),
  lead_miles: mean('the lead in miles', MILE_SCALE, 'miles', 'chase'),
  fatigued: rate('the chance to be fatigued', 'tiring'),
  slowed: rate('the chance to be slowed', 'tiring'),
  collapsed: rate('the chance to collapse', 'tiring'),
  damage: mean('damage', 1, 'tiring'),
};

/** What a party can have left. */
const LEFT = {
  hp_left: share('the share of hit points left'),
  reserve_left: share('the share of reserve left', 'reserve'),
  surges_left: share('the share of surges left', 'surges'),
  dailies_left: share('the share of daily powers left', 'dailies'),
};

const { rounds, any_down, any_death, all_dead, deaths, cost, stalemate, round_cap } = ENCOUNTER;

/** Those of each step follow these. */
const DAY = {
  finished: rate('the chance to finish the day'),
  turned_back: rate('the chance to turn back', 'caution'),
  steps_passed: mean('the number of steps passed'),
  fights_won: mean('the number of fights won'),
  ...{ rounds, any_down, any_death, all_dead, deaths, cost, ...LEFT, stalemate, round_cap, unresolved },
  any_critical: ENCOUNTER.any_critical,
  con_lost,
  any_infected: ENCOUNTER.any_infected,
  any_final: ENCOUNTER.any_final,
  any_weapon_broken: rate('the chance that a weapon breaks', 'weapons'),
  any_lost: ENCOUNTER.any_lost,
};

const STEP = { passed: rate('the chance to pass'), any_down, deaths, ...LEFT };

/** Where a trial writes each metric, and how many there are. */
function positionsIn<Name extends string>(table: Record<Name, Entry>): Readonly<Record<Name | 'Count', number>> {
  const names = [...Object.keys(table), 'Count'];
  return Object.fromEntries(names.map((name, index) => [name, index])) as Record<Name | 'Count', number>;
}

export const EncounterMetric = positionsIn(ENCOUNTER);
export const DiseaseMetric = positionsIn(DISEASE);
export const FallMetric = positionsIn(FALL);
export const RecoveryMetric = positionsIn(RECOVERY);
export const TravelMetric = positionsIn(TRAVEL);
export const DayMetric = positionsIn(DAY);
export const StepMetric = positionsIn(STEP);
export const Left = positionsIn(LEFT);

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

function listOf(table: Readonly<Record<string, Entry>>): Metric[] {
  return Object.entries(table).map(([name, entry]) => ({ name, ...entry }));
}

function checkpoint(step: number): Metric {
  const words = `the chance to be caught in ${(100 * step) / CHECKPOINTS}% of the time`;
  return { ...rate(words, 'chase'), name: checkpointName(step), step };
}

function ofStep(step: number): Metric[] {
  return listOf(STEP).map((one) => ({
    ...one,
    name: stepMetricName(step, one.name),
    words: `${one.words} in step ${step}`,
    step,
  }));
}

export const METRICS: Readonly<Record<Arm['kind'], readonly Metric[]>> = {
  encounter: listOf(ENCOUNTER),
  disease: listOf(DISEASE),
  fall: listOf(FALL),
  recovery: listOf(RECOVERY),
  travel: [...listOf(TRAVEL), ...Array.from({ length: CHECKPOINTS }, (_, index) => checkpoint(index + 1))],
  day: [...listOf(DAY), ...Array.from({ length: MOST_STEPS }, (_, index) => ofStep(index + 1)).flat()],
};

/** A mount study works these out from many encounters. */
export const MOUNT_METRICS: readonly Metric[] = listOf({
  xp_worth: mean('the XP that each mount is worth'),
  xp_worth_by_cost: mean('the XP that each mount is worth by cost'),
  xp_book: mean("the book's charge for each mount"),
  cost_on_foot: share('the share of resources spent on foot'),
});

/** A name means the same in every kind of trial that has it. */
export const METRICS_BY_NAME: ReadonlyMap<string, Metric> = new Map(
  [...Object.values(METRICS).flat(), ...MOUNT_METRICS].map((metric) => [metric.name, metric]),
);

export function isRate(metric: string): boolean {
  return METRICS_BY_NAME.get(metric)?.isRate === true;
}
