import { Health, Limit } from '../../program/condition.js';
import { Action, Defence, Mode, type Power, Situation } from '../../program/power.js';
import { Feat } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { resists } from '../checks.js';
import { isLimited } from '../effects/conditions.js';
import { CANCELLED } from '../health/damage.js';
import { setHealth } from '../health/health.js';
import { isRegrown } from '../health/regrowth.js';
import { pay } from '../turn/actions.js';
import { blowOf, couldHarm, landBlow, Outcome, UNROLLED } from './attack.js';
import { coverFrom } from './cover.js';
import { provokeByAction } from './opportunity.js';
import { reachTo } from './position.js';
import { withCircumstances } from './situation.js';
import { rollToHit } from './to-hit.js';

export function coupAction(fight: Fight): Action {
  return fight.rules.attack.coup_de_grace.action === 'full_round' ? Action.FullRound : Action.Standard;
}

export function isOpenToCoup(fight: Fight, attacker: Creature, target: Creature): boolean {
  if (
    target.isGone ||
    !isLimited(target, Limit.Helpless) ||
    isLimited(target, Limit.OutOfReach) ||
    (target.sheet.feats & Feat.ImmuneToCriticals) !== 0
  )
    return false;
  return (
    reachTo(fight, attacker.place, target) <= 1 &&
    coverFrom(fight, attacker.place, target, Mode.Melee) !== Situation.Impossible
  );
}

export function coupDeGrace(fight: Fight, attacker: Creature, power: Power, target: Creature): void {
  const rule = fight.rules.attack.coup_de_grace;
  if (!rule.enabled || !isOpenToCoup(fight, attacker, target))
    throw new Error(`${attacker.sheet.name} cannot finish ${target.sheet.name}`);
  pay(attacker, coupAction(fight));
  if (rule.provokes) provokeByAction(fight, attacker);
  if (!attacker.isUp || target.isGone) return;
  fight.log?.note('attack.coup_de_grace', attacker, `aims a coup de grace at ${target.sheet.name}`);
  const situation = withCircumstances(fight, attacker, power, target, Situation.Melee);
  const outcome = fight.rules.attack.critical.enabled ? Outcome.Critical : Outcome.Hit;
  fight.openMoment();
  const hits = !rule.rolls_to_hit || rollToHit(fight, attacker, power, target, situation, 0) !== Outcome.Miss;
  const dealt = hits ? landBlow(fight, attacker, power, target, situation, outcome, UNROLLED) : CANCELLED;
  fight.closeMoment();
  if (dealt === CANCELLED) return;
  if (couldHarm(fight, power, target)) fight.lastHarmRound = fight.round;
  if (target.isGone || isRegrown(target, power.types, blowOf(power)) || !isFatal(fight, target, dealt)) return;
  target.cause = power.cause;
  setHealth(fight, target, Health.Dead, 'attack.coup_de_grace');
}

function isFatal(fight: Fight, target: Creature, dealt: number): boolean {
  const { kills, percent_of_hp, base_dc } = fight.rules.attack.coup_de_grace;
  if (dealt === 0 || kills === 'always') return dealt > 0;
  if (kills === 'by_damage') return dealt >= (((target.maxHp * percent_of_hp) / 100) | 0);
  return !resists(fight, target, Defence.Fortitude, base_dc + dealt, 'attack.coup_de_grace', 'a coup de grace');
}
