import { distance } from '../grid/place.js';
import { Condition, Health, History, Limit } from '../model/condition.js';
import { type Creature, TurnFlag } from '../model/creature.js';
import type { Choices, Fight } from '../model/fight.js';
import { Deed, type Intent } from '../model/intent.js';
import { Kin } from '../model/nearby.js';
import { Action, Mode, Operation, Pool, type Power, Situation } from '../model/power.js';
import { Style, Sundering } from '../model/program.js';
import { canAfford, canSpendActionPoint, payerFor } from '../rules/actions.js';
import { climbingSpeed } from '../rules/climbing.js';
import { has, isLimited } from '../rules/conditions.js';
import { hazardAt } from '../rules/hazards.js';
import { isWalledFrom, reachTo } from '../rules/position.js';
import { standingAction } from '../rules/prone.js';
import { placement } from '../rules/situation.js';
import { sunderingAttack } from '../rules/sunder.js';
import { considerApproach, considerCreepingCloser, nextNearest } from './approach.js';
import { considerArea, considerAreas } from './areas.js';
import { considerClosing, waitsForAnOpening } from './closing.js';
import { considerCoupDeGrace } from './finishing.js';
import { considerFlybys, considerFlyingOn, considerStayingAloft } from './flying.js';
import { considerClosingRanks, considerEscaping, shiftDirection } from './footwork.js';
import { Mind } from './mind.js';
import { considerRetreat } from './retreat.js';
import { considerSaddle, isHeldBackByMount, steersLast, wantsToMount } from './riding.js';
import { considerBetterShot, considerSteppingClear } from './shooting.js';
import { considerSmashing } from './smashing.js';
import { considerCharges, considerStrikes, considerTargets, strikeWorth } from './strikes.js';
import { considerStunts } from './stunts.js';
import { considerSundering, sunderWorth } from './sundering.js';
import { considerSupport } from './support.js';
import { fileStrays } from './survey.js';
import { chooseFocus } from './targeting.js';
import { considerLyingInWait, considerReadyingBlow, slotToWaitFor } from './waiting.js';
import { considerWithdrawing } from './withdrawing.js';

/** Beyond this many squares of a melee enemy, a shooter feels no need to back off. */
const COMFORTABLE_SQUARES = 8;

/** Plays every creature, one deed at a time. It reads the fight and never changes it. */
export class Tactician implements Choices {
  readonly mind: Mind;
  readonly intent: Intent;
  private readonly fight: Fight;
  private readonly hasWeapons: boolean;
  /** For an area that a deed sets off, since that deed is still being read from the intent. */
  private readonly afterthought: Mind;

  constructor(fight: Fight) {
    this.fight = fight;
    this.mind = new Mind(fight);
    this.intent = this.mind.intent;
    const { effects, sheets } = fight.program;
    const setsOffAreas =
      effects.some(({ operation }) => operation === Operation.Attack) &&
      sheets.some(({ attacks }) => attacks.some(({ mode }) => mode === Mode.Area));
    this.afterthought = setsOffAreas ? new Mind(fight) : this.mind;
    this.hasWeapons = fight.rules.sunder.attempt.enabled && fight.program.sheets.some(({ weapon }) => weapon !== null);
  }

  /** Fills in the intent with this creature's next deed. Returns false when it is done for the turn. */
  choose(actor: Creature): boolean {
    const { mind } = this;
    if (!actor.isUp || isLimited(actor, Limit.NoActions)) return false;
    mind.clear();
    mind.keepsRange =
      mind.profileOf(actor).prefersRange ||
      waitsForAnOpening(mind, actor) ||
      ((actor.history & History.Withdrew) !== 0 && actor.isBloodied);
    mind.finishes = actor.sheet.style === Style.Ruthless;
    mind.priceHere = mind.dangers.priceAt(actor.body, actor.place);
    const { body } = actor;
    if (body.airways !== null && considerStayingAloft(mind, actor)) return mind.decided;
    if (actor.sheet.supports.length > 0) {
      considerSupport(mind, actor, true);
      if (mind.decided) return true;
    }
    if (has(body, Condition.Climbing)) {
      return canAfford(body, Action.Move) && climbingSpeed(this.fight, body) > 0 && mind.insist(Deed.Climb, body);
    }
    this.chooseDeed(actor);
    if (!mind.decided && actor.effectCount > 0) considerEscaping(mind, actor);
    if (!mind.decided && body.airways !== null && steersLast(mind, actor)) considerFlyingOn(mind, actor);
    return mind.decided;
  }

  private chooseDeed(actor: Creature): void {
    const { mind } = this;
    if (actor.conditions !== 0 && this.shouldStand(actor)) mind.insist(Deed.Stand, actor);
    else if (actor.partner !== null && considerSaddle(mind, actor)) return;
    else if (actor.health !== Health.Good && liesLow(actor)) this.keepSafe(actor);
    else if ((payerFor(actor).actions & Action.Standard) !== 0) this.useStandardAction(actor);
    else this.useWhatIsLeft(actor);
  }

  /** Whom `choose` would strike with a creature's only attack, when everyone is in reach. */
  targetOfOnlyAttack(actor: Creature, power: Power): Creature | null {
    const { mind } = this;
    const focus = chooseFocus(mind, actor);
    mind.clear();
    mind.finishes = actor.sheet.style === Style.Ruthless;
    mind.focus = focus;
    considerTargets(mind, actor, power);
    mind.focus = null;
    if (!mind.decided && focus !== null) considerTargets(mind, actor, power);
    return mind.decided ? mind.intent.target : null;
  }

  opportunityTarget(attacker: Creature, power: Power, rider: Creature, mount: Creature): Creature {
    if (!this.fight.rules.mount.targeting.enabled) return rider;
    this.mind.forget();
    const onMount = strikeWorth(this.mind, attacker, power, mount, Situation.Melee);
    return onMount > strikeWorth(this.mind, attacker, power, rider, Situation.Melee) ? mount : rider;
  }

  nextTarget(attacker: Creature, power: Power, spared = 0): Creature | null {
    let best: Creature | null = null;
    let bestWorth = 0;
    this.mind.forget();
    for (const enemy of attacker.enemies) {
      if (!enemy.isUp || isAmongTheLastCaught(this.fight, enemy, spared)) continue;
      const placed = placement(this.fight, attacker, attacker.place, power, enemy);
      const worth = strikeWorth(this.mind, attacker, power, enemy, placed);
      if (worth <= bestWorth) continue;
      best = enemy;
      bestWorth = worth;
    }
    return best;
  }

  aimArea(attacker: Creature, power: Power): Creature | null {
    const mind = this.afterthought;
    mind.clear();
    considerArea(mind, attacker, power);
    this.fight.aim = mind.intent.area;
    return mind.decided ? mind.intent.target : null;
  }

  shiftDirection(mover: Creature): number {
    return shiftDirection(this.mind, mover);
  }

  /** A counter costs nothing, so any that could do harm is taken. */
  countersSunder(defender: Creature, attacker: Creature): boolean {
    const power = sunderingAttack(defender);
    return (
      defender.sheet.sundering !== Sundering.Never &&
      power !== null &&
      sunderWorth(this.mind, defender, power, attacker) > 0
    );
  }

  slotToWaitFor(actor: Creature, slot: number): number {
    return slotToWaitFor(this.mind, actor, slot);
  }

  /** With only one action, hitting from the ground beats getting up. */
  private shouldStand(actor: Creature): boolean {
    if (!has(actor, Condition.Prone) || !canAfford(actor, standingAction(this.fight))) return false;
    return !isLimited(actor, Limit.OneAction) || liesLow(actor) || !this.hasTargetInReach(actor);
  }

  private keepSafe(actor: Creature): void {
    const { mind } = this;
    considerSupport(mind, actor, false);
    const { board } = this.fight;
    if (!mind.decided && board !== null) considerRetreat(mind, board, actor, COMFORTABLE_SQUARES);
  }

  private useStandardAction(actor: Creature): void {
    const { mind } = this;
    const { board, rules, ranks } = this.fight;
    if (ranks !== null && ranks.onlyStray !== actor.index) fileStrays(this.fight, ranks, actor.body);
    if (board !== null && rules.attack.opportunity.withdraw && considerWithdrawing(mind, board, actor)) return;
    const focus = chooseFocus(mind, actor);
    mind.focus = focus;
    this.considerEverything(actor, focus === null, focus);
    if (!mind.decided && focus !== null) {
      // Its chosen enemy is out of reach; any other is better than none.
      mind.focus = null;
      this.considerEverything(actor, true, focus);
      mind.focus = focus;
    }
    if (mind.decided) return;
    if (wantsToMount(mind, actor)) mind.insist(Deed.Mount, actor);
    else considerApproach(mind, actor);
    if (!mind.decided && isHeldBackByMount(mind, actor) && !this.hasTargetInReach(actor))
      mind.insist(Deed.Dismount, actor);
    if (!mind.decided && !has(actor.body, Condition.Airborne)) considerLyingInWait(mind, actor);
  }

  /** `mayApproach` lets it set off, towards `heading` if there is one, when nobody is in reach. */
  private considerEverything(actor: Creature, mayApproach: boolean, heading: Creature | null): void {
    const { mind } = this;
    const { mount } = actor;
    const { keepsRange } = mind;
    this.considerMelee(actor, !keepsRange);
    if (mount !== null && (mount.turnFlags & TurnFlag.Sharing) !== 0) this.considerMelee(mount, !keepsRange);
    if (actor.sheet.supports.length > 0) considerSupport(mind, actor, false);
    const { field } = this.fight.program;
    if (field !== null) considerStunts(mind, field, actor);
    // A melee fighter closes in first, and throws something only if it still falls short.
    if (
      !mind.decided &&
      !keepsRange &&
      (payerFor(actor.body).actions & Action.Move) !== 0 &&
      this.fight.engaged === 0
    ) {
      if (this.fight.allowsFormation) considerClosingRanks(mind, actor);
      if (!mayApproach || mind.decided) return;
      mind.focus = heading;
      if (!wantsToMount(mind, actor)) considerApproach(mind, actor);
      mind.focus = null;
      if (mind.decided) return;
    }
    if (keepsRange || !mind.decided || this.fight.board === null)
      considerStrikes(mind, actor, mind.profileOf(actor).ranged);
    considerAreas(mind, actor);
    const { board } = this.fight;
    if (board === null) return;
    if (field !== null && field.frailSquares.length > 0)
      considerSmashing(mind, field, actor, keepsRange ? mind.profileOf(actor).ranged : mind.profileOf(actor).melee);
    if (!keepsRange && (this.fight.conditionsSeen & (Condition.Airborne | Condition.Climbing)) !== 0)
      considerReadyingBlow(mind, actor);
    if (mind.unprovokedWorth > mind.worth) considerSteppingClear(mind, board, actor);
    if (keepsRange) considerBetterShot(mind, board, actor);
  }

  private considerMelee(attacker: Creature, closes: boolean): void {
    const { mind, fight } = this;
    const { melee, meleeReach } = mind.profileOf(attacker);
    if (melee.length === 0) return;
    if (melee.length === 1 || fight.nearby.isAnyone(attacker, Kin.Enemies, attacker.place, meleeReach))
      considerStrikes(mind, attacker, melee);
    if (mind.finishes || (fight.limitsSeen & Limit.Helpless) !== 0) considerCoupDeGrace(mind, attacker);
    if (this.hasWeapons) considerSundering(mind, attacker);
    if (!closes || fight.engaged !== 0) return;
    // The dearest to work out comes last, when most of it can be ruled out.
    considerCharges(mind, attacker);
    if (attacker.airways !== null) considerFlybys(mind, attacker);
    if (fight.board !== null) considerClosing(mind, attacker);
  }

  private useWhatIsLeft(actor: Creature): void {
    const { mind, fight } = this;
    if (canSpendActionPoint(actor) && this.hasTargetInReach(actor)) {
      mind.insist(Deed.ActionPoint, actor);
      return;
    }
    const profile = mind.profileOf(actor);
    if (profile.hasQuickAttack) {
      mind.focus = chooseFocus(mind, actor);
      considerStrikes(mind, actor, profile.melee);
      considerStrikes(mind, actor, profile.ranged);
      considerAreas(mind, actor);
    }
    if (mind.decided || fight.engaged !== 0 || (payerFor(actor.body).actions & Action.Move) === 0) return;
    if (!mind.keepsRange) {
      // A mount with actions of its own makes better use of its move.
      if (payerFor(actor.body) !== payerFor(actor) || actor.readied !== 0 || actor.body.sheet.flight?.flyby) return;
      const nearest = isAtGrips(mind, actor) ? null : nextNearest(mind, actor, null);
      if (
        nearest !== null &&
        (reachTo(fight, actor.place, nearest) > profile.meleeReach || isWalledFrom(fight, actor.place, nearest.place))
      )
        considerApproach(mind, actor);
      if (!mind.decided && fight.board !== null && hazardAt(fight, actor.place) !== null)
        considerRetreat(mind, fight.board, actor, 0);
    } else if (profile.prefersRange && fight.board !== null) {
      considerRetreat(mind, fight.board, actor, Math.min(COMFORTABLE_SQUARES, profile.longestShot - 1));
    } else if (fight.board === null && fight.program.gloom !== null) {
      considerCreepingCloser(mind, actor);
    }
  }

  private hasTargetInReach(actor: Creature): boolean {
    const { prefersRange, melee, ranged } = this.mind.profileOf(actor);
    for (const power of prefersRange ? ranged : melee) {
      if (power.pool !== Pool.Unlimited) continue;
      for (const enemy of actor.enemies) {
        if (enemy.isUp && (placement(this.fight, actor, actor.place, power, enemy) & Situation.Impossible) === 0)
          return true;
      }
    }
    return false;
  }
}

/** Whether the enemy that it has just attacked is still up and next to it, so that none can be nearer. */
function isAtGrips(mind: Mind, actor: Creature): boolean {
  const { target } = mind.intent;
  if (actor.footing?.isWalled !== false || target.sheet.side === actor.sheet.side) return false;
  return target.isUp && distance(actor.place, target.place) <= mind.profileOf(actor).meleeReach;
}

function isAmongTheLastCaught({ caught, caughtCount }: Fight, creature: Creature, count: number): boolean {
  for (let index = caughtCount - count; index < caughtCount; index++) if (caught[index] === creature.index) return true;
  return false;
}

/** A disabled hero risks nothing while a friend can still fight. The staggered have nothing to lose by acting. */
function liesLow(actor: Creature): boolean {
  if (!actor.sheet.hero || actor.health === Health.Good || actor.health === Health.Staggered) return false;
  for (const ally of actor.allies) if (ally.health === Health.Good && !ally.sheet.isMount) return true;
  return false;
}
