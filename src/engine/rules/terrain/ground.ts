import { zOf } from '../../grid/geometry/place.js';
import { Ground } from '../../grid/terrain.js';
import { Condition } from '../../program/condition.js';
import { Skill } from '../../program/field.js';
import { Feat } from '../../program/program.js';
import type { RuleId } from '../../rulebook/rule-set.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { checkMargin } from '../checks.js';
import { has } from '../effects/conditions.js';
import { enterZones } from '../effects/zones.js';
import { knockProne } from '../movement/prone.js';
import { meetHazard, springTraps } from './hazards.js';
import { findGround, groundUnder, kindAt } from './squares.js';

/** The challenging ground that one move has already made its check for. */
export enum Tried {
  Nothing = 0,
  Ice = 1,
  Mud = 2,
  Water = 4,
  /** The move is over. */
  Stopped = 8,
}

/** What the ground does to a creature that has just walked onto it. Returns `tried`, brought up to date. */
export function treadOn(fight: Fight, body: Creature, tried: Tried): Tried {
  if (fight.zoneCount > 0) enterZones(fight, body);
  if (!fight.program.field?.isLively) return tried;
  let now = tried | (meetDangers(fight, body) ? Tried.Stopped : 0);
  if (!body.isUp || !fight.rules.move.terrain.enabled || zOf(body.place) > groundUnder(body, body.place)) return now;
  if ((now & Tried.Ice) === 0 && isOn(fight, body, Ground.Ice)) {
    now |= Tried.Ice | (keepsFeetOnIce(fight, body, 'move.terrain') ? 0 : Tried.Stopped);
  }
  if ((now & Tried.Mud) === 0 && isOn(fight, body, Ground.Mud)) {
    now |=
      Tried.Mud |
      (groundCheck(fight, body, Ground.Mud, Skill.Athletics, 'move.terrain', 'wades through mud') ? 0 : Tried.Stopped);
  }
  if (
    (now & Tried.Water) === 0 &&
    has(body, Condition.InWater) &&
    body.sheet.swim === 0 &&
    fight.rules.water.swim.enabled
  ) {
    now |=
      Tried.Water |
      (groundCheck(fight, body, Ground.Water, Skill.Athletics, 'water.swim', 'swims') ? 0 : Tried.Stopped);
  }
  return now;
}

/** Zones, hazards and traps. Returns whether a trap went off. */
export function meetDangers(fight: Fight, body: Creature): boolean {
  if (fight.zoneCount > 0) enterZones(fight, body);
  meetHazard(fight, body);
  return springTraps(fight, body);
}

export function isOn(fight: Fight, body: Creature, ground: Ground): boolean {
  const { terrain } = fight.program;
  return terrain !== null && !has(body, Condition.Airborne) && findGround(terrain, body.place, ground) >= 0;
}

export function keepsFeetOnIce(fight: Fight, body: Creature, rule: RuleId): boolean {
  if ((body.sheet.feats & Feat.IceWalk) !== 0) return true;
  if (has(body, Condition.Prone) || groundCheck(fight, body, Ground.Ice, Skill.Acrobatics, rule, 'balances on ice'))
    return true;
  knockProne(fight, body);
  return false;
}

export function groundCheck(
  fight: Fight,
  body: Creature,
  ground: Ground,
  skill: Skill,
  rule: RuleId,
  attempt: string,
): boolean {
  const { terrain, field } = fight.program;
  const square = terrain === null ? -1 : findGround(terrain, body.place, ground);
  return field === null || square < 0 || checkMargin(fight, body, skill, kindAt(field, square).dc, rule, attempt) >= 0;
}
