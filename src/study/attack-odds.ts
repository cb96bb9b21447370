import type { Creature } from '../model/creature.js';
import { Fact } from '../model/guard.js';
import type { Modifier } from '../model/log.js';
import { type Power, Resolution, Situation } from '../model/power.js';
import type { Program } from '../model/program.js';
import { blowOf, isSpellResisted, Outcome, strike, takesHalf, UNROLLED } from '../rules/attack.js';
import { afterResistance } from '../rules/damage.js';
import { missPercent } from '../rules/odds.js';
import { rollStrikeDamage } from '../rules/strike-damage.js';
import { type Stance, takeStance } from './attack-stance.js';
import { BranchingFight } from './branching-fight.js';

export interface AttackOdds {
  readonly hit: number;
  /** The part of `hit` that is critical. */
  readonly critical: number;
  /** The mean over hits and misses, after the target's resistances. */
  readonly damage: number;
  /** All but the roller's own bonus. What helps the target is negative. */
  readonly modifiers: readonly Modifier[];
  readonly missPercent: number;
  readonly stance: Stance;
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
  const stance = takeStance(fight, attacker, power, target);
  const { situation } = stance;
  if ((situation & Situation.Impossible) !== 0)
    return { hit: 0, critical: 0, damage: 0, modifiers: [], missPercent: 0, stance };
  const blow: Strike = { fight, attacker, power, target, situation };
  const outcomes = fight.chancesOf(() => outcomeOf(blow));
  const modifiers = modifiersIn(blow);
  const resisted = fight.chancesOf(() => Number(isResisted(blow))).get(1) ?? 0;
  const critical = outcomes.get(Outcome.Critical) ?? 0;
  return {
    hit: tidy(critical + (outcomes.get(Outcome.Hit) ?? 0)),
    critical: tidy(critical),
    damage: tidy(
      [...outcomes].reduce(
        (sum, [outcome, chance]) =>
          sum + (outcome === Outcome.Miss ? chance - resisted : chance) * meanDamage(blow, outcome),
        0,
      ),
    ),
    modifiers,
    missPercent: power.resolution === Resolution.AttackRoll ? missPercent(fight, situation) : 0,
    stance,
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
    fight.strikeFacts = outcome === Outcome.Critical ? Fact.Critical : 0;
    const rolled = rollStrikeDamage(fight, attacker, power, situation, outcome, UNROLLED, target);
    return Math.max(0, afterResistance(target, rolled, power.types, blowOf(power)));
  });
  return [...amounts].reduce((sum, [amount, chance]) => sum + amount * chance, 0);
}

/** Drops the dust that summing many small chances leaves. */
function tidy(value: number): number {
  return Number(value.toPrecision(11));
}
