import { Feat, Nobody } from '../../program/program.js';
import { isAwaited } from '../../rules/turn/set-piece.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';

const ROUNDS_WITHOUT_A_BLOW = 3;

/** For one that has found nothing to do with its turn. Monsters with minds do not stand and be shot for ever. @rare */
export function hasWaitedInVain(fight: Fight, monster: Creature): boolean {
  const { round, lastHarmRound, creatures, program } = fight;
  const { isUp, hp, maxHp, hurtBy, sheet } = monster;
  if (
    !isUp ||
    4 * hp > 3 * maxHp ||
    hurtBy === Nobody.Index ||
    (sheet.feats & Feat.Mindless) !== 0 ||
    program.objective !== null
  )
    return false;
  if (round - lastHarmRound > 1 || !creatures[hurtBy].sheet.hero || !creatures[hurtBy].isUp) return false;
  for (const ally of monster.allies)
    if (ally.sheet.hero || isAwaited(ally) || round - ally.attackedRound <= ROUNDS_WITHOUT_A_BLOW) return false;
  return true;
}
