import { Limit } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Deed } from '../model/intent.js';
import { Kin } from '../model/nearby.js';
import { Defence, type Power, Situation } from '../model/power.js';
import { Style } from '../model/program.js';
import { canAfford } from '../rules/actions.js';
import { blowOf } from '../rules/attack.js';
import { facesReaching, saveBonus } from '../rules/checks.js';
import { isLimited } from '../rules/conditions.js';
import { coupAction, isOpenToCoup } from '../rules/coup-de-grace.js';
import { afterResistance } from '../rules/damage.js';
import type { Mind } from './mind.js';
import { strikeWorth } from './strikes.js';
import { provocationPrice } from './swipes.js';

/** A helpless enemy that is still in the fight is finished by anyone careful; the fallen only by the ruthless. */
export function considerCoupDeGrace(mind: Mind, attacker: Creature): void {
  const { fight } = mind;
  const { basic, style, subdues } = attacker.sheet;
  if (!fight.rules.attack.coup_de_grace.enabled) return;
  if (basic === null || !basic.dealsDamage || basic.nonlethal || subdues || style === Style.Careless) return;
  const count = mind.targets.gather(attacker, Kin.Enemies, attacker.place, 1);
  for (let index = 0; index < count; index++) {
    const target = mind.targets.at(index);
    if (!isLimited(target, Limit.Helpless) || !mind.isQuarry(target) || !isOpenToCoup(fight, attacker, target))
      continue;
    if (
      !canAfford(attacker, coupAction(fight)) ||
      afterResistance(target, basic.damage.max, basic.types, blowOf(basic)) <= 0
    )
      continue;
    const blow = (strikeWorth(mind, attacker, basic, target, Situation.Melee) / basic.strikes.length) | 0;
    const life = 100 * Math.max(0, target.hp) + 2 * mind.profileOf(target).threat;
    const price = fight.rules.attack.coup_de_grace.provokes ? provocationPrice(mind, attacker) : 0;
    const worth = blow + (blow >> 1) + (((life * fatalFaces(fight, basic, target)) / 20) | 0);
    mind.offer(worth - price, Deed.CoupDeGrace, attacker, basic, target);
  }
}

function fatalFaces(fight: Fight, power: Power, target: Creature): number {
  const { kills, percent_of_hp, base_dc } = fight.rules.attack.coup_de_grace;
  if (kills === 'always') return 20;
  if (kills === 'by_damage') return 100 * power.damage.max >= target.maxHp * percent_of_hp ? 15 : 0;
  const damage = ((power.damage.meanHundredths * power.multiplier) / 100) | 0;
  return 20 - facesReaching(base_dc + damage - saveBonus(fight, target, Defence.Fortitude));
}
