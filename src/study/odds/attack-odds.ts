import type { Chances } from '../../engine/dice/chances.js';
import { Fact } from '../../engine/program/guard.js';
import { type Power, Resolution, Situation } from '../../engine/program/power.js';
import type { Program } from '../../engine/program/program.js';
import {
  blowOf,
  factsOfOutcome,
  followThrough,
  isSpellResisted,
  Outcome,
  strike,
  takesHalf,
  UNROLLED,
} from '../../engine/rules/attack/attack.js';
import { missPercent, needsRoll } from '../../engine/rules/attack/odds.js';
import { rollStrikeDamage } from '../../engine/rules/attack/strike-damage.js';
import { afterResistance } from '../../engine/rules/health/resistance.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Modifier } from '../../engine/state/log.js';
import { type Position, takePosition } from './attack-position.js';
import { BranchingFight } from './branching-fight.js';

export interface AttackOdds {
  readonly hit: number;
  /** The part of `hit` that is critical. */
  readonly critical: number;
  /** The mean over hits and misses, after the target's resistances, with what its effects and house rules deal at once. */
  readonly damage: number;
  /** All but the roller's own bonus. What helps the target is negative. */
  readonly modifiers: readonly Modifier[];
  readonly missPercent: number;
  readonly position: Position;
}

interface Strike {
  readonly fight: BranchingFight;
  readonly attacker: Creature;
  readonly power: Power;
  readonly target: Creature;
  readonly situation: number;
}

/** The exact odds of the first strike of an attack between two of a program's creatures, by their indexes. */
export function attackOdds(program: Program, from: number, attack: Power, to: number): AttackOdds {
  const power = attack.parts[0] ?? attack;
  const fight = new BranchingFight(program);
  const [attacker, target] = [fight.creatures[from], fight.creatures[to]];
  const position = takePosition(fight, attacker, power, target);
  const { situation } = position;
  if ((situation & Situation.Impossible) !== 0)
    return { hit: 0, critical: 0, damage: 0, modifiers: [], missPercent: 0, position };
  const blow: Strike = { fight, attacker, power, target, situation };
  const outcomes = fight.chancesOf(() => outcomeOf(blow), false);
  const modifiers = modifiersIn(blow);
  const resisted = fight.chancesOf(() => Number(isResisted(blow)), false).get(1) ?? 0;
  const hasFormula = [power.damage, ...attacker.sheet.passives.map(({ damage }) => damage)].some(
    ({ formula }) => formula,
  );
  const critical = outcomes.get(Outcome.Critical) ?? 0;
  return {
    hit: tidy(critical + (outcomes.get(Outcome.Hit) ?? 0)),
    critical: tidy(critical),
    damage: tidy(
      fight.hasInterrupts || program.readsRolls || program.readsBlows || hasFormula
        ? meanOfWholeStrike(blow)
        : [...outcomes].reduce(
            (sum, [outcome, chance]) =>
              sum +
              (outcome === Outcome.Miss ? chance - resisted : chance) *
                (meanDamage(blow, outcome) + meanAfterwards(blow, outcome)),
            0,
          ),
    ),
    modifiers,
    missPercent: needsRoll(fight, power, target) ? missPercent(fight, situation) : 0,
    position,
  };
}

function outcomeOf({ fight, attacker, power, target, situation }: Strike): Outcome {
  // Traits may set off more strikes after the one in question.
  const outcomes: Outcome[] = [];
  fight.log.watcher = {
    onOutcome: (outcome) => {
      outcomes.push(outcome);
      fight.stopForking();
    },
  };
  strike(fight, attacker, power, target, situation, power.strikes[0], UNROLLED);
  return outcomes[0];
}

function isResisted({ fight, attacker, power, target }: Strike): boolean {
  return isSpellResisted(fight, attacker, power, target);
}

/** From the log of the last branch played, since they are the same in all. */
function modifiersIn({ fight, power }: Strike): Modifier[] {
  if (power.resolution === Resolution.Automatic) return [];
  const logged = fight.log.events.find(({ roll, rule }) => roll && rule === 'attack.roll')?.roll?.modifiers ?? [];
  const sign = power.resolution === Resolution.TargetSaves ? -1 : 1;
  return logged.filter(({ rule }) => rule !== 'attack.roll').map((one) => ({ ...one, value: sign * one.value }));
}

function meanDamage({ fight, attacker, power, target, situation }: Strike, outcome: Outcome): number {
  if (outcome === Outcome.Miss ? !takesHalf(power, target) : !power.dealsDamage) return 0;
  const amounts = fight.chancesOf(() => {
    fight.strikeFacts = factsOfOutcome(power, target, outcome);
    const rolled = rollStrikeDamage(fight, attacker, power, situation, outcome, UNROLLED, target);
    return Math.max(0, afterResistance(target, rolled, power.types, blowOf(power)));
  });
  return meanOf(amounts);
}

/** What the strike's effects, and the traits that it sets off, deal to its target before any further attack. */
function meanAfterwards({ fight, attacker, power, target, situation }: Strike, outcome: Outcome): number {
  return meanTaken(fight, target, 0, () => {
    fight.strikeFacts = (situation & Fact.FromSituation) | factsOfOutcome(power, target, outcome);
    fight.openMoment();
    followThrough(fight, attacker, power, target, situation, outcome, 0);
    fight.closeMoment();
  });
}

/** Where one part of a strike reads another, they cannot be worked out apart. */
function meanOfWholeStrike({ fight, attacker, power, target, situation }: Strike): number {
  return meanTaken(fight, target, 1, () =>
    strike(fight, attacker, power, target, situation, power.strikes[0], UNROLLED),
  );
}

/** The mean damage that the target takes from an action, until it has made more than this many strikes. */
function meanTaken(fight: BranchingFight, target: Creature, strikes: number, action: () => void): number {
  const amounts = fight.chancesOf(() => {
    let [total, left] = [0, strikes];
    fight.log.watcher = {
      onStrike: () => {
        if (--left < 0) fight.stopForking();
      },
      onDamage: (victim, amount) => {
        if (left >= 0 && victim === target) total += amount;
      },
    };
    action();
    return total;
  }, false);
  return meanOf(amounts);
}

function meanOf(amounts: Chances): number {
  return [...amounts].reduce((sum, [amount, chance]) => sum + amount * chance, 0);
}

/** Drops the dust that summing many small chances leaves. */
function tidy(value: number): number {
  return Number(value.toPrecision(11));
}
