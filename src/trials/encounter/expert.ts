import { Action, Aim } from '../../engine/program/power.js';
import { Style } from '../../engine/program/program.js';
import { canAfford, hasUsesOf, payerFor } from '../../engine/rules/turn/actions.js';
import type { Creature } from '../../engine/state/creature.js';
import { TurnFlag } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import type { Intent } from '../../engine/state/intent.js';
import { isFirstAid } from '../../engine/tactics/options/attacks/support.js';
import { MOST_OPTIONS } from '../../engine/tactics/planner.js';
import { Tactician } from '../../engine/tactics/policies/tactician.js';
import type { Rounds } from './rounds.js';

/** How many times each candidate is played out: all of them, then the best few, and then the best beside the usual choice. */
enum Rollouts {
  First = 4,
  Second = 8,
  Confirming = 20,
}

enum Most {
  Candidates = 24,
  Finalists = 3,
  Quarries = 6,
}

enum Idea {
  /** One of the other options, this once. */
  Option,
  /** A power to use wherever it can, from now on. */
  Favourite,
  /** An enemy for the whole side to go for, from now on. */
  Quarry,
}

/**
 * Once in each turn, it tries other options and other plans by playing the fight out from here, with the usual tactics
 * and dice of its own. It leaves the usual choice only for one that also does better on fresh dice.
 */
export class Expert {
  private readonly fight: Fight;
  private readonly rounds: Rounds;
  /** Its options outlast the rollouts, which use the fight's own tactician. */
  private readonly scout: Tactician;
  private readonly saved: Int32Array;
  private readonly ideas = new Int32Array(Most.Candidates);
  private readonly values = new Int32Array(Most.Candidates);
  private readonly scores = new Int32Array(Most.Candidates);
  private count = 0;
  private rollouts = 0;

  constructor(fight: Fight, rounds: Rounds) {
    this.fight = fight;
    this.rounds = rounds;
    this.scout = new Tactician(fight);
    this.saved = new Int32Array(fight.state.length);
  }

  choose(actor: Creature): Intent | null {
    const { fight, scout } = this;
    const isDue = (actor.turnFlags & TurnFlag.Searched) === 0 && (payerFor(actor).actions & Action.Standard) !== 0;
    const listed = scout.listOptions(actor, isDue ? MOST_OPTIONS : 1);
    const { power } = scout.option(0);
    // What leaves its standard action free is done first.
    if (!isDue || !actor.isUp || (listed > 0 && power !== null && power.action < Action.Standard))
      return listed > 0 ? scout.option(0) : null;
    actor.turnFlags |= TurnFlag.Searched;
    this.listIdeas(actor, listed);
    const { log } = fight;
    fight.log = null;
    fight.save(this.saved);
    this.rollouts = 0;
    const best = this.search(actor);
    fight.restore(this.saved);
    fight.log = log;
    if (log !== null) log.rollouts += this.rollouts;
    if (best === 0) return listed > 0 ? scout.option(0) : null;
    if (this.ideas[best] === Idea.Option) {
      log?.note('turn.actions', actor, 'looks ahead, and passes over the obvious choice');
      return scout.option(this.values[best]);
    }
    this.adopt(actor, best);
    this.tell(actor, best);
    return scout.choose(actor);
  }

  /** The first is to go on as it is. */
  private listIdeas(actor: Creature, listed: number): void {
    const { attacks, supports } = actor.sheet;
    this.count = 0;
    this.add(Idea.Favourite, actor.favourite);
    for (let option = 1; option < listed; option++) this.add(Idea.Option, option);
    if (actor.favourite !== 0) this.add(Idea.Favourite, 0);
    if (actor.quarry !== 0) this.add(Idea.Quarry, 0);
    let quarries = 0;
    for (const enemy of actor.enemies) if (enemy.isUp) quarries++;
    for (let index = 0, left = quarries > 1 ? Most.Quarries : 0; index < actor.enemies.length && left > 0; index++) {
      const enemy = actor.enemies[index];
      if (enemy.isUp && !enemy.sheet.minion && actor.quarry !== enemy.index + 1 && left-- > 0)
        this.add(Idea.Quarry, enemy.index + 1);
    }
    // A creature with very many powers tries some in one round, and others in the next.
    const powers = attacks.length + supports.length;
    for (let nth = 0; nth < powers && powers > 1; nth++) {
      const index = (nth + Math.imul(this.fight.round, Most.Quarries)) % powers;
      const power = index < attacks.length ? attacks[index] : supports[index - attacks.length];
      const isUsable =
        hasUsesOf(actor, power) && canAfford(actor, power.action) && (power.aim === Aim.Enemy || !isFirstAid(power));
      if (isUsable && actor.favourite !== index + 1) this.add(Idea.Favourite, index + 1);
    }
  }

  private add(idea: Idea, value: number): void {
    if (this.count === Most.Candidates) return;
    this.ideas[this.count] = idea;
    this.values[this.count++] = value;
  }

  /** Returns the candidate to take. All are played on the same dice, so that luck cancels. */
  private search(actor: Creature): number {
    const { scores, count } = this;
    const first = (this.fight.turn << 8) + 1;
    if (count === 1) return 0;
    for (let candidate = 1; candidate < count; candidate++)
      scores[candidate] = this.total(actor, candidate, first, Rollouts.First);
    let best = 0;
    let bestScore = DROPPED;
    for (let finalist = 0; finalist < Most.Finalists && finalist < count - 1; finalist++) {
      const candidate = this.leader();
      const score = scores[candidate] + this.total(actor, candidate, first + Rollouts.First, Rollouts.Second);
      scores[candidate] = DROPPED;
      if (score <= bestScore) continue;
      best = candidate;
      bestScore = score;
    }
    const isPromising = bestScore > this.total(actor, 0, first, Rollouts.First + Rollouts.Second);
    return isPromising && this.isConfirmed(actor, best, first + Rollouts.First + Rollouts.Second) ? best : 0;
  }

  private leader(): number {
    let leader = 1;
    for (let candidate = 2; candidate < this.count; candidate++)
      if (this.scores[candidate] > this.scores[leader]) leader = candidate;
    return leader;
  }

  /** Whether its gain over the usual choice is more than one standard error. */
  private isConfirmed(actor: Creature, candidate: number, first: number): boolean {
    let sum = 0;
    let squares = 0;
    for (let branch = first; branch < first + Rollouts.Confirming; branch++) {
      const gain = this.playOut(actor, candidate, branch) - this.playOut(actor, 0, branch);
      sum += gain;
      squares += gain * gain;
    }
    return sum > 0 && (sum / Rollouts.Confirming) * sum > squares / Rollouts.Confirming;
  }

  private total(actor: Creature, candidate: number, first: number, count: number): number {
    let total = 0;
    for (let branch = first; branch < first + count; branch++) total += this.playOut(actor, candidate, branch);
    return total;
  }

  private playOut(actor: Creature, candidate: number, branch: number): number {
    const { fight, rounds } = this;
    this.rollouts++;
    fight.restore(this.saved);
    fight.branchOff(branch);
    const { round } = fight;
    if (this.ideas[candidate] === Idea.Option) rounds.decide(this.scout.option(this.values[candidate]));
    else this.adopt(actor, candidate);
    rounds.playOutPlainly();
    return scoreFor(fight, actor) - Math.min(100, 3 * (fight.round - round));
  }

  private adopt(actor: Creature, candidate: number): void {
    if (this.ideas[candidate] === Idea.Favourite) actor.favourite = this.values[candidate];
    else for (const ally of actor.allies) if (ally.sheet.style === Style.Expert) ally.quarry = this.values[candidate];
  }

  private tell(actor: Creature, candidate: number): void {
    const { log, creatures } = this.fight;
    const { attacks, supports } = actor.sheet;
    const index = this.values[candidate] - 1;
    if (index < 0) log?.note('turn.actions', actor, 'looks ahead, and drops its plan');
    else if (this.ideas[candidate] === Idea.Quarry)
      log?.note('turn.actions', actor, `looks ahead, and has its side go for ${creatures[index].sheet.name}`);
    else
      log?.note(
        'turn.actions',
        actor,
        `looks ahead, and favours ${(index < attacks.length ? attacks[index] : supports[index - attacks.length]).name}`,
      );
  }
}

const DROPPED = -0x3fffffff;

/** A win counts most. Beyond that, the score tells a near thing from a rout, which a few rollouts could not otherwise. */
function scoreFor(fight: Fight, actor: Creature): number {
  return (fight.isWonBy(actor.sheet.side) ? 400 : 0) + shareLeft(actor.allies) - shareLeft(actor.enemies);
}

/** In thousandths. A death counts against what the others have left. */
function shareLeft(side: readonly Creature[]): number {
  let left = 0;
  let whole = 1;
  for (const { hp, maxHp, isUp, isLost, sheet } of side) {
    if (!sheet.holdsTheField) continue;
    whole += maxHp;
    left += isUp ? (maxHp + 3 * Math.max(0, hp)) / 4 : isLost && sheet.hero ? -maxHp / 4 : 0;
  }
  return ((1000 * left) / whole) | 0;
}
