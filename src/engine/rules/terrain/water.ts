import { atLevel, zOf } from '../../grid/geometry/place.js';
import { Cause, Condition } from '../../program/condition.js';
import { Skill } from '../../program/field.js';
import type { Power } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { checkMargin } from '../checks.js';
import { has } from '../effects/conditions.js';
import { loseHitPoints } from '../health/damage.js';
import { isFree, settleAt } from '../movement/space.js';
import { heightOf, kindAt, squareUnder } from './squares.js';

/** For an attacker who is in the water. */
export function waterModifier(fight: Fight, attacker: Creature, power: Power, target: Creature): number {
  const { aquatic } = fight.rules.water;
  const edge =
    aquatic.enabled && attacker.sheet.aquatic && !target.sheet.aquatic && has(target, Condition.InWater)
      ? aquatic.bonus
      : 0;
  fight.log?.modifier('water.attacks', power.waterPenalty, 'in the water');
  fight.log?.modifier('water.aquatic', edge, 'aquatic');
  return power.waterPenalty + edge;
}

/** Under water, a creature with no swim speed checks for each move. Failing badly sinks it. */
export function swimsOn(fight: Fight, body: Creature): boolean {
  const { field, terrain, underwater } = fight.program;
  const rule = fight.rules.water.swim;
  if (!underwater || body.sheet.swim > 0 || !rule.enabled) return true;
  const dc = field === null || terrain === null ? rule.dc : kindAt(field, squareUnder(terrain, body.place, 0)).dc;
  const margin = checkMargin(fight, body, Skill.Athletics, dc, 'water.swim', 'swims');
  const below = atLevel(body.place, zOf(body.place) - 1);
  if (margin <= -rule.sink_by && terrain !== null && heightOf(body, body.place) > 0 && isFree(fight, body, below)) {
    settleAt(fight, body, below);
    fight.log?.note('water.swim', body, 'sinks a square');
  }
  return margin >= 0;
}

/** At the end of its turn under water: a check once its breath has run out, or if it has been hurt. */
export function holdBreath(fight: Fight, creature: Creature): void {
  const rule = fight.rules.water.swim;
  if (creature.sheet.breathesWater || creature.isGone || !rule.enabled || fight.isOver) return;
  const overdue = fight.round - rule.breath_rounds;
  if (overdue > 0 || creature.hp < creature.breathHp) {
    const dc = rule.breath_dc + Math.max(0, overdue - 1) * rule.breath_dc_step;
    if (checkMargin(fight, creature, Skill.Endurance, dc, 'water.swim', 'holds its breath') < 0) choke(fight, creature);
  }
  creature.breathHp = creature.hp;
}

function choke(fight: Fight, creature: Creature): void {
  fight.lastHarmRound = fight.round;
  fight.lastActionRound = fight.round;
  fight.log?.note('water.swim', creature, creature.surges > 0 ? 'chokes, and loses a surge' : 'is drowning');
  if (creature.surges > 0) {
    creature.surges--;
    return;
  }
  creature.cause = Cause.Drowning;
  loseHitPoints(fight, creature, creature.sheet.level);
}
