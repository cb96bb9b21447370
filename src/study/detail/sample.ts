import { sum } from 'simple-statistics';
import type { Key } from '../../engine/dice/keyed.js';
import { seedKey } from '../../engine/dice/seed.js';
import { Cause, Health } from '../../engine/program/condition.js';
import type { Program } from '../../engine/program/program.js';
import { hasExpert } from '../../engine/program/program.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { heroesOf } from '../../engine/state/fight.js';
import { Log } from '../../engine/state/log.js';
import { Memo } from '../../scenario/data.js';
import type { Cell } from '../../scenario/plan.js';
import type { Arm } from '../../trials/job.js';
import { trialPlayer } from '../../trials/player.js';
import type { ResultCell } from '../result.js';
import type { Contribution } from './contributions.js';
import { Contributions } from './contributions.js';
import { type Ending, endingOf, examplesOf, quietPlayer } from './examples.js';
import { HeroCost, type HeroDetail } from './hero-cost.js';
import { type Spot, SpotCounter } from './places.js';
import { type Recording, recordTrial } from './recording.js';
import { type StyleRisk, styleRisksOf } from './style-risks.js';
import { type WhatIf, whatIfs } from './what-if.js';

/** Every bound counts trials or events, never time, so that a sample is the same on every machine. */
export const SAMPLE = {
  shareOfRuns: 0.1,
  fewest: 200,
  mostOnMap: 400,
  mostWithoutMap: 1000,
  /** A huge fight stops its sample early, once its events times its creatures come to this. */
  work: 3_000_000,
  /** One that stops short of this many fights tries no changes. */
  fewestForChanges: 20,
  /** How many times the sample's size is searched for a death that it lacks. */
  searchOnMap: 20,
  searchWithoutMap: 500,
  /** That search is on one thread, so on a map it goes beyond the search for killers only up to this share of the runs. */
  searchShareOnMap: 0.2,
  /** So many deaths say what kills. A sample with fewer is followed by a search of this many times its size. */
  enoughDeaths: 10,
  searchForKillers: 5,
  /** A fight is worth softening from this chance of a death. */
  riskToSoften: 0.02,
} as const;

export type Example = 'typical' | 'lucky' | 'disastrous';

/** What the first trials of an encounter show when they are played again and watched. It is plain data. */
export interface Detail {
  readonly program: Program;
  readonly fights: number;
  /** In how many of them someone died. */
  readonly fatal: number;
  readonly heroes: readonly HeroDetail[];
  readonly contributions: readonly Contribution[];
  /** What killed the heroes, or lost them for good, in the first `fights` of the run. */
  readonly killers: {
    readonly fights: number;
    readonly areAllDeaths: boolean;
    readonly tolls: readonly (Contribution & { readonly count: number })[];
  };
  /** How many rounds each fight took. */
  readonly rounds: readonly number[];
  /** Where the first side and its enemies went down, and where anyone was hurt by a fall. */
  readonly spots: Readonly<Record<'party' | 'enemies' | 'falls', readonly Spot[]>>;
  readonly recordings: Readonly<Record<Example, Recording>>;
  /** How many trials the disaster is the worst of. */
  readonly searched: number;
  /** The run had a death, and the search gave up before it. */
  readonly missesDeath: boolean;
  readonly whatIfs: readonly WhatIf[];
  readonly styleRisks: readonly StyleRisk[];
}

const headStarts = new WeakMap<Cell, Sampler>();

/** Begins on the sample of a cell's base, a fight at a time, while this thread only waits for its runs to be played. */
export async function sampleAhead(cell: Cell, isWaiting: () => boolean): Promise<void> {
  try {
    const sampler = new Sampler(cell, 0);
    headStarts.set(cell, sampler);
    for (let left = sampler.sizeFor(cell.runs); left > 0 && isWaiting(); left--) {
      sampler.add(1);
      await new Promise((resolve) => setTimeout(resolve));
    }
  } catch {
    // The run, or else the report, will meet the same fault and tell of it.
    headStarts.delete(cell);
  }
}

/** `result` is the same cell and variant as it was run. */
export function sampleDetail(cell: Cell, variant: number, result: ResultCell): Detail {
  const begun = variant === 0 && result.runs === cell.runs ? headStarts.get(cell) : undefined;
  const sampler = begun ?? new Sampler(cell, variant);
  sampler.add(sampler.sizeFor(result.runs) - sampler.fights);
  return sampler.detail(result);
}

/** Watches the trials of an encounter in order, from the first. */
export class Sampler {
  private readonly cell: Cell;
  private readonly variant: number;
  private readonly arm: Arm;
  private readonly seed: Key;
  private readonly log = new Log();
  private readonly play: (trial: number) => Int32Array;
  private readonly endings: Ending[] = [];
  private readonly credits = new Contributions();
  private readonly styleRisks = new Memo<StyleRisk[]>(1);
  private readonly spots = { party: new SpotCounter(), enemies: new SpotCounter(), falls: new SpotCounter() };
  private readonly downed = new Set<Creature>();
  private readonly unwatched: Ending[] = [];
  private playQuietly: ((trial: number) => Ending) | null = null;
  private heroCosts: readonly HeroCost[] | null = null;
  private party: readonly Creature[] = [];
  private work = 0;

  constructor(cell: Cell, variant: number) {
    const { log, credits } = this;
    this.cell = cell;
    this.variant = variant;
    this.arm = cell.compile(variant).arm;
    this.seed = seedKey(cell.seed);
    this.play = trialPlayer(this.arm, this.seed, log);
    log.watcher = {
      onLull: (fight) => this.enrol(fight),
      onTime: (when) => {
        if (when === 'Aftermath') for (const cost of this.heroCosts ?? []) cost.endFighting();
      },
      onEvent: (_, creature) => this.noticeDown(creature),
      onStrike: (_, attacker, power) => credits.use(attacker, power),
      onSupport: (user, power) => credits.use(user, power),
      onHealing: (_, amount, blame) => credits.healing(amount, blame),
      onAffliction: (blame) => credits.afflict(blame),
      onDamage: (target, amount, cause, blame) => {
        credits.damage(target, amount, cause, blame);
        if (cause === Cause.Fall) this.spots.falls.add(target);
      },
    };
  }

  get fights(): number {
    return this.endings.length;
  }

  /** The sample that a report takes beside a run of this many trials. */
  sizeFor(runs: number): number {
    const most = this.arm.program.terrain ? SAMPLE.mostOnMap : SAMPLE.mostWithoutMap;
    return Math.min(runs, most, Math.max(SAMPLE.fewest, Math.floor(runs * SAMPLE.shareOfRuns)));
  }

  /** Watches this many more trials, or fewer once the sample has done all the work that it may. */
  add(count: number): void {
    for (let left = count; left > 0 && this.work < SAMPLE.work; left--) this.watch(this.endings.length);
  }

  private watch(trial: number): void {
    const { log } = this;
    log.when = 'Start';
    this.endings.push(endingOf(trial, this.play(trial)));
    this.work += log.takeWork() * this.arm.program.sheets.length;
    log.events.length = log.mentions.length = 0;
    this.downed.clear();
    for (const hero of this.party) if (hero.isLost) this.credits.credit(hero, 'kills');
    this.credits.endFight();
    for (const cost of this.heroCosts ?? []) cost.endFight();
  }

  /** A trial beyond the sample is played unwatched, and only once. */
  private endingAt(trial: number): Ending {
    this.playQuietly ??= quietPlayer(this.arm, this.seed);
    this.unwatched[trial] ??= this.endings[trial] ?? this.playQuietly(trial);
    return this.unwatched[trial];
  }

  /** The first trial beyond the sample, and before this one, in which someone dies. */
  private findDeath(end: number): Ending | null {
    for (let trial = this.fights; trial < end; trial++)
      if (this.endingAt(trial).deaths > 0) return this.endingAt(trial);
    return null;
  }

  /** Watches the sample's fatal fights again, and later ones too while the deaths are too few to go by. */
  private killers(most: number): Detail['killers'] {
    // Where every fight was fatal, they have all been watched already.
    const isWatched = most <= this.endings.length && this.endings.every(({ anyLost }) => anyLost);
    const watcher = isWatched ? this : new Sampler(this.cell, this.variant);
    let [fights, deaths] = [0, 0];
    for (; fights < this.endings.length || (fights < most && deaths < SAMPLE.enoughDeaths); fights++) {
      const ending = this.endingAt(fights);
      deaths += ending.deaths;
      if (ending.anyLost && !isWatched) watcher.watch(fights);
    }
    const { length } = watcher.endings;
    const tolls = watcher.credits
      .contributions(length)
      .map((one) => ({ ...one, count: Math.round(one.kills.value * length) }));
    return {
      fights,
      areAllDeaths: sum(tolls.map(({ count }) => count)) <= deaths,
      tolls: tolls.filter(({ count }) => count > 0).sort((one, other) => other.count - one.count),
    };
  }

  /** Needs at least one trial. It plays some more, unwatched, to find a rare death and to try changes. */
  detail({ runs, metrics }: ResultCell): Detail {
    const { arm, seed, endings, spots } = this;
    const { program } = arm;
    const fights = endings.length;
    const risk = metrics.any_death?.value ?? 0;
    const { typical, lucky, disastrous } = examplesOf(endings);
    const affordable = Math.max(fights * SAMPLE.searchForKillers, Math.floor(runs * SAMPLE.searchShareOnMap));
    const reach = program.terrain
      ? Math.min(fights * SAMPLE.searchOnMap, affordable)
      : fights * SAMPLE.searchWithoutMap;
    // An expert's fights are too slow to play many more of.
    const searches = risk > 0 && !hasExpert(program);
    // A few huge fights say nothing about a change, and take long to say it.
    const triesChanges = fights >= SAMPLE.fewestForChanges || this.work < SAMPLE.work;
    const end = searches && disastrous.deaths === 0 ? Math.min(runs, reach) : fights;
    const death = this.findDeath(end);
    const hasDeath = (death ?? disastrous).deaths > 0;
    const contributions = this.credits.contributions(fights);
    const recordings = new Memo<Recording>();
    const recording = ({ trial }: Ending): Recording =>
      recordings.get(String(trial), () => recordTrial(arm, seed, trial));
    return {
      program,
      fights,
      fatal: endings.filter(({ deaths }) => deaths > 0).length,
      heroes: (this.heroCosts ?? []).map((cost) => cost.detail(fights)),
      contributions,
      killers: this.killers(
        searches && hasDeath && this.work < SAMPLE.work ? Math.min(runs, fights * SAMPLE.searchForKillers) : 0,
      ),
      rounds: endings.map(({ rounds }) => rounds),
      spots: { party: spots.party.list(), enemies: spots.enemies.list(), falls: spots.falls.list() },
      recordings: { typical: recording(typical), lucky: recording(lucky), disastrous: recording(death ?? disastrous) },
      searched: death ? death.trial + 1 : fights,
      missesDeath: risk > 0 && !hasDeath,
      whatIfs:
        searches && triesChanges && risk >= SAMPLE.riskToSoften ? whatIfs(program, seed, endings, contributions) : [],
      styleRisks: triesChanges ? this.styleRisks.get(String(fights), () => styleRisksOf(program, seed, endings)) : [],
    };
  }

  private enrol(fight: Fight): void {
    if (this.heroCosts !== null) return;
    this.party = heroesOf(fight);
    this.heroCosts = this.party.map((hero) => new HeroCost(fight, hero));
  }

  /** Down is what `any_down` means by it: in anything but good condition, unless it has fled. */
  private noticeDown(creature: Creature): void {
    if (creature.health === Health.Good) this.downed.delete(creature);
    else if (creature.health !== Health.Fled && creature.health !== Health.Away && !this.downed.has(creature)) {
      this.downed.add(creature);
      this.credits.credit(creature, 'downs');
      if (creature.sheet.side !== 0) this.spots.enemies.add(creature);
      else if (!creature.isMount) this.spots.party.add(creature);
    }
  }
}
