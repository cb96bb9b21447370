import { Purpose } from '../../dice/keyed.js';
import type { Place } from '../../grid/geometry/place.js';
import { Condition, Health, History, Limit } from '../../program/condition.js';
import type { Effect } from '../../program/power.js';
import { Action, Mode, Pool, type Power, Situation } from '../../program/power.js';
import { Goal, isPrincipal, Style, Sundering } from '../../program/program.js';
import { isCaught } from '../../rules/attack/area.js';
import { isWalledFrom, reachTo } from '../../rules/attack/position.js';
import { placement } from '../../rules/attack/situation.js';
import { sunderingAttack } from '../../rules/attack/sunder.js';
import { has, isLimited } from '../../rules/effects/conditions.js';
import { zoneHarmAt } from '../../rules/effects/zones.js';
import { climbingSpeed } from '../../rules/movement/climbing.js';
import { phases } from '../../rules/movement/passing-through.js';
import { standingAction } from '../../rules/movement/prone.js';
import { hazardAt } from '../../rules/terrain/hazards.js';
import { canAfford, canSpendActionPoint, payerFor } from '../../rules/turn/actions.js';
import { type Creature, TurnFlag } from '../../state/creature.js';
import type { Choices, Fight } from '../../state/fight.js';
import { ActionKind, Intent } from '../../state/intent.js';
import { considerArea, considerAreas } from '../options/attacks/areas.js';
import { considerMovingToCatch } from '../options/attacks/catching.js';
import { considerCoupDeGrace } from '../options/attacks/finishing.js';
import { considerAttacksOnTheMove, considerShotsOnTheMove } from '../options/attacks/on-the-move.js';
import { considerShot, considerShots } from '../options/attacks/shots.js';
import { considerSmashing } from '../options/attacks/smashing.js';
import { considerBlows, considerCharges, offerPower, strikeWorth } from '../options/attacks/strikes.js';
import { considerStunts } from '../options/attacks/stunts.js';
import { considerSundering, sunderWorth } from '../options/attacks/sundering.js';
import { considerSupport } from '../options/attacks/support.js';
import {
  considerLyingInWait,
  considerMeetingACharge,
  considerReadyingBlow,
  slotToWaitFor,
} from '../options/attacks/waiting.js';
import { considerApproach, considerCreepingCloser } from '../options/moves/approach.js';
import { considerClosing, isPinnedDown, waitsForAnOpening } from '../options/moves/closing.js';
import { leavesThePost, slotForHandingOver, takesThePost } from '../options/moves/doorway.js';
import { considerFlybys, considerFlyingOn, considerStayingAloft } from '../options/moves/flying.js';
import {
  considerEscaping,
  considerSidestep,
  considerSqueezingIn,
  shiftDirection,
  teleportPlace,
} from '../options/moves/footwork.js';
import { drawTheLine, isWary, keepsItsMove } from '../options/moves/holding.js';
import { considerKeepingAway, roomWanted, USUAL_ROOM } from '../options/moves/keeping-away.js';
import { nextNearest } from '../options/moves/nearest.js';
import { considerPassingThrough } from '../options/moves/passing-through.js';
import { considerSaddle, isHeldBackByMount, steersLast, wantsToMount } from '../options/moves/riding.js';
import { squaresBefore } from '../options/moves/routes.js';
import { considerBetterShot, considerSteppingClear } from '../options/moves/shooting.js';
import { considerWithdrawing } from '../options/moves/withdrawing.js';
import { MOST_OPTIONS, Planner } from '../planner.js';
import { wholeWorth } from '../value/effect-worth.js';
import { agreeOnTargets, forgetTargets, wouldOnlyWake } from '../value/interest.js';
import { mostHpOf } from '../value/outlook.js';
import { wantsToShove } from '../value/place-worth.js';
import { mayBeDroppedForProvoking } from '../value/provoking.js';
import { obeysCompulsion } from './compelled.js';
import { runsForTheGoal, standsFast } from './objectives.js';
import { chooseFocus } from './targeting.js';

/** Beyond this many squares of a melee enemy, a shooter feels no need to back off. */
const COMFORTABLE_SQUARES = 8;

/** Plays every creature, one action at a time. It reads the fight and never changes it. */
export class Tactician implements Choices {
  readonly planner: Planner;

  private readonly fight: Fight;
  private readonly hasWeapons: boolean;
  /** For an area that an action sets off, since that action is still being read from its own intent. */
  private readonly afterthought: Intent;

  constructor(fight: Fight) {
    this.fight = fight;
    this.planner = new Planner(fight);
    this.afterthought = new Intent(fight.creatures[0], 0);
    this.hasWeapons = fight.rules.sunder.attempt.enabled && fight.program.sheets.some(({ weapon }) => weapon !== null);
  }

  /** The usual policy: the option that is worth most. Null when the creature is done for the turn. */
  choose(actor: Creature): Intent | null {
    return this.listOptions(actor, 1) > 0 ? this.option(0) : null;
  }

  /**
   * Lists up to `most` things that a creature could do next, and returns how many. The first is what it would do,
   * and each other is what it would do if it could do none of those before. They last until the next listing.
   */
  listOptions(actor: Creature, most: number): number {
    if (!actor.isUp || isLimited(actor, Limit.NoActions)) return 0;
    const { planner } = this;
    const { counts } = actor.dice;
    const rolled = counts[Purpose.Tactics];
    if ((actor.actions & Action.Standard) !== 0) agreeOnTargets(planner, actor);
    let listed = 0;
    for (; listed < Math.min(most, MOST_OPTIONS); listed++) {
      // One who picks its target at random picks the same for every option.
      counts[Purpose.Tactics] = rolled;
      planner.clear(listed);
      this.findBest(actor);
      if (!planner.decided) break;
    }
    forgetTargets(planner);
    return listed;
  }

  option(index: number): Intent {
    return this.planner.options[index];
  }

  private findBest(actor: Creature): void {
    const { planner } = this;
    const { favourite, sheet } = actor;
    planner.keepsRange =
      favourite > 0 && favourite <= sheet.attacks.length
        ? sheet.attacks[favourite - 1].mode !== Mode.Melee && sheet.attacks[favourite - 1].range > 0
        : planner.profileOf(actor).prefersRange ||
          waitsForAnOpening(planner, actor) ||
          ((actor.history & History.Withdrew) !== 0 && 3 * actor.hp < actor.maxHp);
    drawTheLine(planner, actor);
    planner.finishes = actor.sheet.style === Style.Ruthless;
    planner.priceHere = planner.dangers.priceAt(actor.body, actor.place);
    const { body } = actor;
    if (body.airways !== null && considerStayingAloft(planner, actor)) return;
    const isCompelled = isLimited(actor, Limit.Compelled) || (this.fight.beaten !== 0 && !this.mustStandFirst(actor));
    if (isCompelled && obeysCompulsion(planner, actor)) return;
    if (planner.profileOf(actor).quickSupports.length > 0) {
      considerSupport(planner, actor, true);
      if (planner.decided) return;
    }
    if (actor.inside !== 0) {
      this.struggleWithin(actor);
      return;
    }
    if (has(body, Condition.Climbing)) {
      if (canAfford(body, Action.Move) && climbingSpeed(this.fight, body) > 0) planner.insist(ActionKind.Climb, body);
      return;
    }
    this.chooseAction(actor);
    if (!planner.decided && actor.effectCount > 0) considerEscaping(planner, actor);
    if (!planner.decided && body.airways !== null && steersLast(planner, actor)) considerFlyingOn(planner, actor);
  }

  /** It has one enemy to attack, and nowhere to go. */
  private struggleWithin(actor: Creature): void {
    const { planner } = this;
    considerBlows(planner, actor);
    considerShots(planner, actor, 0);
    considerSupport(planner, actor, false);
  }

  private mustStandFirst(actor: Creature): boolean {
    return has(actor, Condition.Prone) && canAfford(actor, standingAction(this.fight));
  }

  private chooseAction(actor: Creature): void {
    const { planner } = this;
    const { objective } = this.fight.program;
    if (actor.conditions !== 0 && this.shouldStand(actor)) planner.insist(ActionKind.Stand, actor);
    else if (actor.partner !== null && considerSaddle(planner, actor)) return;
    else if (objective?.goal === Goal.Reach && runsForTheGoal(planner, objective, actor)) return;
    else if (
      (actor.health !== Health.Good && liesLow(actor)) ||
      (actor.sheet.isAtStake && actor.sheet.attacks.length === 0)
    )
      this.keepSafe(actor);
    else if (planner.doorway !== null && takesThePost(planner, planner.doorway, actor)) return;
    else if ((payerFor(actor).actions & Action.Standard) !== 0) this.useStandardAction(actor);
    else this.useWhatIsLeft(actor);
  }

  /** Whom `choose` would strike with a creature's only attack, when everyone is in reach. */
  targetOfOnlyAttack(actor: Creature, power: Power): Creature | null {
    const { planner } = this;
    const focus = chooseFocus(planner, actor);
    planner.clear();
    planner.finishes = actor.sheet.style === Style.Ruthless;
    planner.focus = focus;
    agreeOnTargets(planner, actor);
    this.considerOnlyAttack(actor, power);
    planner.focus = null;
    if (!planner.decided && focus !== null) this.considerOnlyAttack(actor, power);
    forgetTargets(planner);
    return planner.decided ? planner.intent.target : null;
  }

  private considerOnlyAttack(actor: Creature, power: Power): void {
    const { planner, fight } = this;
    for (const target of actor.enemies) {
      if (target.inside !== 0 || !planner.isTarget(target)) continue;
      if (power.mode === Mode.Ranged) considerShot(planner, actor, power, target);
      else {
        const placed = placement(fight, actor, actor.place, power, target);
        offerPower(planner, strikeWorth(planner, actor, power, target, placed), actor, power, target);
      }
    }
  }

  opportunityTarget(attacker: Creature, power: Power, rider: Creature, mount: Creature): Creature {
    if (!this.fight.rules.mount.targeting.enabled) return rider;

    const onMount = strikeWorth(this.planner, attacker, power, mount, Situation.Melee);
    return onMount > strikeWorth(this.planner, attacker, power, rider, Situation.Melee) ? mount : rider;
  }

  nextTarget(attacker: Creature, power: Power, spared = 0): Creature | null {
    let best: Creature | null = null;
    let bestWorth = 0;

    for (const enemy of attacker.enemies) {
      if (!enemy.isUp || isCaught(this.fight, enemy, this.fight.caughtCount - spared)) continue;
      if (wouldOnlyWake(this.planner, attacker, power, enemy)) continue;
      const placed = placement(this.fight, attacker, attacker.place, power, enemy);
      const worth = strikeWorth(this.planner, attacker, power, enemy, placed);
      if (worth <= bestWorth) continue;
      best = enemy;
      bestWorth = worth;
    }
    return best;
  }

  aimArea(attacker: Creature, power: Power): Creature | null {
    const { planner } = this;
    planner.clear(0, this.afterthought);
    considerArea(planner, attacker, power);
    this.fight.aim = planner.intent.area;
    return planner.decided ? planner.intent.target : null;
  }

  shiftDirection(mover: Creature): number {
    return shiftDirection(this.planner, mover);
  }

  worthOn(source: Creature, recipient: Creature, effect: Effect): number {
    return wholeWorth(this.planner, source, recipient, recipient, effect);
  }

  teleportPlace(source: Creature, creature: Creature, squares: number): Place {
    return teleportPlace(this.planner, source, creature, squares);
  }

  shoves(source: Creature, target: Creature, effect: Effect): boolean {
    return wantsToShove(this.planner, source, target, effect);
  }

  /** A counter costs nothing, so any that could do harm is taken. */
  countersSunder(defender: Creature, attacker: Creature): boolean {
    const power = sunderingAttack(defender);
    return (
      defender.sheet.sundering !== Sundering.Never &&
      power !== null &&
      sunderWorth(this.planner, defender, power, attacker) > 0
    );
  }

  slotToWaitFor(actor: Creature, slot: number): number {
    const { planner } = this;
    const { doorway } = planner;
    if (doorway === null || !actor.isUp || !isWary(planner, actor) || !this.fight.rules.turn.delay.enabled)
      return slotToWaitFor(planner, actor, slot);
    doorway.find(planner, actor);
    return Math.max(slotForHandingOver(planner, doorway.post, actor, slot), slotToWaitFor(planner, actor, slot));
  }

  /** Hitting from the ground beats getting up, where that would take its attack, or draw a blow too many. */
  private shouldStand(actor: Creature): boolean {
    if (!has(actor, Condition.Prone) || !canAfford(actor, standingAction(this.fight))) return false;
    const isRash =
      this.fight.rules.attack.opportunity.standing_provokes && mayBeDroppedForProvoking(this.planner, actor);
    if (liesLow(actor)) return !isRash;
    const takesItsAttack = isLimited(actor, Limit.OneAction) || (actor.actions & Action.FullRound) === Action.Standard;
    return !(isRash || takesItsAttack) || !this.hasTargetInReach(actor);
  }

  private keepSafe(actor: Creature): void {
    const { planner } = this;
    considerSupport(planner, actor, false);
    const { board } = this.fight;
    if (board === null) return;
    if (planner.unprovokedWorth > planner.worth) considerSteppingClear(planner, board, actor);
    if (!planner.decided) considerKeepingAway(planner, board, actor, COMFORTABLE_SQUARES);
  }

  private useStandardAction(actor: Creature): void {
    const { planner } = this;
    const { board, rules } = this.fight;
    if (board !== null && rules.attack.opportunity.withdraw && considerWithdrawing(planner, board, actor)) return;
    const focus = chooseFocus(planner, actor);
    planner.focus = focus;
    if (focus !== null) this.considerAttackingFocus(actor);
    // If its chosen enemy is out of reach, any other is better than none.
    if (!planner.decided) this.considerAttackingAnyone(actor, focus);
    planner.focus = focus;
    if (planner.decided) return;
    if (wantsToMount(planner, actor)) planner.insist(ActionKind.Mount, actor);
    else considerApproach(planner, actor);
    if (!planner.decided && isHeldBackByMount(planner, actor) && !this.hasTargetInReach(actor))
      planner.insist(ActionKind.Dismount, actor);
    if (!planner.decided && !has(actor.body, Condition.Airborne)) considerLyingInWait(planner, actor);
  }

  private considerAttackingFocus(actor: Creature): void {
    this.considerWhatIsAtHand(actor);
    if (!this.wouldRatherClose(actor)) this.considerWhatIsFurther(actor);
    else if (this.fight.allowsFormation) considerSqueezingIn(this.planner, actor);
  }

  /** With nobody in reach it sets off, towards `heading` if there is one. */
  private considerAttackingAnyone(actor: Creature, heading: Creature | null): void {
    const { planner } = this;
    planner.focus = null;
    this.considerWhatIsAtHand(actor);
    if (this.wouldRatherClose(actor)) {
      if (this.fight.allowsFormation) considerSqueezingIn(planner, actor);
      planner.focus = heading;
      if (!planner.decided && !wantsToMount(planner, actor)) considerApproach(planner, actor);
      planner.focus = null;
      if (planner.decided) return;
    }
    this.considerWhatIsFurther(actor);
  }

  /** A melee fighter closes in first, and throws something only if it still falls short. */
  private wouldRatherClose({ body }: Creature): boolean {
    const { decided, keepsRange } = this.planner;
    return !decided && !keepsRange && (payerFor(body).actions & Action.Move) !== 0 && this.fight.engaged === 0;
  }

  /** Melee, help and stunts. */
  private considerWhatIsAtHand(actor: Creature): void {
    const { planner } = this;
    const { mount } = actor;
    this.considerMelee(actor);
    if (mount !== null && (mount.turnFlags & TurnFlag.Sharing) !== 0) this.considerMelee(mount);
    if ((actor.sheet.burrow > 0 || phases(actor)) && !hasReachedTheGoal(this.fight, actor))
      considerPassingThrough(planner, actor);
    if (actor.sheet.supports.length > 0) considerSupport(planner, actor, false);
    const { field } = this.fight.program;
    if (field !== null) considerStunts(planner, field, actor);
  }

  /** Shots and areas, and the moves that would better them. */
  private considerWhatIsFurther(actor: Creature): void {
    const { planner } = this;
    const { keepsRange } = planner;
    const { field } = this.fight.program;
    const { board } = this.fight;
    const movesToShoot = board !== null && (keepsRange || planner.profileOf(actor).hasRareShot);
    const squares = movesToShoot ? squaresBefore(planner, actor, Action.Standard) : 0;
    considerShots(planner, actor, squares);
    considerAreas(planner, actor);
    if (board === null) return;
    if (field !== null && field.frailSquares.length > 0)
      considerSmashing(
        planner,
        field,
        actor,
        keepsRange ? planner.profileOf(actor).ranged : planner.profileOf(actor).melee,
      );
    if (!keepsRange && (this.fight.conditionsSeen & (Condition.Airborne | Condition.Climbing)) !== 0)
      considerReadyingBlow(planner, actor);
    if (actor.sheet.hero && !actor.sheet.shoots) considerMeetingACharge(planner, actor);
    if (hasReachedTheGoal(this.fight, actor)) return;
    if (planner.profileOf(actor).shootsOnTheMove) considerShotsOnTheMove(planner, actor);
    if (planner.unprovokedWorth > planner.worth) considerSteppingClear(planner, board, actor);
    if (squares > 0) considerBetterShot(planner, board, actor, squares);
    if (planner.profileOf(actor).areasToPlace.length > 0) considerMovingToCatch(planner, board, actor);
  }

  private considerMelee(attacker: Creature): void {
    const { planner, fight } = this;
    if (planner.profileOf(attacker).melee.length === 0) return;
    considerBlows(planner, attacker);
    if (planner.finishes || fight.program.hasRegrowth || (fight.limitsSeen & Limit.Helpless) !== 0)
      considerCoupDeGrace(planner, attacker);
    if (this.hasWeapons) considerSundering(planner, attacker);
    if (planner.keepsRange || fight.engaged !== 0 || planner.stepsToLine >= 0 || hasReachedTheGoal(fight, attacker))
      return;
    // The dearest to work out comes last, when most of it can be ruled out.
    if (planner.profileOf(attacker).onTheMove.length > 0) considerAttacksOnTheMove(planner, attacker);
    const mayLeave = !isPinnedDown(planner, attacker);
    if (attacker.airways !== null) considerFlybys(planner, attacker);
    if (mayLeave) considerCharges(planner, attacker);
    if (fight.board !== null) considerClosing(planner, attacker, mayLeave);
  }

  private useWhatIsLeft(actor: Creature): void {
    const { planner, fight } = this;
    if (canSpendActionPoint(actor) && this.hasTargetInReach(actor, mostHpOf(actor.enemies) > 1 ? 2 : 1)) {
      planner.insist(ActionKind.ActionPoint, actor);
      return;
    }
    const profile = planner.profileOf(actor);
    if (profile.hasQuickAttack) {
      planner.focus = chooseFocus(planner, actor);
      considerBlows(planner, actor);
      considerShots(planner, actor, 0);
      considerAreas(planner, actor);
    }
    if (planner.decided || fight.engaged !== 0 || (payerFor(actor.body).actions & Action.Move) === 0) return;
    if (hasReachedTheGoal(fight, actor) || (actor.body.turnFlags & TurnFlag.Passed) !== 0) return;
    if (!planner.keepsRange) {
      // A mount with actions of its own makes better use of its move.
      if (payerFor(actor.body) !== payerFor(actor) || actor.readied !== 0 || actor.body.sheet.flight?.flyby) return;
      if (fight.board !== null && planner.doorway?.post === actor.place && leavesThePost(planner, actor.place, actor)) {
        considerKeepingAway(planner, fight.board, actor, USUAL_ROOM);
        return;
      }
      const nearest = nextNearest(planner, actor, null);
      if (
        nearest !== null &&
        !keepsItsMove(planner, actor, nearest) &&
        (reachTo(fight, actor.place, nearest) > profile.meleeReach || isWalledFrom(fight, actor.place, nearest.place))
      )
        considerApproach(planner, actor);
      if (
        !planner.decided &&
        fight.board !== null &&
        (hazardAt(fight, actor.place) !== null || zoneHarmAt(fight, actor, actor.place) > 0)
      )
        considerKeepingAway(planner, fight.board, actor, 0);
      if (!planner.decided && fight.board !== null) considerSidestep(planner, actor);
    } else if (profile.prefersRange && fight.board !== null) {
      considerKeepingAway(planner, fight.board, actor, roomWanted(planner, actor));
    } else if (fight.board === null && fight.program.gloom !== null) {
      considerCreepingCloser(planner, actor);
    }
  }

  /** With at least this many hit points. */
  private hasTargetInReach(actor: Creature, leastHp = 1): boolean {
    const { prefersRange, melee, ranged } = this.planner.profileOf(actor);
    for (const power of prefersRange ? ranged : melee) {
      if (power.pool !== Pool.Unlimited) continue;
      for (const enemy of actor.enemies) {
        if (
          enemy.isUp &&
          enemy.hp >= leastHp &&
          (placement(this.fight, actor, actor.place, power, enemy) & Situation.Impossible) === 0
        )
          return true;
      }
    }
    return false;
  }
}

function hasReachedTheGoal(fight: Fight, actor: Creature): boolean {
  return fight.program.objective?.goal === Goal.Reach && standsFast(fight, actor);
}

/** A disabled hero, or a hero's mount, risks nothing while a friend can still fight. The staggered have nothing to lose by acting. */
function liesLow(actor: Creature): boolean {
  const isPlayed = actor.sheet.hero || actor.partner?.sheet.hero === true;
  if (!isPlayed || actor.health === Health.Good || actor.health === Health.Staggered) return false;
  for (const ally of actor.allies) if (ally.health === Health.Good && isPrincipal(ally.sheet)) return true;
  return false;
}
