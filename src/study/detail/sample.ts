import type { Key } from '../../dice/keyed.js';
import { seedKey } from '../../dice/seed.js';
import { Cause, Health } from '../../model/condition.js';
import type { Creature } from '../../model/creature.js';
import type { Fight } from '../../model/fight.js';
import { Log } from '../../model/log.js';
import type { Program } from '../../model/program.js';
import type { Cell } from '../../scenario/plan.js';
import type { Arm, Trial } from '../../sim/job.js';
import { METRICS } from '../../sim/metrics.js';
import { prepareTrial, rollerFor } from '../../sim/player.js';
import type { ResultCell } from '../result.js';
import { type Ending, endingOf, examplesOf, findDeath } from './examples.js';
import { type Film, recordFilm } from './film.js';
import { type HeroDetail, HeroToll } from './hero-toll.js';
import { type Contribution, Ledger } from './ledger.js';
import { type Spot, SpotCounter } from './places.js';
import { type WhatIf, whatIfs } from './what-if.js';

/** Every bound counts trials or events, never time, so that a sample is the same on every machine. */
export const SAMPLE = {
  shareOfRuns: 0.1,
  fewest: 200,
  mostOnMap: 400,
  mostWithoutMap: 1000,
  /** A huge fight stops its sample early, once its events times its creatures come to this. */
  work: 3_000_000,
  /** How many times the sample's size is searched for a death that it lacks. */
  searchOnMap: 20,
  searchWithoutMap: 500,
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
  /** How many rounds each fight took. */
  readonly rounds: readonly number[];
  /** Where the first side and its enemies went down, and where anyone was hurt by a fall. */
  readonly spots: Readonly<Record<'party' | 'enemies' | 'falls', readonly Spot[]>>;
  readonly films: Readonly<Record<Example, Film>>;
  /** How many trials the disaster is the worst of. */
  readonly searched: number;
  /** The run had a death, and the search gave up before it. */
  readonly missesDeath: boolean;
  readonly whatIfs: readonly WhatIf[];
}

/** `result` is the same cell and variant as it was run. */
export function sampleDetail(cell: Cell, variant: number, result: ResultCell): Detail {
  const sampler = new Sampler(cell, variant);
  sampler.add(sampler.sizeFor(result.runs));
  return sampler.detail(result);
}

/** Watches the trials of an encounter in order, from the first. */
export class Sampler {
  private readonly arm: Arm;
  private readonly seed: Key;
  private readonly log = new Log();
  private readonly player: Trial;
  private readonly endings: Ending[] = [];
  private readonly ledger = new Ledger();
  private readonly spots = { party: new SpotCounter(), enemies: new SpotCounter(), falls: new SpotCounter() };
  private readonly downed = new Set<Creature>();
  private tolls: readonly HeroToll[] | null = null;
  private work = 0;

  constructor(cell: Cell, variant: number) {
    const { log, ledger } = this;
    this.arm = cell.compile(variant).arm;
    this.seed = seedKey(cell.seed);
    this.player = prepareTrial(this.arm, rollerFor(this.arm, this.seed), log);
    log.watcher = {
      onLull: (fight) => this.enrol(fight),
      onTime: (when) => {
        if (when === 'Aftermath') for (const toll of this.tolls ?? []) toll.endFighting();
      },
      onEvent: (_, creature) => this.noticeDown(creature),
      onStrike: (_, attacker, power) => ledger.use(attacker, power),
      onSupport: (user, power) => ledger.use(user, power),
      onHealing: (_, amount, blame) => ledger.healing(amount, blame),
      onDamage: (target, amount, cause, blame) => {
        ledger.damage(target, amount, cause, blame);
        if (cause === Cause.Fall) this.spots.falls.add(target);
      },
    };
  }

  /** The sample that a report takes beside a run of this many trials. */
  sizeFor(runs: number): number {
    const most = this.arm.program.terrain ? SAMPLE.mostOnMap : SAMPLE.mostWithoutMap;
    return Math.min(runs, most, Math.max(SAMPLE.fewest, Math.floor(runs * SAMPLE.shareOfRuns)));
  }

  /** Watches this many more trials, or fewer once the sample has done all the work that it may. */
  add(count: number): void {
    const { log, endings } = this;
    const observed = new Int32Array(METRICS.encounter.length);
    for (let left = count; left > 0 && this.work < SAMPLE.work; left--) {
      log.when = 'Start';
      this.player.play(endings.length, observed);
      endings.push(endingOf(endings.length, observed));
      this.work += log.events.length * this.arm.program.sheets.length;
      log.events.length = log.mentions.length = 0;
      this.downed.clear();
      this.ledger.endFight();
      for (const toll of this.tolls ?? []) toll.endFight();
    }
  }

  /** Needs at least one trial. It plays some more, unwatched, to find a rare death and to try changes. */
  detail({ runs, metrics }: ResultCell): Detail {
    const { arm, seed, endings, spots } = this;
    const { program } = arm;
    const fights = endings.length;
    const risk = metrics.any_death?.value ?? 0;
    const { typical, lucky, disastrous } = examplesOf(endings);
    const reach = program.terrain ? SAMPLE.searchOnMap : SAMPLE.searchWithoutMap;
    const end = risk > 0 && disastrous.deaths === 0 ? Math.min(runs, fights * reach) : fights;
    const death = end > fights ? findDeath(arm, seed, fights, end) : null;
    const contributions = this.ledger.contributions(fights);
    const film = ({ trial }: Ending): Film => recordFilm(arm, seed, trial);
    return {
      program,
      fights,
      fatal: endings.filter(({ deaths }) => deaths > 0).length,
      heroes: (this.tolls ?? []).map((toll) => toll.detail(fights)),
      contributions,
      rounds: endings.map(({ rounds }) => rounds),
      spots: { party: spots.party.list(), enemies: spots.enemies.list(), falls: spots.falls.list() },
      films: { typical: film(typical), lucky: film(lucky), disastrous: film(death ?? disastrous) },
      searched: death ? death.trial + 1 : fights,
      missesDeath: risk > 0 && (death ?? disastrous).deaths === 0,
      whatIfs: risk >= SAMPLE.riskToSoften ? whatIfs(program, seed, endings, contributions) : [],
    };
  }

  private enrol(fight: Fight): void {
    this.tolls ??= fight.creatures[0].allies.filter(({ isMount }) => !isMount).map((hero) => new HeroToll(fight, hero));
  }

  /** Down is what `any_down` means by it: in anything but good condition, unless it has fled. */
  private noticeDown(creature: Creature): void {
    if (creature.health === Health.Good) this.downed.delete(creature);
    else if (creature.health !== Health.Fled && !this.downed.has(creature)) {
      this.downed.add(creature);
      this.ledger.down(creature);
      if (creature.sheet.side !== 0) this.spots.enemies.add(creature);
      else if (!creature.isMount) this.spots.party.add(creature);
    }
  }
}
