import { Action, Pool, type Power, Situation } from '../../../program/power.js';
import { rangeTo, reachTo } from '../../../rules/attack/position.js';
import { placement } from '../../../rules/attack/situation.js';
import type { Creature } from '../../../state/creature.js';
import { Kin } from '../../../state/nearby.js';
import type { Planner } from '../../planner.js';
import { offerPower, strikeWorth } from './strikes.js';

export const CLEAN_SHOT = Situation.Ranged | Situation.Distant;

export function isCleanShot(placed: number): boolean {
  const hindrances = Situation.Impossible | Situation.Cover | Situation.SuperiorCover;
  return (placed & hindrances) === 0 && placed >>> Situation.BandShift === 0;
}

/**
 * Ranged attacks without moving. It notes the best that a move of `squares` might bring in range or make clean.
 * Cover is dear to trace and only ever spoils a shot, so each is first weighed as if clean, and the best is traced first.
 */
export function considerShots(planner: Planner, shooter: Creature, squares: number): void {
  const { fight, usable, targets, cleanWorths } = planner;
  const { ranged } = planner.profileOf(shooter);
  const powers = usable.pick(planner, shooter, ranged);
  const count = powers === 0 ? 0 : targets.gather(shooter, Kin.Enemies, shooter.place, (usable.range + squares) | 0);
  let best = 0;
  let most = 0;
  for (let position = 0, pair = 0; position < count; position++) {
    const target = targets.at(position);
    const isTarget = planner.isTarget(target);
    const isFar = fight.board !== null && reachTo(fight, shooter.place, target) > 1;
    const rangeAfterMove = (rangeTo(fight, shooter.place, target) - squares) | 0;
    for (let nth = 0; nth < powers; nth++, pair++) {
      const power = ranged[usable.indexes[nth]];
      let clean = 0;
      if (isTarget && !isFar) considerShot(planner, shooter, power, target);
      else if (isTarget && rangeAfterMove <= power.range)
        clean = strikeWorth(planner, shooter, power, target, CLEAN_SHOT);
      cleanWorths[pair] = clean;
      if (clean > most) best = pair;
      most = Math.max(most, clean);
    }
  }
  if (most > planner.worth) considerPair(planner, shooter, best, powers);
  for (let pair = 0; most > planner.worth && pair < count * powers; pair++)
    if (pair !== best && cleanWorths[pair] > planner.worth) considerPair(planner, shooter, pair, powers);
}

/** Pairs are numbered through the usable powers, target by target. */
function considerPair(planner: Planner, shooter: Creature, pair: number, powers: number): void {
  const power = planner.profileOf(shooter).ranged[planner.usable.indexes[pair % powers]];
  considerShot(planner, shooter, power, planner.targets.at((pair / powers) | 0), planner.cleanWorths[pair]);
}

const NOT_WEIGHED = -1;

/** `clean` is what it would be worth if nothing spoiled it. */
export function considerShot(
  planner: Planner,
  shooter: Creature,
  power: Power,
  target: Creature,
  clean = NOT_WEIGHED,
): void {
  const { fight } = planner;
  const placed = placement(fight, shooter, shooter.place, power, target);
  if (!isCleanShot(placed) && fight.board !== null && power.action !== Action.FullRound)
    noteSpoiledShot(
      planner,
      power,
      target,
      clean === NOT_WEIGHED ? strikeWorth(planner, shooter, power, target, CLEAN_SHOT) : clean,
    );
  const isWeighed = clean !== NOT_WEIGHED && placed === CLEAN_SHOT;
  const worth = isWeighed ? clean : strikeWorth(planner, shooter, power, target, placed);
  const isAwkward = fight.engaged !== 0 && !planner.keepsRange && putsUpItsSword(shooter, power, target);
  offerPower(planner, isAwkward ? worth >> 1 : worth, shooter, power, target);
}

/** With no map to step back on, a hero in the melee takes to a bow only for a far better shot, or one that may kill. */
function putsUpItsSword({ sheet }: Creature, { pool, spell, damage }: Power, target: Creature): boolean {
  return sheet.hero && pool === Pool.Unlimited && !spell && damage.max < target.hp;
}

function noteSpoiledShot(planner: Planner, power: Power, target: Creature, clean: number): void {
  if (clean <= planner.spoiledWorth) return;
  planner.spoiledWorth = clean;
  planner.spoiledShot = power;
  planner.spoiledTarget = target;
}
