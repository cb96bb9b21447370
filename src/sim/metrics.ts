import type { Arm } from './job.js';

export interface Metric {
  readonly name: string;
  readonly isRate: boolean;
  /** Trials observe whole numbers: this many to one unit of the metric. */
  readonly scale: number;
  /** Left out of a result unless the injury rules are on. */
  readonly injuryOnly: boolean;
}

export const COST_SCALE = 1_000_000;
export const MINUTES_PER_HOUR = 60;
export const MINUTES_PER_DAY = 1440;

const rate = (name: string, injuryOnly = false): Metric => ({ name, isRate: true, scale: 1, injuryOnly });
const mean = (name: string, scale = 1, injuryOnly = false): Metric => ({ name, isRate: false, scale, injuryOnly });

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
    mean('cost', COST_SCALE),
    mean('deaths'),
    rate('stalemate'),
    rate('round_cap'),
    rate('unresolved'),
    rate('any_critical', true),
    mean('con_lost', 1, true),
    mean('hours_to_good', MINUTES_PER_HOUR, true),
  ],
  fall: [mean('damage'), rate('bloodied'), rate('down'), rate('killed'), rate('dead'), rate('unresolved')],
  recovery: [
    rate('dead'),
    mean('days_to_full', MINUTES_PER_DAY),
    rate('unresolved'),
    rate('critical', true),
    rate('dead_if_critical', true),
    mean('con_lost', 1, true),
    mean('con_lost_if_alive', 1, true),
    mean('hours_to_good', MINUTES_PER_HOUR, true),
  ],
};
