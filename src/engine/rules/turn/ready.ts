import { distance } from '../../grid/geometry/place.js';
import { WORD_SHIFT } from '../../grid/geometry/presence.js';
import { Condition, Limit } from '../../program/condition.js';
import { Skill } from '../../program/field.js';
import { Action, Mode, type Power, Situation } from '../../program/power.js';
import { type Creature, RoundBit } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { Kin } from '../../state/nearby.js';
import { makeAttack } from '../attack/attack.js';
import { improvisedDc } from '../attack/improvise.js';
import { placement } from '../attack/situation.js';
import { checkMargin } from '../checks.js';
import { canReact, has, isLimited } from '../effects/conditions.js';
import { strain } from '../health/dying.js';
import { knockProne } from '../movement/prone.js';
import { isFree, moveAside, settleAt } from '../movement/space.js';
import { pay } from './actions.js';
import { moveBeforeActive } from './initiative.js';

export function readyAttack(fight: Fight, creature: Creature, power: Power): void {
  pay(creature, Action.Standard);
  if (creature.readied === 0) fight.readiedAttacks++;
  fight.ready[creature.index >> WORD_SHIFT] |= 1 << creature.index;
  creature.readied = creature.sheet.attacks.indexOf(power) + 1;
  fight.log?.note('turn.ready', creature, `readies ${power.name}`);
}

/** A held attack lapses when its holder's turn comes round. */
export function dropReadied(fight: Fight, creature: Creature): void {
  if (creature.readied === 0) return;
  fight.readiedAttacks--;
  fight.ready[creature.index >> WORD_SHIFT] &= ~(1 << creature.index);
  creature.readied = 0;
}

/** After each step of a move, for the enemies who have been waiting for it. */
export function triggerReadied(fight: Fight, body: Creature): void {
  for (let enemy = nextInRange(fight, body, null); enemy !== null; enemy = nextInRange(fight, body, enemy)) {
    if (!body.isUp || !canReact(enemy) || (enemy.spentTraits & RoundBit.Immediate) !== 0) continue;
    const power = enemy.sheet.attacks[enemy.readied - 1];
    const inReach = (placement(fight, enemy, enemy.place, power, body) & Situation.Impossible) === 0;
    if (!inReach && !canLeapOnto(fight, enemy, power, body)) continue;
    dropReadied(fight, enemy);
    enemy.spentTraits |= RoundBit.Immediate;
    fight.log?.note('turn.ready', enemy, `springs its readied ${power.name}`);
    const { rider } = body;
    const target = rider === null ? body : (fight.choices?.opportunityTarget(enemy, power, rider, body) ?? rider);
    if (inReach) makeAttack(fight, enemy, power, target, power.action === Action.FullRound ? Situation.Free : 0);
    else leapOnto(fight, enemy, power, body);
    strain(fight, enemy);
    if (fight.rules.turn.ready.moves_initiative && !enemy.isMount) moveBeforeActive(fight, enemy);
  }
}

function nextInRange(fight: Fight, body: Creature, last: Creature | null): Creature | null {
  const leap = has(body, Condition.Airborne) ? fight.rules.improvise.check.leap_squares : 0;
  return fight.nearby.nextAfter(last, body, Kin.Waiting, body.place, fight.longestRange + leap);
}

/** A flier that is passing just out of reach, and is coming no nearer. */
function canLeapOnto(fight: Fight, leaper: Creature, power: Power, flier: Creature): boolean {
  const rule = fight.rules.improvise.check;
  if (!rule.enabled || power.mode !== Mode.Melee || leaper.joined !== 0 || !has(flier, Condition.Airborne))
    return false;
  if (has(leaper, Condition.Airborne | Condition.Climbing | Condition.Prone)) return false;
  if (isLimited(leaper, Limit.Immobile) || fight.board?.lines.fewestBlocked(leaper.place, flier.place) === 4)
    return false;
  const comesNearer = distance(leaper.place, fight.destination) <= power.range;
  return !comesNearer && distance(leaper.place, flier.place) <= power.range + rule.leap_squares;
}

/** A moderate Athletics check lands a blow and drags the flier down; the leaper ends on its back either way. */
function leapOnto(fight: Fight, leaper: Creature, power: Power, flier: Creature): void {
  const dc = improvisedDc(fight.rules, leaper.sheet.level, 1, true);
  if (checkMargin(fight, leaper, Skill.Athletics, dc, 'improvise.check', 'leaps at a passing flier') >= 0) {
    const ground = leaper.place;
    fight.relocate(leaper, flier.place);
    makeAttack(fight, leaper, power, flier, Situation.Free);
    settleAt(fight, leaper, ground);
    // The blow may have brought the flier down on that very spot.
    if (leaper.isUp && !isFree(fight, leaper, ground)) moveAside(fight, leaper, ground);
    knockProne(fight, flier);
  }
  knockProne(fight, leaper);
}
