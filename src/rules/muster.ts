import { Condition } from '../model/condition.js';
import type { Creature } from '../model/creature.js';
import { NoDisease } from '../model/field.js';
import type { Fight } from '../model/fight.js';
import { Situation } from '../model/power.js';
import { Nobody } from '../model/program.js';
import { refreshConditions } from './conditions.js';
import { setCount } from './counters.js';
import { countStanding, holdsTheField } from './health.js';
import { sustain } from './lasting.js';
import { seat } from './mount.js';
import { maxReserve } from './reserve.js';
import { settleAt } from './space.js';
import { bearTracks } from './tracks.js';
import { isInvisible } from './vision.js';

/** Sets every creature up as its sheet says, and keeps that as the start of each trial. */
export function muster(fight: Fight): void {
  fight.active = Nobody.Index;
  fight.engaged = fight.board === null && fight.program.distance <= 1 ? 1 : 0;
  fight.impaired =
    fight.program.gloom !== null ||
    fight.creatures.some((one) => isInvisible(fight, one) || one.sheet.murk === Situation.Unseen)
      ? 1
      : 0;
  for (const creature of fight.creatures) ready(fight, creature);
  for (const creature of fight.creatures) {
    if (creature.partner !== null && creature.sheet.startsMounted) seat(fight, creature, creature.partner);
  }
  fight.keepAsStart();
}

function ready(fight: Fight, creature: Creature): void {
  const { sheet } = creature;
  const { turn } = fight.rules;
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
  creature.provoker = Nobody.Index;
  creature.uses.set(sheet.pools);
  for (const pool of sheet.spentPools) creature.uses[pool] = 0;
  for (const counter of fight.program.house.counters) setCount(fight, creature, counter, counter.start);
  creature.gear = sheet.weapon?.startDamage ?? 0;
  if (creature.gear > 0) fight.impaired = 1;
  creature.stance =
    sheet.conditions |
    (fight.program.underwater ? Condition.InWater : 0) |
    (turn.flat_footed.enabled ? Condition.FlatFooted : 0) |
    (fight.program.sides[sheet.side].surprised ? Condition.Surprised : 0) |
    (sheet.dislikesRooms && fight.program.indoors && fight.board === null ? Condition.Confined : 0);
  refreshConditions(fight, creature);
  bearTracks(fight, creature);
  for (const effect of sheet.standing) sustain(fight, creature, creature, effect);
  if (!sheet.startsMounted) settleAt(fight, creature, sheet.start);
  if (holdsTheField(creature)) countStanding(fight, creature, 1);
}
