import { Limit } from '../../../program/condition.js';
import { Defence, Pool, type Power, Situation } from '../../../program/power.js';
import { Chance, Feat, Style } from '../../../program/program.js';
import { blowOf } from '../../../rules/attack/attack.js';
import { coupAction, isOpenToCoup } from '../../../rules/attack/coup-de-grace.js';
import { saveBonus } from '../../../rules/checks.js';
import { byChance, chanceWithNaturals } from '../../../rules/d20.js';
import { isLimited } from '../../../rules/effects/conditions.js';
import { isRegrown, isRising } from '../../../rules/health/regrowth.js';
import { afterResistance } from '../../../rules/health/resistance.js';
import { canAfford } from '../../../rules/turn/actions.js';
import type { Creature } from '../../../state/creature.js';
import type { Fight } from '../../../state/fight.js';
import { ActionKind } from '../../../state/intent.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { staysHelpless } from '../../value/helpless.js';
import { letsSleep } from '../../value/interest.js';
import { provocationPrice } from '../../value/provoking.js';
import { isWary } from '../moves/holding.js';
import { strikeWorth } from './strikes.js';

/** A helpless enemy that is still in the fight is finished by anyone careful; the fallen only by the ruthless. */
export function considerCoupDeGrace(planner: Planner, attacker: Creature): void {
  const { fight } = planner;
  if (!fight.rules.attack.coup_de_grace.enabled || !canAfford(attacker, coupAction(fight))) return;
  const count = planner.targets.gather(attacker, Kin.Enemies, attacker.place, 1);
  for (let index = 0; index < count; index++) {
    const target = planner.targets.at(index);
    if (!isLimited(target, Limit.Helpless) || !planner.isTarget(target) || !isOpenToCoup(fight, attacker, target))
      continue;
    const price = fight.rules.attack.coup_de_grace.provokes ? provocationPrice(planner, attacker) : 0;
    const worth = coupWorth(planner, attacker, target) - price;
    planner.offer(worth, ActionKind.CoupDeGrace, attacker, finishingBlow(planner, attacker, target), target);
  }
}

/** On a helpless enemy. It is 0 for one who would not give it. @rare */
export function coupWorth(planner: Planner, attacker: Creature, target: Creature): number {
  const { style, subdues } = attacker.sheet;
  const basic = finishingBlow(planner, attacker, target);
  if (basic === null || !basic.dealsDamage || basic.nonlethal) return 0;
  if (subdues || attacker.isMount || isLimited(attacker, Limit.Held) || letsSleep(planner, attacker, target)) return 0;
  if ((style === Style.Careless && !isRising(target)) || (target.sheet.feats & Feat.ImmuneToCriticals) !== 0) return 0;
  if (afterResistance(target, basic.damage.max, basic.types, blowOf(basic)) <= 0) return 0;
  const blow = (strikeWorth(planner, attacker, basic, target, Situation.Melee) / basic.strikes.length) | 0;
  const life = 100 * Math.max(0, target.hp) + planner.profileOf(target).dropWorth;
  const worth = blow + (blow >> 1) + byChance(life, fatalChance(planner.fight, basic, target));
  // A hero leaves one who will keep, for those who can still fight.
  const canWait =
    isWary(planner, attacker) && target.isUp && staysHelpless(planner.fight, target) && isAnyFighting(target);
  return canWait ? worth >> 2 : worth;
}

function isAnyFighting({ allies }: Creature): boolean {
  for (let index = 0; index < allies.length; index++)
    if (allies[index].isUp && !isLimited(allies[index], Limit.NoActions)) return true;
  return false;
}

/** Its basic attack; or for what regenerates from that, any plain blow that does lasting harm. */
function finishingBlow(planner: Planner, attacker: Creature, target: Creature): Power | null {
  const { basic } = attacker.sheet;
  if (basic === null || !isRegrown(target, basic.types, blowOf(basic))) return basic;
  for (const power of planner.profileOf(attacker).melee)
    if (power.pool === Pool.Unlimited && power.parts.length === 0 && !isRegrown(target, power.types, blowOf(power)))
      return power;
  return null;
}

function fatalChance(fight: Fight, power: Power, target: Creature): number {
  const { kills, percent_of_hp, base_dc } = fight.rules.attack.coup_de_grace;
  if (kills === 'always') return Chance.Sure;
  if (kills === 'by_damage') return 100 * power.damage.max >= target.maxHp * percent_of_hp ? 15 * Chance.PerFace : 0;
  const damage = ((power.damage.meanHundredths * power.multiplier) / 100) | 0;
  return (
    Chance.Sure -
    chanceWithNaturals(fight.program.saveDie, base_dc + damage - saveBonus(fight, target, Defence.Fortitude))
  );
}
