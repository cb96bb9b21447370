import type { Estimate } from '../result.js';
import { around } from '../statistics/intervals.js';

/** The mean of a figure that each fight has. A fight that adds nothing counts as 0. */
export class RunningMean {
  private sum = 0;
  private squares = 0;
  private pending = 0;

  add(amount: number): void {
    this.pending += amount;
  }

  endFight(): void {
    this.sum += this.pending;
    this.squares += this.pending ** 2;
    this.pending = 0;
  }

  over(fights: number, least = 0, most = Infinity): Estimate {
    const variance = (this.squares - this.sum ** 2 / fights) / Math.max(1, fights - 1);
    return around(this.sum / fights, variance / fights, fights, least, most);
  }
}

/** Several means of one subject, by name. */
export class Means<Name extends string> {
  private readonly means: ReadonlyMap<Name, RunningMean>;

  constructor(names: readonly Name[]) {
    this.means = new Map(names.map((name) => [name, new RunningMean()]));
  }

  add(name: Name, amount: number): void {
    this.means.get(name)?.add(amount);
  }

  endFight(): void {
    for (const mean of this.means.values()) mean.endFight();
  }

  over(fights: number, most?: Readonly<Record<Name, number>>): Record<Name, Estimate> {
    const entries = [...this.means].map(([name, mean]) => [name, mean.over(fights, 0, most?.[name])]);
    return Object.fromEntries(entries);
  }
}
