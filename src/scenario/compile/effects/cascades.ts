import type { House, Table, Track } from '../../../engine/program/house.js';
import { type Effect, Operation } from '../../../engine/program/power.js';

/** What an effect brings with it or after it. `all` is the Program's table of effects. */
export function effectsWithin(effect: Effect, all: readonly Effect[]): Effect[] {
  const hold = effect.operation === Operation.Grab ? [all[effect.hold]] : [];
  return [
    ...hold,
    ...effect.companions,
    ...effect.parts,
    ...effect.afterEffects,
    ...effect.worsened,
    ...(effect.zone?.effects ?? []),
  ];
}

/** Counts the most effects of some sort that others can lead to, through tables and tracks too. */
export class Cascades {
  private readonly all: readonly Effect[];
  private readonly house: Pick<House, 'tables' | 'tracks'>;
  private readonly counts: (effect: Effect) => boolean;
  private readonly known = new Map<Table | Track, number>();

  constructor(all: readonly Effect[], house: Pick<House, 'tables' | 'tracks'>, counts: (effect: Effect) => boolean) {
    this.all = all;
    this.house = house;
    this.counts = counts;
  }

  /** In the table or the track that an effect names, if it names one. */
  behind({ operation, table, track }: Effect): number {
    if (operation === Operation.RollOn) return this.of(this.house.tables[table]);
    return operation === Operation.Advance ? this.of(this.house.tracks[track]) : 0;
  }

  /** A roll gives one row, but one move along a track can pass every state. */
  of(entry: Table | Track): number {
    const most =
      this.known.get(entry) ??
      ('rows' in entry
        ? Math.max(...entry.rows.map(({ effects }) => this.among(effects)))
        : this.among(entry.states.flatMap(({ onWorsening }) => onWorsening)));
    this.known.set(entry, most);
    return most;
  }

  private among(effects: readonly Effect[]): number {
    return effects.reduce(
      (sum, effect) =>
        sum + Number(this.counts(effect)) + this.behind(effect) + this.among(effectsWithin(effect, this.all)),
      0,
    );
  }
}
