import { Purpose } from '../../dice/keyed.js';
import { Condition, Health, Limit } from '../../program/condition.js';
import { Action, type Power, Stat, Trigger } from '../../program/power.js';
import { Borne, type Creature, RoundBit, TurnFlag } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { amountOf } from '../amounts.js';
import { loosenGrabs } from '../attack/grab.js';
import { feelAuras } from '../effects/auras.js';
import { has, isLimited, setCondition } from '../effects/conditions.js';
import { keepUpSustained } from '../effects/ending.js';
import { answerEvents, markTime, raiseForEnemies } from '../effects/events.js';
import { expireEffects, rollToEndEffects, takeOngoingDamage } from '../effects/lasting.js';
import { lastingModifier } from '../effects/stacking.js';
import { countDown, rollDeathSave } from '../health/dying.js';
import { heal } from '../health/healing.js';
import { saveWhileCritical } from '../health/injury.js';
import { regrow } from '../health/regrowth.js';
import { endFlyingTurn } from '../movement/flight.js';
import { regainFooting } from '../movement/forced.js';
import { fliesOverland } from '../movement/free-movement.js';
import { driftAtEndOfTurn } from '../terrain/currents.js';
import { meetHazard } from '../terrain/hazards.js';
import { holdBreath } from '../terrain/water.js';
import { LOST_SHIFT } from './actions.js';
import { dropReadied } from './ready.js';

/** Starts a creature's turn, and its mount's. The dead still have one, since their effects run out on it. */
export function beginTurn(fight: Fight, creature: Creature, actions: Action): void {
  fight.active = creature.index;
  fight.provocation++;
  fight.turn++;
  refresh(fight, creature, actions);
  const mount = creature.partner;
  if (mount !== null) {
    refresh(fight, mount, actions);
    if (mount.sheet.sharesActions && mount.joined !== 0) share(mount);
    if ((mount.turnFlags & TurnFlag.Teetering) !== 0) regainFooting(fight, mount);
  }
  if ((creature.turnFlags & TurnFlag.Teetering) !== 0) regainFooting(fight, creature);
  if (fight.hasEvents) markTurn(fight, creature, Trigger.TurnStart);
}

function markTurn(fight: Fight, creature: Creature, trigger: Trigger): void {
  markTime(fight, creature, trigger);
  if (creature.partner !== null) markTime(fight, creature.partner, trigger);
  answerEvents(fight);
}

/** From here to the end of the turn, the mount draws on its rider's actions. */
export function share(mount: Creature): void {
  mount.turnFlags |= TurnFlag.Sharing;
  mount.actions = Action.Free;
}

function refresh(fight: Fight, creature: Creature, actions: Action): void {
  creature.turnFlags &= TurnFlag.Kept;
  // A surprise round allows its one action and no more.
  if (actions !== Action.All) creature.turnFlags |= TurnFlag.SpentActionPoint;
  creature.spentTraits = 0;
  creature.opportunitiesTaken = 0;
  if (creature.hasUpkeep || (creature.baseConditions | fight.lastingEffects) !== 0) keepUp(fight, creature);
  creature.actions = creature.isUp ? actions : Action.Free;
  if (fight.hasAbilities) creature.actions &= ~(creature.extraActions >> LOST_SHIFT);
  if (isLimited(creature, Limit.Confused) && creature.isUp) rollConfusion(fight, creature);
  if (fight.board !== null && actions !== Action.Free) takeUpPosition(fight, creature);
  if (fight.sustained.length > 0 && fight.lastingEffects !== 0) keepUpSustained(fight, creature);
}

/** @rare */
function rollConfusion(fight: Fight, creature: Creature): void {
  const roll = fight.die(creature, Purpose.Check, 10);
  if (roll > 7) creature.turnFlags |= TurnFlag.LashesOut;
  else if (roll > 5) creature.turnFlags |= TurnFlag.Bolts;
  else if (roll > 2) creature.actions = Action.Free;
  const outcome =
    roll > 7 ? 'goes for whoever is nearest' : roll > 5 ? 'runs' : roll > 2 ? 'babbles' : 'keeps its wits';
  fight.log?.note('condition.effects', creature, `rolls ${roll} on d10 for its confusion, and ${outcome}`);
}

/** What where it stands does to a creature as its turn begins. */
function takeUpPosition(fight: Fight, creature: Creature): void {
  dropReadied(fight, creature);
  creature.flown = 0;
  creature.spareFlight = 0;
  if (creature.isGone || creature.mount !== null || creature.inside !== 0) return;
  meetHazard(fight, creature);
  // The one action of a surprise round becomes a move, and one who is falling keeps the action to pull out.
  const cruises = has(creature, Condition.Airborne) && creature.fallen === 0 && fliesOverland(fight, creature);
  if (!cruises || !creature.isUp) return;
  creature.actions = Action.Move;
  creature.spentTraits |= RoundBit.Immediate;
}

function keepUp(fight: Fight, creature: Creature): void {
  if (fight.lastingEffects !== 0) expireEffects(fight, creature, Borne.TimedByStart);
  if (creature.isGone) return;
  loosenGrabs(fight, creature);
  setCondition(fight, creature, Condition.FlatFooted | Condition.Charging, false);
  if (fight.rules.damage.ongoing.enabled) {
    takeOngoingDamage(fight, creature);
    const hurt = creature.hp > 0 && creature.hp < creature.maxHp;
    if (creature.sheet.regrowth !== null) regrow(fight, creature);
    else if (hurt)
      heal(
        fight,
        creature,
        creature.sheet.regeneration + lastingModifier(fight, creature, Stat.Regeneration, 0),
        false,
        'damage.ongoing',
      );
  }
  if (creature.hasUpkeep) rollRecharges(fight, creature);
}

function rollRecharges(fight: Fight, creature: Creature): void {
  for (const power of creature.sheet.recharging) {
    if (creature.uses[power.pool] > 0 || !comesBack(fight, creature, power)) continue;
    creature.uses[power.pool] = 1;
    fight.log?.note('turn.actions', creature, `recharges ${power.name}`);
  }
  for (const { pool, recharge, name } of creature.sheet.reactions) {
    if (recharge === 0 || creature.uses[pool] > 0 || fight.die(creature, Purpose.Recharge, 6) < recharge) continue;
    creature.uses[pool] = 1;
    fight.log?.note('turn.actions', creature, `recharges ${name}`);
  }
}

/** While a power cools down, its count of uses is minus the turns still to wait. */
function comesBack(fight: Fight, creature: Creature, { pool, cooldown, recharge }: Power): boolean {
  if (cooldown === null) return fight.die(creature, Purpose.Recharge, 6) >= recharge;
  if (creature.uses[pool] === 0)
    creature.uses[pool] = -Math.max(1, amountOf(fight, creature, creature, Purpose.Recharge, cooldown));
  return ++creature.uses[pool] === 0;
}

export function endTurn(fight: Fight, creature: Creature): void {
  if (fight.program.field !== null || creature.baseConditions !== 0 || creature.partner !== null)
    meetTheElements(fight, creature);
  if (fight.lastingEffects !== 0 || !creature.isUp) finish(fight, creature);
  if (creature.partner !== null) finish(fight, creature.partner);
  creature.extraActions = 0;
  if (creature.partner !== null) creature.partner.extraActions &= ~(Action.All << LOST_SHIFT);
  if (!fight.hasEvents) return;
  if ((creature.body.turnFlags & (TurnFlag.Moved | TurnFlag.Shifted)) === 0 && !fight.isOver)
    raiseForEnemies(fight, creature, Trigger.EnemyStays);
  markTurn(fight, creature, Trigger.TurnEnd);
}

/** Currents, winds, crashes and breath, for a creature and its mount. */
function meetTheElements(fight: Fight, creature: Creature): void {
  if (fight.isOver) return;
  for (let half: Creature | null = creature; half !== null; half = half === creature ? creature.partner : null) {
    if (half.inside !== 0) continue;
    if (half.mount === null) driftAtEndOfTurn(fight, half);
    if (half.airways !== null) endFlyingTurn(fight, half);
    if (fight.program.underwater) holdBreath(fight, half);
  }
}

function finish(fight: Fight, creature: Creature): void {
  let failed = 0;
  if (fight.lastingEffects !== 0) {
    expireEffects(fight, creature, Borne.TimedByEnd);
    failed = rollToEndEffects(fight, creature);
  }
  const { deathFailures } = creature;
  if (creature.health === Health.Critical) saveWhileCritical(fight, creature);
  else if (creature.health === Health.Dying && fight.rules.dying.death_saves.enabled) rollDeathSave(fight, creature);
  if (!fight.hasEvents || fight.isOver) return;
  if (creature.deathFailures > deathFailures) failed++;
  for (; failed > 0; failed--) feelAuras(fight, creature, Trigger.WouldFailSave);
}

export function endRound(fight: Fight, creatures: readonly Creature[]): void {
  if (!fight.rules.dying.countdown.enabled) return;
  for (const creature of creatures) if (creature.health === Health.Dying) countDown(fight, creature);
}
