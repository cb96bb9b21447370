import { Purpose } from '../dice/keyed.js';
import { Health } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import type { Fight } from '../model/fight.js';
import { Feat } from '../model/program.js';
import type { RuleId } from '../model/rulebook/rule-set.js';
import { saveModifier } from './checks.js';
import { Blow, dealDamage } from './damage.js';
import { heal, spendSurge } from './healing.js';
import { setHealth } from './health.js';
import { followsInjuryRules } from './injury.js';

/** Sets a creature's health from its hit points and subdual damage, after harm or after healing by `cure`. */
export function settleHitPoints(fight: Fight, creature: Creature, cure: RuleId = 'damage.subdual'): void {
  const { death_saves, countdown, disabled } = fight.rules.dying;
  if (creature.hp > 0) {
    if (creature.subdual > creature.hp) setHealth(fight, creature, Health.KnockedOut, 'damage.subdual');
    else setHealth(fight, creature, Health.Good, cure);
  } else if (followsInjuryRules(fight, creature)) {
    // A house rule has kept subdual damage beside the injury rules, and that never kills.
    if (creature.isUp) setHealth(fight, creature, Health.KnockedOut, 'damage.subdual');
  } else if (countdown.enabled && (creature.sheet.feats & Feat.Unliving) !== 0) {
    setHealth(fight, creature, Health.Dead, 'dying.countdown');
  } else if (countdown.enabled && (creature.hp <= countdown.dead_at || !(countdown.monsters || creature.sheet.hero))) {
    setHealth(fight, creature, Health.Dead, 'dying.countdown');
  } else if (creature.hp === 0 && disabled.enabled) {
    if (creature.subdual > 0) setHealth(fight, creature, Health.KnockedOut, 'damage.subdual');
    else setHealth(fight, creature, Health.Disabled, 'dying.disabled');
  } else if (countdown.enabled) {
    setHealth(fight, creature, Health.Dying, 'dying.countdown');
  } else if (death_saves.enabled && creature.sheet.hero) {
    const deadAt = -Math.floor((creature.maxHp * death_saves.dead_below_percent) / 100);
    setHealth(fight, creature, creature.hp <= deadAt ? Health.Dead : Health.Dying, 'dying.death_saves');
  } else {
    setHealth(fight, creature, Health.Dead, death_saves.enabled ? 'dying.death_saves' : 'dying.countdown');
  }
}

/** At the end of a dying creature's turn. */
export function rollDeathSave(fight: Fight, creature: Creature): void {
  const rule = fight.rules.dying.death_saves;
  const natural = fight.die(creature, Purpose.Dying, 20);
  fight.log?.beginRoll();
  const total = natural + creature.sheet.saveBonus + saveModifier(fight, creature);
  fight.log?.roll('dying.death_saves', creature, 'makes a death save', natural, total, rule.dc);
  if (total < rule.dc) {
    if (++creature.deathFailures >= rule.failures) setHealth(fight, creature, Health.Dead, 'dying.death_saves');
  } else if (total >= rule.recover_at && creature.surges > 0) {
    heal(fight, creature, spendSurge(fight, creature), false, 'heal.surge');
  }
}

/** At the end of a round, for a dying creature. */
export function countDown(fight: Fight, creature: Creature): void {
  const rule = fight.rules.dying.countdown;
  const percentile = fight.die(creature, Purpose.Dying, 100);
  if (percentile <= rule.stabilise_percent) {
    fight.log?.note('dying.countdown', creature, `rolls ${percentile} on d100 and stabilises`);
    setHealth(fight, creature, Health.Stable, 'dying.countdown');
    return;
  }
  creature.hp -= rule.loss;
  fight.log?.note('dying.countdown', creature, `rolls ${percentile} on d100 and sinks to ${creature.hp} hit points`);
  settleHitPoints(fight, creature);
}

export function strainWhileDisabled(fight: Fight, creature: Creature): void {
  fight.log?.note('dying.disabled', creature, 'strains its wounds');
  dealDamage(fight, creature, fight.rules.dying.disabled.strain, 0, Blow.Plain, creature.cause);
}
