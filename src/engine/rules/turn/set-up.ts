import { Condition, Health, History } from '../../program/condition.js';
import { NoDisease } from '../../program/field.js';
import { Scope } from '../../program/house.js';
import { Situation } from '../../program/power.js';
import { comesLater, Nobody } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { numberOf } from '../amounts.js';
import { isInvisible } from '../attack/vision.js';
import { refreshConditions } from '../effects/conditions.js';
import { setCount } from '../effects/counters.js';
import { startEffect } from '../effects/lasting.js';
import { bearTracks } from '../effects/tracks.js';
import { countStanding } from '../health/health.js';
import { maxReserve } from '../health/reserve.js';
import { seat } from '../movement/mount.js';
import { settleAt } from '../movement/space.js';

/** Sets every creature up as its sheet says, and keeps that as the start of each trial. */
export function setUp(fight: Fight): void {
  fight.active = Nobody.Index;
  fight.engaged = fight.board === null && fight.program.distance <= 1 ? 1 : 0;
  fight.firstDropped = Nobody.Index;
  fight.impaired =
    fight.program.gloom !== null ||
    fight.creatures.some((one) => isInvisible(fight, one) || one.sheet.murk === Situation.Unseen)
      ? 1
      : 0;
  for (const creature of fight.creatures) ready(fight, creature);
  for (const creature of fight.creatures) {
    if (creature.partner !== null && creature.sheet.startsMounted && !creature.isGone)
      seat(fight, creature, creature.partner);
  }
  fight.keepAsStart();
}

function ready(fight: Fight, creature: Creature): void {
  const { sheet } = creature;
  if (sheet.summoner !== Nobody.Index) {
    keepAway(fight, creature);
    return;
  }
  refit(fight, creature);
  if (sheet.holdsTheField) countStanding(fight, creature, 1);
  if (comesLater(sheet)) {
    creature.history |= History.Awaited;
    keepAway(fight, creature);
  } else if (!sheet.startsMounted) settleAt(fight, creature, sheet.start);
}

function keepAway(fight: Fight, creature: Creature): void {
  fight.relocate(creature, creature.sheet.start);
  creature.health = Health.Away;
  fight.notePresence(creature);
}

/** Makes a creature as its sheet says, wherever it is. */
export function refit(fight: Fight, creature: Creature): void {
  const { sheet } = creature;
  const { turn } = fight.rules;
  creature.subdual = 0;
  creature.temporaryHp = 0;
  creature.drained.fill(0);
  creature.losses.fill(0);
  creature.hurtBy = Nobody.Index;
  creature.lastTarget = Nobody.Index;
  creature.attackedRound = fight.round;
  creature.hp = sheet.startHp;
  creature.maxHp = sheet.hp;
  creature.con = sheet.con;
  creature.reserve = maxReserve(fight, creature);
  creature.surges = sheet.surges;
  creature.actionPoints = sheet.actionPoints;
  creature.breathHp = sheet.startHp;
  creature.poisonUntil = sheet.startsPoisoned ? fight.rules.poison.weapon.lasts_rounds : 0;
  creature.infected = sheet.disease === NoDisease.Index ? 0 : 1 << sheet.disease;
  creature.markedBy = Nobody.Index;
  creature.lastAttacker = Nobody.Index;
  for (let pool = 0; pool < sheet.pools.length; pool++) creature.uses[pool] = sheet.pools[pool];
  for (const pool of sheet.spentPools) creature.uses[pool] = 0;
  for (const counter of fight.program.house.counters)
    if (counter.scope === Scope.Creature || creature === creature.allies[0])
      setCount(fight, creature, counter, numberOf(fight, creature, creature, counter.start));
  creature.weaponDamage = sheet.weapon?.startDamage ?? 0;
  if (creature.weaponDamage > 0) fight.impaired = 1;
  creature.baseConditions =
    sheet.conditions |
    (fight.program.underwater ? Condition.InWater : 0) |
    (turn.flat_footed.enabled ? Condition.FlatFooted : 0) |
    (fight.program.sides[sheet.side].surprised ? Condition.Surprised & ~creature.immuneConditions : 0) |
    (sheet.dislikesRooms && fight.program.indoors && fight.board === null ? Condition.Confined : 0);
  refreshConditions(fight, creature);
  bearTracks(fight, creature);
  for (const effect of sheet.standing) startEffect(fight, creature, creature, effect);
}
