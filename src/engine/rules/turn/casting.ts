import type { Power } from '../../program/power.js';
import { Chance } from '../../program/program.js';
import type { Creature } from '../../state/creature.js';
import type { Fight } from '../../state/fight.js';
import { isThreatened, provokeByAction } from '../attack/opportunity.js';
import { chanceOf } from '../d20.js';
import { passesDc } from '../effects/contests.js';

enum Dc {
  Defensive = 15,
  Hurt = 10,
}

/** The chance of casting it without drawing a blow; or 0 where that is so poor that a caster takes the blow. */
export function chanceToCastDefensively({ rules, program }: Fight, caster: Creature, power: Power): number {
  if (!power.spell || !rules.attack.opportunity.concentration) return 0;
  const chance = chanceOf(program.checkDie, Dc.Defensive + power.spellLevel - caster.sheet.concentration);
  return 2 * chance >= Chance.Sure ? chance : 0;
}

/** For a power that provokes. Returns whether it goes off. */
export function risksBlows(fight: Fight, user: Creature, power: Power): boolean {
  const { concentration } = user.sheet;
  const mayProvoke = fight.board !== null && fight.rules.attack.opportunity.enabled;
  if (mayProvoke && chanceToCastDefensively(fight, user, power) > 0 && isThreatened(fight, user))
    return passesDc(
      fight,
      'attack.opportunity',
      'cast defensively',
      user,
      concentration,
      Dc.Defensive + power.spellLevel,
    );
  const before = user.hp + user.temporaryHp;
  provokeByAction(fight, user);
  const hurt = before - user.hp - user.temporaryHp;
  if (!user.isUp || hurt <= 0 || !power.spell || !fight.rules.attack.opportunity.concentration) return user.isUp;
  return passesDc(
    fight,
    'attack.opportunity',
    'keep its spell',
    user,
    concentration,
    Dc.Hurt + hurt + power.spellLevel,
  );
}
