import { Purpose } from '../../dice/keyed.js';
import { Condition } from '../../program/condition.js';
import { Action, Trigger } from '../../program/power.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { provokeByAction } from '../attack/opportunity.js';
import { savingThrow } from '../checks.js';
import { has, setCondition } from '../effects/conditions.js';
import { raiseForEnemies } from '../effects/events.js';
import { loseHold } from './flight.js';
import { unseat } from './mount.js';
import { isFree, moveAside } from './space.js';

export function knockProne(fight: Fight, creature: Creature): void {
  if (creature.isGone || ((creature.conditions | creature.immuneConditions) & Condition.Prone) !== 0) return;
  const rule = fight.rules.mount.prone;
  // A flying mount comes down with its rider still on it.
  if (creature.joined !== 0 && rule.enabled && !has(creature, Condition.Airborne)) {
    if (creature.mount !== null && savingThrow(fight, creature, Purpose.Save, 'mount.prone', rule.dc)) return;
    unseat(fight, creature.rider ?? creature, 'mount.prone');
    if (creature.isGone || has(creature, Condition.Prone)) return;
  }
  setCondition(fight, creature, Condition.Prone, true);
  fight.log?.note('condition.effects', creature, 'falls prone');
  raiseForEnemies(fight, creature, Trigger.EnemyProne);
  loseHold(fight, creature);
}

export function standingAction(fight: Fight): Action {
  return fight.rules.turn.actions.standing_up === 'move' ? Action.Move : Action.Standard;
}

export function standUp(fight: Fight, creature: Creature): void {
  if (fight.rules.attack.opportunity.standing_provokes) provokeByAction(fight, creature);
  if (!creature.isUp) return;
  setCondition(fight, creature, Condition.Prone, false);
  fight.log?.note('condition.effects', creature, 'stands up');
  raiseForEnemies(fight, creature, Trigger.EnemyStands);
  // Someone may have stepped over it while it lay unconscious.
  if (fight.board !== null && creature.inside === 0 && !isFree(fight, creature.body, creature.place))
    moveAside(fight, creature.body, creature.place);
}
