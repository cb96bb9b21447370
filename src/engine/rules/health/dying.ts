import { Purpose } from '../../dice/keyed.js';
import { Health } from '../../program/condition.js';
import { Feat } from '../../program/program.js';
import type { RuleId } from '../../rulebook/rule-set.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { rollSave, saveModifier } from '../checks.js';
import { lastPoolOf } from '../effects/counters.js';
import { Blow, dealDamage } from './damage.js';
import { heal, spendSurge } from './healing.js';
import { setHealth } from './health.js';
import { followsInjuryRules, saveAtZero } from './injury.js';

/** Sets a creature's health from its hit points and subdual damage, after harm or after healing by `cure`. */
export function settleHitPoints(fight: Fight, creature: Creature, cure: RuleId = 'damage.subdual'): void {
  const { death_saves, countdown, disabled } = fight.rules.dying;
  if (creature.hp > 0 || (creature.hp === 0 && lastPoolOf(fight, creature) > 0)) {
    if (creature.subdual > creature.hp + lastPoolOf(fight, creature))
      setHealth(fight, creature, Health.KnockedOut, 'damage.subdual');
    else if (creature.subdual === creature.hp && creature.subdual > 0 && fight.rules.damage.subdual.staggers)
      setHealth(fight, creature, Health.Staggered, 'damage.subdual');
    else setHealth(fight, creature, Health.Good, cure);
  } else if (followsInjuryRules(fight, creature)) {
    // A house rule has kept subdual damage beside the injury rules, and that never kills.
    if (creature.isUp) setHealth(fight, creature, Health.KnockedOut, 'damage.subdual');
  } else if (countdown.enabled && (creature.sheet.feats & Feat.Unliving) !== 0) {
    setHealth(fight, creature, Health.Dead, 'dying.countdown');
  } else if (
    countdown.enabled &&
    (creature.hp <= deadAtFor(fight, creature) || !(countdown.monsters || creature.sheet.hero))
  ) {
    if (countdown.monsters || creature.sheet.hero)
      dieAt(fight, creature, deadAtFor(fight, creature), 'dying.countdown');
    else setHealth(fight, creature, Health.Dead, 'dying.countdown');
  } else if (creature.hp === 0 && disabled.enabled) {
    if (creature.subdual > 0) setHealth(fight, creature, Health.KnockedOut, 'damage.subdual');
    else setHealth(fight, creature, Health.Disabled, 'dying.disabled');
  } else if (countdown.enabled) {
    setHealth(fight, creature, Health.Dying, 'dying.countdown');
  } else if (death_saves.enabled && creature.sheet.hero) {
    const deadAt = fatalHp(fight, creature);
    if (creature.hp <= deadAt) dieAt(fight, creature, deadAt, 'dying.death_saves');
    else setHealth(fight, creature, Health.Dying, 'dying.death_saves');
  } else {
    setHealth(fight, creature, Health.Dead, death_saves.enabled ? 'dying.death_saves' : 'dying.countdown');
  }
}

function dieAt(fight: Fight, creature: Creature, deadAt: number, rule: RuleId): void {
  if (!creature.isDead) fight.log?.note(rule, creature, `is at ${creature.hp} hit points, and dies at ${deadAt}`);
  setHealth(fight, creature, Health.Dead, rule);
}

/** The hit points at which it dies outright. */
export function fatalHp(fight: Fight, creature: Creature): number {
  const { countdown, death_saves } = fight.rules.dying;
  if (countdown.enabled) return deadAtFor(fight, creature);
  return death_saves.enabled ? -Math.floor((creature.maxHp * death_saves.dead_below_percent) / 100) : 0;
}

export function deadAtFor(fight: Fight, creature: Creature): number {
  return numberOf(fight, creature, creature, fight.program.personal.deadAt);
}

export function failuresLeft(fight: Fight, creature: Creature): number {
  return numberOf(fight, creature, creature, fight.program.personal.deathFailures) - creature.deathFailures;
}

/** At the end of a dying creature's turn. */
export function rollDeathSave(fight: Fight, creature: Creature): void {
  const { saveDie, personal } = fight.program;
  const dc = numberOf(fight, creature, creature, personal.deathSaveDc);
  fight.log?.beginRoll();
  const bonus = creature.sheet.saveBonus + saveModifier(fight, creature);
  const passes = rollSave(fight, creature, Purpose.Dying, bonus, dc, false) >= 0;
  const { saveNatural: natural, saveTotal: total } = fight;
  fight.log?.roll(
    'dying.death_saves',
    creature,
    passes
      ? 'passes a death save'
      : `fails a death save, ${creature.deathFailures + 1} of the ${creature.deathFailures + failuresLeft(fight, creature)} that kill`,
    natural,
    total,
    dc,
  );
  const best = natural >= saveDie.highest ? Math.max(total, total - natural + 20) : total;
  if (!passes) {
    creature.deathFailures++;
    if (failuresLeft(fight, creature) <= 0) setHealth(fight, creature, Health.Dead, 'dying.death_saves');
  } else if (best >= fight.rules.dying.death_saves.recover_at && creature.surges > 0) {
    heal(fight, creature, spendSurge(fight, creature), false, 'heal.surge');
  }
}

/** At the end of a round, for a dying creature. */
export function countDown(fight: Fight, creature: Creature): void {
  const rule = fight.rules.dying.countdown;
  const percentile = fight.die(creature, Purpose.Dying, 100);
  if (percentile <= numberOf(fight, creature, creature, fight.program.personal.stabilisePercent)) {
    fight.log?.note('dying.countdown', creature, `rolls ${percentile} on d100 and stabilises`);
    setHealth(fight, creature, Health.Stable, 'dying.countdown');
    return;
  }
  creature.hp -= rule.loss;
  fight.log?.note('dying.countdown', creature, `rolls ${percentile} on d100 and sinks to ${creature.hp} hit points`);
  settleHitPoints(fight, creature);
}

/** An hour of lying stable, or a day of lying awake, with nobody to help. Returns whether the danger is over. */
export function lingerUnaided(fight: Fight, creature: Creature): boolean {
  const { unaided } = fight.rules.dying;
  const isAwake = creature.isUp;
  const percentile = fight.die(creature, Purpose.Dying, 100);
  if (percentile <= (isAwake ? unaided.mend_percent : unaided.wake_percent)) {
    fight.log?.note(
      'dying.unaided',
      creature,
      `rolls ${percentile} on d100 and ${isAwake ? 'begins to mend' : 'wakes'}`,
    );
    setHealth(fight, creature, Health.Disabled, 'dying.unaided');
    return isAwake;
  }
  creature.hp -= unaided.loss;
  fight.log?.note('dying.unaided', creature, `rolls ${percentile} on d100 and sinks to ${creature.hp} hit points`);
  if (creature.hp <= deadAtFor(fight, creature)) dieAt(fight, creature, deadAtFor(fight, creature), 'dying.unaided');
  return creature.isDead;
}

/** What a standard action costs the disabled. The staggered act without risk. */
export function strain(fight: Fight, creature: Creature): void {
  if (creature.health !== Health.Disabled && creature.health !== Health.Fair) return;
  if (!followsInjuryRules(fight, creature)) strainWhileDisabled(fight, creature);
  else if (fight.rules.injury.disabled.enabled) saveAtZero(fight, creature);
}

function strainWhileDisabled(fight: Fight, creature: Creature): void {
  fight.log?.note('dying.disabled', creature, 'strains its wounds');
  dealDamage(fight, creature, fight.rules.dying.disabled.strain, 0, Blow.Plain, creature.cause);
}
