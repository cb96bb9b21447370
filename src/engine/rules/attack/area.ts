import { Purpose } from '../../dice/keyed.js';
import { distance, gap, type Place, spanOf, xOf, yOf } from '../../grid/geometry/place.js';
import { type Power, Shape, Situation } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { markerOf } from '../effects/conditions.js';
import { applyOwnEffects } from '../effects/effects.js';
import { punishIgnoredMark } from '../effects/traits.js';
import { layZone } from '../effects/zones.js';
import { strike, UNROLLED } from './attack.js';
import { coverFrom } from './cover.js';
import { rangeTo, reachTo } from './position.js';
import { situationOf } from './situation.js';

/** A burst at range spreads from its centre. A close burst or a blast spreads from its user. */
export function originOf(from: Place, power: Power, area: Place): Place {
  return power.range > 0 ? area : from;
}

/** Whether a creature of its side is spared. A close attack never catches its user. A close burst does catch the user's mount or rider. */
export function isSpared(attacker: Creature, power: Power, creature: Creature): boolean {
  if (creature.sheet.side !== attacker.sheet.side) return false;
  if (power.sparesAllies) return true;
  return (
    power.range === 0 &&
    (creature === attacker || (power.burst === 0 && attacker.joined !== 0 && creature === attacker.partner))
  );
}

/** With no map, an area catches a share of the squares along its side, and no allies. */
export function targetsWithoutMap(fight: Fight, power: Power): number {
  if (!fight.rules.attack.area.enabled) return 1;
  const side =
    power.shape === Shape.Line || power.shape === Shape.Wall
      ? Math.min(3, power.blast)
      : power.blast > 0
        ? power.blast
        : 2 * power.burst + 1;
  return Math.max(1, ((side * fight.rules.attack.area.caught_percent_of_side) / 100) | 0);
}

/** Once its user has come this many squares nearer. */
export function isWithinAreaRange(
  fight: Fight,
  attacker: Creature,
  power: Power,
  target: Creature,
  squares = 0,
): boolean {
  return reachTo(fight, attacker.place, target) <= power.range + power.burst + power.blast + squares;
}

/** A line or a cone runs from its user towards `area`, and catches whoever it covers the middle of a square of. */
export function isInArea(fight: Fight, from: Place, power: Power, area: Place, creature: Creature): boolean {
  const at = creature.place;
  if (power.shape < Shape.Line) return distance(area, at) <= power.burst;
  if (rangeTo(fight, from, creature) > power.blast) return false;
  const aimX = 2 * (xOf(area) - xOf(from)) + spanOf(area) - spanOf(from);
  const aimY = 2 * (yOf(area) - yOf(from)) + spanOf(area) - spanOf(from);
  for (let nth = 0; nth < spanOf(at) ** 2; nth++) {
    const x = 2 * (xOf(at) + (nth % spanOf(at)) - xOf(from)) + 1 - spanOf(from);
    const y = 2 * (yOf(at) + ((nth / spanOf(at)) | 0) - yOf(from)) + 1 - spanOf(from);
    const ahead = x * aimX + y * aimY;
    const aside = Math.abs(x * aimY - y * aimX);
    if (ahead > 0 && aside <= (power.shape === Shape.Cone ? ahead : Math.max(Math.abs(aimX), Math.abs(aimY))))
      return true;
  }
  return false;
}

/** `area` is a blast's whole square, a burst's centre, or a place on the middle line of a line or a cone. With no map, `first` is caught first. */
export function makeAreaAttack(fight: Fight, attacker: Creature, power: Power, area: Place, first: Creature): void {
  const base = fight.caughtCount;
  if (fight.board === null) catchWithoutMap(fight, attacker, power, first);
  else catchAll(fight, attacker, power, area, first);
  strikeTheCaught(fight, attacker, power, area, base);
  fight.caughtCount = base;
  for (const effect of power.effects)
    if (effect.zone !== null && !attacker.isGone) layZone(fight, attacker, first, effect, area);
}

function strikeTheCaught(fight: Fight, attacker: Creature, power: Power, area: Place, base: number): void {
  const end = fight.caughtCount;
  const marker = markerOf(fight, attacker);
  let ignored = marker === null ? 0 : Situation.IgnoresMark;
  for (let index = base; index < end; index++) if (fight.caught[index] === marker?.index) ignored = 0;
  if (ignored !== 0 && !punishIgnoredMark(fight, attacker)) return;

  fight.log?.note('attack.area', attacker, `catches ${end - base} with ${power.name}`);
  const origin = originOf(attacker.place, power, area);
  // A formula may read each target.
  const sharedRoll = power.damage.formula === null ? fight.roll(attacker, Purpose.Damage, power.damage) : UNROLLED;
  for (let index = base; index < end; index++) {
    const target = fight.creatures[fight.caught[index]];
    if (target.isGone) continue;
    const situation = situationOf(fight, attacker, origin, power, target, ignored);
    if ((situation & Situation.Impossible) === 0) strike(fight, attacker, power, target, situation, 0, sharedRoll);
  }
  applyOwnEffects(fight, attacker, power.ownEffects);
}

/** Adds to `fight.caught` those whom an area on a map would strike. */
export function catchAll(fight: Fight, attacker: Creature, power: Power, area: Place, first: Creature): void {
  const base = fight.caughtCount;
  if (power.shape === Shape.Wall) {
    catchAlongWall(fight, attacker, power, first);
    return;
  }
  for (const creature of fight.creatures) {
    if (
      creature.isGone ||
      !isInArea(fight, attacker.place, power, area, creature) ||
      isSpared(attacker, power, creature)
    )
      continue;
    if (coverFrom(fight, originOf(attacker.place, power, area), creature, power.mode) === Situation.Impossible)
      continue;
    fight.caught[fight.caughtCount++] = creature.index;
  }
  if (!fight.rules.attack.area.enabled) keepOne(fight, attacker, first, base);
}

/** A wall's squares join side to side. It runs from its first target to the nearest other enemy, and on. @rare */
function catchAlongWall(fight: Fight, attacker: Creature, power: Power, first: Creature): void {
  const base = fight.caughtCount;
  let left = fight.rules.attack.area.enabled ? power.blast - 1 : -1;
  for (let last: Creature | null = first; last !== null; ) {
    const from: Place = last.place;
    fight.caught[fight.caughtCount++] = last.index;
    let least = left + 1;
    last = null;
    for (const enemy of attacker.enemies) {
      const at = enemy.place;
      const across = gap(xOf(from), spanOf(from), xOf(at), spanOf(at));
      const squares = Math.max(across + gap(yOf(from), spanOf(from), yOf(at), spanOf(at)), distance(from, at));
      if (!enemy.isUp || squares >= least || isCaught(fight, enemy, base)) continue;
      if (coverFrom(fight, from, enemy, power.mode) === Situation.Impossible) continue;
      last = enemy;
      least = squares;
    }
    left -= least;
  }
}

/** Among those caught since `base`. */
export function isCaught({ caught, caughtCount }: Fight, creature: Creature, base: number): boolean {
  for (let index = base; index < caughtCount; index++) if (caught[index] === creature.index) return true;
  return false;
}

/** With the rule off, an area strikes one enemy inside it: the one that it was aimed at, if that is there. */
function keepOne(fight: Fight, attacker: Creature, first: Creature, base: number): void {
  let kept = 0;
  for (let index = base; index < fight.caughtCount; index++) {
    const creature = fight.creatures[fight.caught[index]];
    if (creature.sheet.side === attacker.sheet.side) continue;
    if (creature !== first && (kept > 0 || !creature.isUp)) continue;
    fight.caught[base] = creature.index;
    kept = 1;
  }
  fight.caughtCount = base + kept;
}

function catchWithoutMap(fight: Fight, attacker: Creature, power: Power, first: Creature): void {
  catchWithPartner(fight, first);
  let room = targetsWithoutMap(fight, power) - 1;
  for (const enemy of attacker.enemies) {
    if (room === 0) break;
    if (!enemy.isUp || enemy.rider !== null || enemy.body === first.body) continue;
    if (!isWithinAreaRange(fight, attacker, power, enemy)) continue;
    catchWithPartner(fight, enemy);
    room--;
  }
}

function catchWithPartner(fight: Fight, creature: Creature): void {
  fight.caught[fight.caughtCount++] = creature.index;
  if (creature.joined !== 0 && fight.rules.attack.area.enabled)
    fight.caught[fight.caughtCount++] = creature.sheet.partner;
}
