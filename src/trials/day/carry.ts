import { Health } from '../../engine/program/condition.js';
import { Wear, wearOf } from '../../engine/rules/attack/sunder.js';
import { setCondition } from '../../engine/rules/effects/conditions.js';
import { countOf } from '../../engine/rules/effects/counters.js';
import { bearTracks } from '../../engine/rules/effects/tracks.js';
import { ABILITY_WORDS, isDrained, scoreOf } from '../../engine/rules/health/ability-damage.js';
import { HEALTH_WORDS, rejoin, setHealth } from '../../engine/rules/health/health.js';
import { hasLosses, lossOf } from '../../engine/rules/health/losses.js';
import { maxReserve } from '../../engine/rules/health/reserve.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import type { Log } from '../../engine/state/log.js';

const WEAPON_WORDS = {
  [Wear.Whole]: 'a damaged weapon',
  [Wear.Broken]: 'a broken weapon',
  [Wear.Destroyed]: 'its weapon destroyed',
};

/** Gives a creature of `fight` all that outlasts a fight from its twin in another Program. */
export function carry(fight: Fight, to: Creature, from: Creature): void {
  to.hp = from.hp;
  to.breathHp = from.hp;
  to.maxHp = from.maxHp;
  to.temporaryHp = from.temporaryHp;
  to.subdual = from.subdual;
  to.reserve = from.reserve;
  to.con = from.con;
  to.conLost = from.conLost;
  to.drained.set(from.drained);
  to.weaponDamage = from.weaponDamage;
  for (let stat = 0; stat < to.losses.length; stat++) to.losses[stat] = lossOf(from, stat);
  for (const lost of to.drained) if (lost > 0) fight.impaired = 1;
  if (to.weaponDamage > 0 || hasLosses(to)) fight.impaired = 1;
  to.surges = from.surges;
  to.actionPoints = from.actionPoints;
  to.cause = from.cause;
  to.deathFailures = from.deathFailures;
  to.injuryDc = from.injuryDc;
  to.criticalRounds = from.criticalRounds;
  to.exposed = from.exposed;
  to.infected = from.infected;
  for (let pool = 0; pool < to.sheet.pools.length; pool++) to.uses[pool] = from.uses[pool];
  carryCounters(fight, to, from);
  if (fight.log === null) setHealth(fight, to, from.health, 'rest.carry');
  else setHealthUntold(fight, fight.log, to, from.health);
  to.history = from.history;
  // Nobody answers a fall that happened in an earlier step.
  for (const ally of to.allies) ally.pending = 0;
}

/** Its own counters and tracks. Those of a side or a fight begin again. */
function carryCounters(fight: Fight, to: Creature, from: Creature): void {
  if (to.counters.length === 0) return;
  for (const { states, counter } of fight.program.house.tracks)
    setCondition(fight, to, states[countOf(fight, to, counter)].conditions & ~to.sheet.conditions, false);
  to.counters.set(from.counters);
  bearTracks(fight, to);
}

/** At Strength or Dexterity 0 it has the condition `helpless`, until a night gives a point back. */
export function bearLostAbilities(fight: Fight, creature: Creature): void {
  setCondition(fight, creature, fight.program.helpless & ~creature.sheet.conditions, isDrained(creature));
  if (creature.health === Health.Helpless) rejoin(fight, creature);
}

/** Keeps out of a replay a change that was told when it first happened. */
function setHealthUntold(fight: Fight, log: Log, creature: Creature, health: Health): void {
  const { watcher, events } = log;
  const told = events.length;
  log.watcher = {};
  setHealth(fight, creature, health, 'rest.carry');
  log.watcher = watcher;
  events.length = told;
}

/** Tells a replay what a creature brings to a fight, if it is not as its sheet says. */
export function tellState(fight: Fight, creature: Creature): void {
  if (fight.log === null) return;
  const { hp, maxHp, subdual, reserve, con, surges, health, sheet } = creature;
  const parts = [
    ...(hp < sheet.hp ? [`${hp} of ${maxHp} hit points`] : []),
    ...(subdual > 0 ? [`${subdual} subdual damage`] : []),
    ...(reserve < maxReserve(fight, creature) ? [`${reserve} reserve points`] : []),
    ...(con < sheet.con ? [`Con ${con}`] : []),
    ...ABILITY_WORDS.flatMap((word, ability) =>
      creature.drained[ability] > 0 ? [`${word} ${scoreOf(creature, ability) - creature.drained[ability]}`] : [],
    ),
    ...(creature.weaponDamage > 0 ? [WEAPON_WORDS[wearOf(fight, creature)]] : []),
    ...(surges < sheet.surges ? [`${surges} of ${sheet.surges} surges`] : []),
  ];
  const state = health === Health.Good ? '' : ` ${HEALTH_WORDS[health]}`;
  if (creature.isLost) fight.log.note('rest.carry', creature, `is already${state}`);
  else if (parts.length > 0) fight.log.note('rest.carry', creature, `begins${state} with ${parts.join(', ')}`);
}
