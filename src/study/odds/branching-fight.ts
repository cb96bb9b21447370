import { addTo, type Chances, chancesOfDice, chancesOfDie, TooManyDice } from '../../engine/dice/chances.js';
import type { Dice } from '../../engine/dice/expression.js';
import type { Purpose } from '../../engine/dice/keyed.js';
import type { Program } from '../../engine/program/program.js';
import type { Creature } from '../../engine/state/creature.js';
import { Fight } from '../../engine/state/fight.js';
import { Log } from '../../engine/state/log.js';
import { LOWEST_FACES } from '../fall/safe-fall.js';

const MOST_BRANCHES = 2_000_000;

/** A roll on the way to a branch: what it can come to, and which of those is being tried. */
interface Fork {
  readonly ways: readonly (readonly [total: number, chance: number])[];
  taken: number;
}

/** A fight whose dice fall every way in turn, so that the rules themselves give exact odds. */
export class BranchingFight extends Fight {
  declare log: Log;
  private forks: Fork[] = [];
  private depth = 0;
  private isForking = false;
  private mergesRolls = true;
  /** The expressions that an action rolls, in order, and how many of those the branch under way has rolled. */
  private rolls: Dice[] = [];
  private rolled = 0;

  constructor(program: Program) {
    super(program, LOWEST_FACES, new Log());
  }

  /** The chance of each result of an action, done from the state kept as the start. Rolls merge only in a fixed order. */
  chancesOf(action: () => number, mergesRolls = true): Chances {
    this.mergesRolls = mergesRolls;
    const chances = new Map<number, number>();
    this.rolls = [];
    this.play(action, false);
    for (let branches = 1; ; branches++) {
      const result = this.play(action, true);
      addTo(
        chances,
        result,
        this.forks.reduce((chance, { ways, taken }) => chance * ways[taken][1], 1),
      );
      if (!this.advance()) return chances;
      if (branches > MOST_BRANCHES) throw new TooManyDice();
    }
  }

  /** The rest of this branch cannot change its result, so its dice need not fall more than one way. */
  stopForking(): void {
    this.isForking = false;
  }

  override die(_creature: Creature, _purpose: Purpose, sides: number): number {
    return this.isForking ? this.fork(() => chancesOfDie(sides)) : 1;
  }

  /** A critical hit adds up several rolls of one expression. The first stands for them all, to keep branches few. */
  override roll(_creature: Creature, _purpose: Purpose, dice: Dice): number {
    if (dice.terms.length === 0) return dice.flat;
    if (!this.mergesRolls) return this.isForking ? this.fork(() => chancesOfDice(dice, 1)) : 0;
    const index = this.rolled++;
    if (!this.isForking) {
      this.rolls[index] = dice;
      return 0;
    }
    if (this.rolls[index - 1] === dice) return 0;
    let times = 1;
    while (this.rolls[index + times] === dice) times++;
    return this.fork(() => chancesOfDice(dice, times));
  }

  override rollTimes(_creature: Creature, _purpose: Purpose, dice: Dice, times: number): number {
    return this.isForking ? this.fork(() => chancesOfDice(dice, times)) : 0;
  }

  private play(action: () => number, isForking: boolean): number {
    this.beginTrial(0);
    this.log.takeRules();
    this.depth = 0;
    this.rolled = 0;
    this.isForking = isForking;
    return action();
  }

  private fork(chances: () => Chances): number {
    this.forks[this.depth] ??= { ways: [...chances()], taken: 0 };
    const { ways, taken } = this.forks[this.depth++];
    return ways[taken][0];
  }

  /** Moves to the next branch, as an odometer does. Returns whether there was one. */
  private advance(): boolean {
    for (let fork = this.forks.at(-1); fork !== undefined; fork = this.forks.at(-1)) {
      if (++fork.taken < fork.ways.length) return true;
      this.forks.pop();
    }
    return false;
  }
}
