import { MAX_TOTAL } from '../../dice/expression.js';
import { Health } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Stat } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { STAT_WORDS } from '../effects/words.js';
import { loseHitPoints } from './damage.js';
import { setHealth } from './health.js';
import { maxReserve } from './reserve.js';

// Losses that outlast a fight. Only an effect gives them back.

export function lossOf(creature: Creature, stat: Stat): number {
  return creature.losses.length === 0 ? 0 : creature.losses[stat];
}

export function suffersLoss(fight: Fight, creature: Creature, effect: Effect, amount: number): void {
  if (amount <= 0) return;
  const lost = Math.min(amount, effect.stat === Stat.MaxHp ? creature.maxHp : MAX_TOTAL - creature.losses[effect.stat]);
  creature.losses[effect.stat] += lost;
  fight.impaired = 1;
  fight.lastHarmRound = fight.round;
  fight.log?.note(effect.rule, creature, `loses ${lost} from its ${STAT_WORDS[effect.stat]} (${effect.label})`);
  if (effect.stat === Stat.Levels) loseLevels(fight, creature, effect, lost);
  if (effect.stat !== Stat.MaxHp) return;
  creature.maxHp -= lost;
  creature.hp = Math.min(creature.hp, creature.maxHp);
  creature.reserve = Math.min(creature.reserve, maxReserve(fight, creature));
  if (creature.maxHp > 0) return;
  creature.maxHp = 1;
  creature.cause = effect.cause;
  setHealth(fight, creature, Health.Dead, effect.rule);
}

const HP_IN_A_LEVEL = 5;

/** Each takes 1 from attacks and saves, 5 hit points and the best spell left. With as many as its hit dice, it dies. */
function loseLevels(fight: Fight, creature: Creature, effect: Effect, levels: number): void {
  const { losses, sheet, uses } = creature;
  creature.cause = effect.cause;
  if (losses[Stat.Levels] >= sheet.hitDice) {
    setHealth(fight, creature, Health.Dead, effect.rule);
    return;
  }
  losses[Stat.Attack] += levels;
  losses[Stat.Saves] += levels;
  for (let pool = sheet.spellLevels - 1, left = levels; pool >= 0 && left > 0; pool--)
    for (; uses[pool] > 0 && left > 0; left--) uses[pool]--;
  const fewer = Math.min(HP_IN_A_LEVEL * levels, creature.maxHp - 1);
  losses[Stat.MaxHp] += fewer;
  creature.maxHp -= fewer;
  creature.reserve = Math.min(creature.reserve, maxReserve(fight, creature));
  loseHitPoints(fight, creature, HP_IN_A_LEVEL * levels);
  creature.hp = Math.min(creature.hp, creature.maxHp);
}

export function hasLosses({ losses }: Creature): boolean {
  for (let stat = 0; stat < losses.length; stat++) if (losses[stat] !== 0) return true;
  return false;
}

/** Up to this much of each loss. */
export function restoreLosses(fight: Fight, creature: Creature, effect: Effect, amount: number): void {
  if (amount <= 0 || !hasLosses(creature)) return;
  const { losses } = creature;
  const hp = Math.min(Math.max(amount, HP_IN_A_LEVEL * Math.min(amount, losses[Stat.Levels])), losses[Stat.MaxHp]);
  creature.maxHp += hp;
  for (let stat = 0; stat < losses.length; stat++)
    losses[stat] = Math.max(0, losses[stat] - (stat === Stat.MaxHp ? hp : amount));
  fight.log?.note(
    effect.rule,
    creature,
    `regains ${hasLosses(creature) ? 'some of' : 'all'} that it had lost (${effect.label})`,
  );
}
