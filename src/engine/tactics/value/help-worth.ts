import { distance } from '../../grid/geometry/place.js';
import { lowestBit } from '../../grid/geometry/whole.js';
import { Condition, Health, Limit } from '../../program/condition.js';
import { Status } from '../../program/guard.js';
import type { Effect } from '../../program/power.js';
import { Action, Operation } from '../../program/power.js';
import { Chance } from '../../program/program.js';
import { byChance, chanceOf } from '../../rules/d20.js';
import { has, isLimited } from '../../rules/effects/conditions.js';
import { isEndedBy } from '../../rules/effects/ending.js';
import { amountIn, effectIn } from '../../rules/effects/lasting.js';
import { constitutionDamage, scoreOf } from '../../rules/health/ability-damage.js';
import { deadAtFor, failuresLeft, fatalHp } from '../../rules/health/dying.js';
import { secondWindLeft } from '../../rules/health/first-aid.js';
import { surgeValue } from '../../rules/health/healing.js';
import { isInPeril } from '../../rules/health/health.js';
import { followsInjuryRules, isOnInjuryTrack } from '../../rules/health/injury.js';
import type { Creature } from '../../state/creature.js';
import type { Planner } from '../planner.js';
import { tenthsOfUse } from './duration.js';
import { dangerTo } from './outlook.js';

/** How many of its turns a creature gains by being kept up, and by being got up again. */
const ROUNDS_SAVED = 5;
const ROUNDS_REGAINED = { withCountdown: 4.5, withSaves: 6.5 };
/** A surge heals from 0 and can as well be spent on one who has dropped, so spending it early gains only this share. */
const EARLY_SHARE = 0.15;
/** How many rounds of blows a cure should see its patient through. */
const ROUNDS_AHEAD = 1.7;

/** Healing is worth the drop that it staves off, or the turns that it gives back to the fallen. */
export function healingWorth(planner: Planner, patient: Creature, effect: Effect, mean: number): number {
  const { fight } = planner;
  if (!wantsCure(patient, effect, mean)) return 0;
  if (
    isLimited(patient, Limit.NoHealing) ||
    (effect.magical ? !fight.rules.heal.magic.enabled : isOnInjuryTrack(patient))
  )
    return 0;
  const surge = effect.spendsSurge ? 100 * surgeValue(fight, patient) : 0;
  const { countdown } = fight.rules.dying;
  const before = 100 * (countdown.enabled ? patient.hp : Math.max(0, patient.hp));
  const after =
    before <= 0 && countdown.enabled && countdown.cure_gives_one
      ? 100
      : Math.min(100 * patient.maxHp, before + mean + surge);
  const { keepWorth } = planner.profileOf(patient);
  const blows = blowsComingAt(planner, patient);
  const gained = 0.7 * (after - Math.max(0, before));
  if (patient.health === Health.Good) {
    const ahead = Math.min(1e9, ROUNDS_AHEAD * blows) | 0;
    // Hit points too few to outlast one blow are all alike.
    const blow = hardestBlowAt(planner, patient);
    const spared = percentToDrop(ahead, Math.max(before, blow)) - percentToDrop(ahead, Math.max(after, blow));
    const saved = (spared * ROUNDS_SAVED * keepWorth) / 100;
    let need = effect.spendsSurge ? needOfSurge(planner, patient) : 1;
    if (!effect.spendsSurge && patient.sheet.hero) {
      // It is greatest for one who is low, stands in the front line, and has a long fight ahead.
      const hurt = patient.isBloodied ? 1.5 - (1.3 * patient.hp) / patient.maxHp : 0.5;
      need = hurt * (patient.sheet.shoots ? 0.75 : 1) * (0.8 + tenthsOfUse(planner, patient) / 180);
    }
    const worth = (gained + saved) * need;
    // A sip is better kept for the fallen, and a great cure is wasted on one who dies waiting for it.
    return Math.min(1e9, worth * (after - before < 20 * patient.maxHp ? 0.6 : mean > 60 * patient.maxHp ? 1.3 : 1)) | 0;
  }
  if (after <= 0) return effect.magical ? perilOf(planner, patient) : 0;
  // Whoever gets up draws blows, and where death lies only just below 0, one of those may kill.
  const toDie = percentToDrop(blows, after - 100 * fatalHp(fight, patient));
  // Blows that follow the first seldom fall on one who is down, and with saves it is far down to death.
  const risk = toDie * (lifeOf(planner, patient) / (countdown.enabled ? 40 : 100));
  const rounds = countdown.enabled ? ROUNDS_REGAINED.withCountdown : ROUNDS_REGAINED.withSaves;
  // A blow that drops it again is one that its friends are spared, where hit points are few.
  const dropsAgain = percentToDrop(blows, after) * (countdown.enabled ? 0.6 : 1);
  const turns = ((100 - dropsAgain) * rounds * keepWorth) / 100;
  return Math.max(0, Math.min(1e9, gained + turns + perilOf(planner, patient) - risk)) | 0;
}

/** Healing waits for the bloodied. A cure that takes a turn cannot be kept for the last moment, so a large one may come sooner. */
export function wantsCure({ isBloodied, hp, maxHp, surges, sheet }: Creature, effect: Effect, mean: number): boolean {
  if (effect.spendsSurge) return isBloodied && (surges > 0 || hp <= 0);
  const isLargeAndAllUsed = mean >= 20 * maxHp && mean <= 110 * (maxHp - hp);
  return isBloodied || (sheet.hero && effect.action >= Action.Standard && isLargeAndAllUsed);
}

function needOfSurge(planner: Planner, patient: Creature): number {
  return couldBeRaised(patient) || planner.profileOf(patient).isFollower ? EARLY_SHARE : 1;
}

/** Whether a hero who dropped would have a friend within a move, to get it up again. */
function couldBeRaised(hero: Creature): boolean {
  if (!hero.sheet.hero || has(hero.body, Condition.Airborne)) return false;
  for (const ally of hero.allies) {
    if (!ally.isUp || ally === hero || !ally.sheet.hero || has(ally.body, Condition.Airborne)) continue;
    if (hero.footing === null || distance(ally.place, hero.place) <= ally.body.sheet.speed + 1) return true;
  }
  return false;
}

/** The damage that a creature can expect in a round, in hundredths: all from those who are on it, and a share from the rest. */
function blowsComingAt(planner: Planner, creature: Creature): number {
  let friends = 1;
  for (const ally of creature.allies) if (ally.isUp && ally !== creature) friends++;
  let blows = 0;
  for (const enemy of creature.enemies) {
    if (!enemy.isUp) continue;
    const { threat } = planner.profileOf(enemy);
    blows += enemy.lastTarget === creature.index ? threat * 0.8 : threat / (friends + 1);
  }
  return Math.min(blows, 1e9) | 0;
}

/** About what a feeble hit from its most dangerous enemy would deal, in hundredths. */
function hardestBlowAt(planner: Planner, creature: Creature): number {
  let most = 0;
  for (const enemy of creature.enemies)
    if (enemy.isUp) most = Math.max(most, planner.profileOf(enemy).opportunityDamage);
  return most;
}

/** Even, where the blows to be expected equal the hit points. */
function percentToDrop(blows: number, hp: number): number {
  if (blows === 0) return 0;
  const ratio = Math.max(0, hp) / blows;
  return (100 / (1 + ratio * ratio)) | 0;
}

/** What it is worth to keep a friend from dying. The nearer the whole side is to losing, the less it can spare for that. */
function lifeOf(planner: Planner, patient: Creature): number {
  const odds = dangerTo(planner, patient) / 60;
  return ((300 * patient.sheet.hp) / (1 + odds * odds * Math.max(1, 3 * odds - 4))) | 0;
}

/** The chance that leaving it a round longer costs its life, times what a life is worth. */
function perilOf(planner: Planner, patient: Creature): number {
  const { countdown } = planner.fight.rules.dying;
  if (!isInPeril(patient)) return 0;
  const life = lifeOf(planner, patient);
  if (patient.health === Health.Critical) return life >> 1;
  const steps = countdown.enabled
    ? (patient.hp - deadAtFor(planner.fight, patient)) / (2 * countdown.loss)
    : failuresLeft(planner.fight, patient);
  return (life / Math.max(1, steps * steps)) | 0;
}

export function firstAidWorth(planner: Planner, healer: Creature, patient: Creature): number {
  const { program, rules } = planner.fight;
  const chance = chanceOf(program.checkDie, rules.dying.first_aid.dc - healer.sheet.healSkill);
  const steadied = byChance((0.6 * perilOf(planner, patient)) | 0, Math.max(Chance.PerFace, chance));
  const wind = secondWindLeft(patient);
  if (wind === null || followsInjuryRules(planner.fight, patient)) return steadied;
  const rouses = chanceOf(program.checkDie, rules.dying.first_aid.second_wind_dc - healer.sheet.healSkill);
  // A second wind is a small cure, and the patient's last.
  return Math.max(steadied, byChance((0.7 * healingWorth(planner, patient, wind.effects[0], 0)) | 0, rouses));
}

/** What being rid of one lasting effect is worth. */
export function reliefFrom(planner: Planner, creature: Creature, slot: number): number {
  if (slot < 0) return 0;
  const { operation, condition } = effectIn(planner.fight, creature, slot);
  const { threat } = planner.profileOf(creature);
  if (operation === Operation.Ongoing) return 180 * amountIn(creature, slot);
  return condition === 0 ? threat >> 2 : ((threat * planner.severities[lowestBit(condition)]) / 55) | 0;
}

/** Of getting them back. But for Constitution, a score matters mostly when it is nearly gone. */
function worthOfScores(planner: Planner, creature: Creature): number {
  const { con, drained } = creature;
  const missingCon = constitutionDamage(planner.fight, creature);
  let lost = missingCon === 0 ? 0 : missingCon / (con + missingCon);
  for (let ability = 0; ability < drained.length; ability++) {
    const share = drained[ability] === 0 ? 0 : drained[ability] / scoreOf(creature, ability);
    lost += share * share;
  }
  return Math.min(1e8, lost * 2 * ROUNDS_SAVED * planner.profileOf(creature).keepWorth) | 0;
}

export function endingWorth(planner: Planner, source: Creature, creature: Creature, effect: Effect): number {
  let worth =
    ((effect.ends?.conditions ?? 0) & creature.baseConditions) === 0 ? 0 : planner.profileOf(creature).threat >> 2;
  if (((effect.ends?.statuses ?? 0) & Status.AbilityDamage) !== 0) worth += worthOfScores(planner, creature);
  if (((effect.ends?.statuses ?? 0) & Status.Disease) !== 0 && (creature.infected | creature.exposed) !== 0)
    worth += planner.profileOf(creature).threat >> 2;
  for (let slot = 0; slot < creature.effectCount; slot++)
    if (isEndedBy(planner.fight, source, effect, creature, slot)) worth += reliefFrom(planner, creature, slot);
  return worth;
}
