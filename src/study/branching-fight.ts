import type { Dice } from '../dice/expression.js';
import type { Purpose, Roller } from '../dice/keyed.js';
import type { Creature } from '../model/creature.js';
import { Fight } from '../model/fight.js';
import { Log } from '../model/log.js';
import type { Program } from '../model/program.js';
import { addTo, type Chances, chancesOfDice, chancesOfDie, TooManyDice } from './dice-chances.js';

const MOST_BRANCHES = 2_000_000;
const LOWEST_FACES: Roller = { beginTrial: () => {}, roll: () => 1 };

/** A roll on the way to a branch: what it can come to, and which of those is being tried. */
interface Fork {
  readonly ways: readonly (readonly [total: number, chance: number])[];
  taken: number;
}

/** A fight whose dice fall every way in turn, so that the rules themselves give exact odds. */
export class BranchingFight extends Fight {
  declare readonly log: Log;
  private forks: Fork[] = [];
  private depth = 0;
  private isForking = false;
  /** The expressions that a deed rolls, in order, and how many of those the branch under way has rolled. */
  private rolls: Dice[] = [];
  private rolled = 0;

  constructor(program: Program) {
    super(program, LOWEST_FACES, new Log());
  }

  /** The chance of each result of a deed, done from the state kept as the start. */
  chancesOf(deed: () => number): Chances {
    const chances = new Map<number, number>();
    this.rolls = [];
    this.play(deed, false);
    for (let branches = 1; ; branches++) {
      const result = this.play(deed, true);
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

  private play(deed: () => number, isForking: boolean): number {
    this.beginTrial(0);
    this.log.takeRules();
    this.depth = 0;
    this.rolled = 0;
    this.isForking = isForking;
    return deed();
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
