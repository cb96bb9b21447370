import { type Dice, lowestOf, MAX_TOTAL } from '../../engine/dice/expression.js';
import type { Purpose, Roller } from '../../engine/dice/keyed.js';
import type { Program } from '../../engine/program/program.js';
import { answerEvents } from '../../engine/rules/effects/events.js';
import { fall, fallRolls } from '../../engine/rules/movement/fall.js';
import { setUp } from '../../engine/rules/turn/set-up.js';
import type { Creature } from '../../engine/state/creature.js';
import { Fight } from '../../engine/state/fight.js';

export const STEP_FEET = 10;
/** Steps are tried up to 10,240 ft. */
const MOST_STEPS = 1024;
/** For a fight that works out its dice, and rolls none. */
export const LOWEST_FACES: Roller = { beginTrial: () => {}, roll: () => 1 };

/** Every save and check rolls a 1, and all damage is the most that it can be. */
class WorstLuck extends Fight {
  override roll(_creature: Creature, _purpose: Purpose, dice: Dice): number {
    if (dice === this.program.saveDie.dice || dice === this.program.checkDie.dice) return lowestOf(dice);
    return dice.terms.some(({ explodes, sign }) => explodes && sign > 0) ? MAX_TOTAL : dice.max;
  }
}

/** The greatest height at which no roll of the dice kills a Program's lone creature outright. Infinity if there is none. */
export function safeFeetOf(program: Program): number {
  const fight = new WorstLuck(program, LOWEST_FACES, null);
  const [creature] = fight.creatures;
  setUp(fight);
  const kills = (steps: number): boolean => {
    fight.beginTrial(0);
    fall(fight, creature, steps * STEP_FEET);
    answerEvents(fight);
    return creature.isDead;
  };
  const rolls = (steps: number): number => fallRolls(program.rules.fall.damage, steps * STEP_FEET);
  let [safe, deadly] = [0, 1];
  for (; !kills(deadly); [safe, deadly] = [deadly, 2 * deadly])
    if (deadly === MOST_STEPS || (rolls(safe) === rolls(MOST_STEPS) && !fight.hasEvents)) return Infinity;
  while (deadly - safe > 1) {
    const middle = (safe + deadly) >> 1;
    if (kills(middle)) deadly = middle;
    else safe = middle;
  }
  return safe * STEP_FEET;
}
