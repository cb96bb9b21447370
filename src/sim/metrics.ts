import type { Program } from '../model/program.js';
import type { Arm } from './job.js';

export interface Metric {
  readonly name: string;
  readonly isRate: boolean;
  /** A mean that lies between 0 and 1, and reads as a percentage. */
  readonly isShare: boolean;
  /** The step of a day or the tenth of a chase that it belongs to, from 1; 0 for a metric of the whole trial. */
  readonly step: number;
  /** Trials observe whole numbers: this many to one unit of the metric. */
  readonly scale: number;
  /** Left out of a result unless the Program has this. */
  readonly needs: 'injury' | 'disease' | null;
}

export function isShown({ needs }: Metric, program: Program): boolean {
  return needs === null || (needs === 'injury' ? program.rules.injury.entry.enabled : program.diseases.length > 0);
}

/** Whether a result has this metric for one arm, or for the difference of two. */
export function isShownIn(metric: Metric, arms: readonly Arm[]): boolean {
  return arms.every(({ program }) => isShown(metric, program));
}

export const COST_SCALE = 1_000_000;
export const MINUTES_PER_HOUR = 60;
export const MINUTES_PER_DAY = 1440;

const rate = (name: string, needs: Metric['needs'] = null): Metric => ({ ...mean(name, 1, needs), isRate: true });
const mean = (name: string, scale = 1, needs: Metric['needs'] = null): Metric => ({
  name,
  isRate: false,
  isShare: false,
  step: 0,
  scale,
  needs,
});

const share = (name: string, needs: Metric['needs'] = null): Metric => ({
  ...mean(name, COST_SCALE, needs),
  isShare: true,
});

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
};
