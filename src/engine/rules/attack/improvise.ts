import { describePlace, distance, type Place, Places } from '../../grid/geometry/place.js';
import { Condition, Limit } from '../../program/condition.js';
import type { Stunt } from '../../program/field.js';
import { Action, Situation } from '../../program/power.js';
import type { RuleSet } from '../../rulebook/rule-set.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { checkBonus, checkMargin } from '../checks.js';
import { rollOpposingDc } from '../d20.js';
import { has, isLimited } from '../effects/conditions.js';
import { isFree, settleAt } from '../movement/space.js';
import { meetDangers } from '../terrain/ground.js';
import { kindAt, squareUnder } from '../terrain/squares.js';
import { pay } from '../turn/actions.js';
import { strike, UNROLLED } from './attack.js';
import { isWalledFrom } from './position.js';
import { withCircumstances } from './situation.js';

/** The DC of an easy (0), moderate (1) or hard (2) task at a level. */
export function improvisedDc(rules: RuleSet, level: number, difficulty: number, isSkill: boolean): number {
  const rule = rules.improvise.check;
  const rows =
    rule.table === 'errata' ? rule.errata : rule.table === 'essentials' ? rule.essentials : rule.first_printing;
  if (rule.table === 'quick' || rows.length === 0) return rule.quick[difficulty] + (level >> 1);
  const row = rule.table === 'essentials' ? level : Math.ceil(level / 3);
  return (
    rows[Math.min(row, rows.length) - 1][difficulty] +
    (isSkill && rule.table === 'first_printing' ? rule.skill_adds : 0)
  );
}

/** The stunt's square that a creature in this place could use on this target, or Nowhere. */
export function stuntSquare(fight: Fight, stunt: Stunt, from: Place, target: Creature): Place {
  for (const at of stunt.places) {
    if (distance(from, at) > 1 || distance(at, target.place) > stunt.range || isWalledFrom(fight, from, at)) continue;
    if (fight.board?.lines.fewestBlocked(at, target.place) !== 4) return at;
  }
  return Places.Nowhere;
}

export function mayTryStunt(fight: Fight, actor: Creature, stunt: Stunt, index: number): boolean {
  if (!fight.rules.improvise.check.enabled || fight.stuntUses[index] >= stunt.uses || actor.joined !== 0) return false;
  if (!knowsOf(fight, actor, stunt)) return false;
  return !has(actor, Condition.Prone | Condition.Climbing) && !(stunt.swings && isLimited(actor, Limit.Immobile));
}

/** A stunt that is known to no side in particular is open to all. */
function knowsOf({ program: { field, terrain } }: Fight, actor: Creature, { places }: Stunt): boolean {
  const sides = field === null || terrain === null ? 0 : kindAt(field, squareUnder(terrain, places[0], 0)).knownTo;
  return sides === 0 || (sides & (1 << actor.sheet.side)) !== 0;
}

/** A check to pull it off, and then an ability against the target's defence or its own check. */
export function tryStunt(fight: Fight, actor: Creature, index: number, target: Creature, landing: Place): void {
  const stunt = fight.program.field?.stunts[index];
  if (
    !stunt ||
    !mayTryStunt(fight, actor, stunt, index) ||
    stuntSquare(fight, stunt, actor.place, target) === Places.Nowhere
  ) {
    throw new Error(`${actor.sheet.name} cannot try that stunt`);
  }
  const { power } = stunt;
  pay(actor, Action.Standard);
  fight.log?.note('improvise.check', actor, `tries ${power.name} on ${target.sheet.name}`);
  if (checkMargin(fight, actor, stunt.skill, stunt.dc, 'improvise.check', 'goes for it') < 0) return;
  fight.stuntUses[index]++;
  if (stunt.swings && isFree(fight, actor, landing)) {
    settleAt(fight, actor, landing);
    fight.log?.note('improvise.check', actor, `swings to ${describePlace(landing)}`);
    meetDangers(fight, actor);
  }
  if (!actor.isUp || (stunt.opposedBy !== null && !winsContest(fight, actor, stunt, target, stunt.opposedBy))) return;
  if (power.dealsDamage) fight.log?.note('improvise.damage', actor, `stands to deal ${power.damage.text}`);
  const situation = withCircumstances(fight, actor, power, target, Situation.Melee | Situation.Free);
  strike(fight, actor, power, target, situation, checkBonus(actor, stunt.ability), UNROLLED);
}

function winsContest(fight: Fight, actor: Creature, stunt: Stunt, target: Creature, opposedBy: number): boolean {
  const dc = rollOpposingDc(fight, target, checkBonus(target, opposedBy));
  return checkMargin(fight, actor, stunt.ability, dc, 'improvise.check', 'makes an opposed check') >= 0;
}
