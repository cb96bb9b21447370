import { type Key, KeyedRoller, type Roller } from '../engine/dice/keyed.js';
import { setUp } from '../engine/rules/turn/set-up.js';
import { Fight } from '../engine/state/fight.js';
import type { Log } from '../engine/state/log.js';
import { diceNamesByStep } from './day/dice.js';
import { DayTrial } from './day/trial.js';
import { DiseaseTrial } from './disease.js';
import { EncounterTrial } from './encounter/encounter.js';
import { FallTrial } from './fall.js';
import type { Arm, Job, Trial } from './job.js';
import { isFight } from './job.js';
import { METRICS } from './metrics.js';
import { RecoveryTrial } from './recovery.js';
import { addDeaths, addJoint, addOwn, countsDeaths, Layout } from './tally.js';
import { TravelTrial } from './travel/trial.js';

/** No observation exceeds a million, so sums of squares over this many trials are exact in a double. */
export const MAX_CHUNK = 8192;

let lastRoller: { readonly cast: string; readonly roller: Roller } | undefined;

/** A roller starts afresh with each trial, so variants and cells with the same seed and names share one. */
export function rollerFor(arm: Arm, seed: Key): Roller {
  const names =
    arm.kind === 'day'
      ? diceNamesByStep(arm.program, arm.itinerary).flat()
      : arm.program.sheets.map((sheet) => sheet.diceName);
  const cast = JSON.stringify([seed, names]);
  if (lastRoller?.cast !== cast) lastRoller = { cast, roller: new KeyedRoller(seed, names) };
  return lastRoller.roller;
}

export function prepareTrial(arm: Arm, roller: Roller, log: Log | null): Trial {
  if (arm.kind === 'day') return new DayTrial(arm.program, arm.itinerary, roller, log);
  const fight = new Fight(arm.program, roller, log);
  setUp(fight);
  if (arm.kind === 'encounter') return new EncounterTrial(fight);
  if (arm.kind === 'travel') return new TravelTrial(fight, arm.journey);
  if (arm.kind === 'disease') return new DiseaseTrial(fight, arm.exposure, arm.attendant);
  if (arm.kind === 'fall') return new FallTrial(fight, arm.feet);
  const recovery = new RecoveryTrial(fight, arm.overflow ?? 0, arm.tending);
  return isFight(arm) ? new EncounterTrial(fight, recovery) : recovery;
}

/** Plays the trials of one job. */
export class Player {
  /** Those of the last trials that were tallied. They are whole numbers. */
  readonly sums: Float64Array;
  private readonly job: Job;
  private readonly layout: Layout;
  /** The arms are in one of these two, since WebAssembly takes any Trial for an encounter. */
  private readonly trials: readonly Trial[];
  private readonly days: readonly DayTrial[];
  private readonly countsDeaths: boolean;
  private readonly observed: readonly Int32Array[];

  constructor(job: Job) {
    this.job = job;
    this.layout = new Layout(job);
    this.sums = new Float64Array(this.layout.length);
    const trials = job.arms.map((arm) => prepareTrial(arm, rollerFor(arm, job.seed), null));
    this.days = trials.filter((trial) => trial instanceof DayTrial);
    this.trials = this.days.length === 0 ? trials : [];
    this.countsDeaths = countsDeaths(job.arms[0]);
    this.observed = job.arms.map(() => new Int32Array(this.layout.metrics));
  }

  /** Returns the sums for trials `first` to `first + count - 1`. */
  play(first: number, count: number): Float64Array {
    this.tally(first, count);
    return this.sums.slice();
  }

  tally(first: number, count: number): void {
    const { layout, trials, days, observed, sums } = this;
    const { pairs } = this.job;
    sums.fill(0);
    for (let trial = first; trial < first + count; trial++) {
      for (let arm = 0; arm < trials.length; arm++) {
        trials[arm].play(trial, observed[arm]);
        this.add(arm, trials[arm].fight);
      }
      for (let arm = 0; arm < days.length; arm++) {
        days[arm].play(trial, observed[arm]);
        this.add(arm, days[arm].fight);
      }
      for (let pair = 0; pair < pairs.length; pair++) {
        addJoint(sums, layout.joint(pair, 0), observed[pairs[pair][0]], observed[pairs[pair][1]]);
      }
    }
  }

  private add(arm: number, fight: Fight): void {
    addOwn(this.sums, this.layout.own(arm, 0), this.observed[arm]);
    if (this.countsDeaths) addDeaths(this.sums, this.layout.deaths(arm, 0, 0), fight);
  }
}

/** Plays one trial at a time, on the dice that it has in a run. The metrics that it returns last until the next. */
export function trialPlayer(arm: Arm, seed: Key, log: Log | null): (trial: number) => Int32Array {
  const prepared = prepareTrial(arm, rollerFor(arm, seed), log);
  const observed = new Int32Array(METRICS[arm.kind].length);
  return (trial) => {
    prepared.play(trial, observed);
    return observed;
  };
}
