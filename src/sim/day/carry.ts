import { Health } from '../../model/condition.js';
import type { Creature } from '../../model/creature.js';
import type { Fight } from '../../model/fight.js';
import type { Log } from '../../model/log.js';
import { setStance } from '../../rules/conditions.js';
import { countOf } from '../../rules/counters.js';
import { HEALTH_WORDS, setHealth } from '../../rules/health.js';
import { maxReserve } from '../../rules/reserve.js';
import { Wear, wearOf } from '../../rules/sunder.js';
import { bearTracks } from '../../rules/tracks.js';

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
  to.strLost = from.strLost;
  to.dexLost = from.dexLost;
  to.gear = from.gear;
  if (to.strLost + to.dexLost + to.gear > 0) fight.impaired = 1;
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
    setStance(fight, to, states[countOf(fight, to, counter)].conditions & ~to.sheet.conditions, false);
  to.counters.set(from.counters);
  bearTracks(fight, to);
}

/** At Strength or Dexterity 0 it has the condition `helpless`, until a night gives a point back. */
export function bearLostAbilities(fight: Fight, creature: Creature, helpless: number): void {
  const { str, dex, conditions } = creature.sheet;
  const isSpent = (str > 0 && creature.strLost === str) || (dex > 0 && creature.dexLost === dex);
  setStance(fight, creature, helpless & ~conditions, isSpent);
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
    ...(creature.strLost > 0 ? [`Str ${sheet.str - creature.strLost}`] : []),
    ...(creature.dexLost > 0 ? [`Dex ${sheet.dex - creature.dexLost}`] : []),
    ...(creature.gear > 0 ? [WEAPON_WORDS[wearOf(fight, creature)]] : []),
    ...(surges < sheet.surges ? [`${surges} of ${sheet.surges} surges`] : []),
  ];
  const state = health === Health.Good ? '' : ` ${HEALTH_WORDS[health]}`;
  if (creature.isDead) fight.log.note('rest.carry', creature, 'is already dead');
  else if (parts.length > 0) fight.log.note('rest.carry', creature, `begins${state} with ${parts.join(', ')}`);
}
