import { atLevel, zOf } from '../../engine/grid/geometry/place.js';
import { Defence, Mode, type Power, Resolution } from '../../engine/program/power.js';
import type { Program } from '../../engine/program/program.js';
import { Feat } from '../../engine/program/program.js';
import { hasRoomAt } from '../../engine/rules/attack/outnumbering.js';
import { rangeTo } from '../../engine/rules/attack/position.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { chargedMountXp } from '../../scenario/compile/book.js';
import { dropsOn } from '../fall/severity.js';

/** The rules that act on a cell as a whole, and so leave nothing in the log of a trial. */
export function rulesOfSetup(program: Program): string[] {
  const resized = program.rules.size.modifiers.enabled
    ? program.sheets.filter(({ feats }) => (feats & Feat.Resized) !== 0)
    : [];
  return [
    ...resized.map(() => 'size.modifiers'),
    ...program.sheets.flatMap(({ changedBy }) => changedBy),
    ...dropsOn(program).map(() => 'fall.severity'),
    ...(chargedMountXp(program) > 0 ? ['mount.xp'] : []),
  ];
}

/** Credits the rules that shape a strike without adding to its roll. */
export function creditStrike(fight: Fight, attacker: Creature, power: Power, target: Creature): void {
  const { log, rules } = fight;
  const isRolled = power.resolution === Resolution.AttackRoll;
  log?.credit('check.defences', rules.check.defences.enabled && isRolled && power.defence !== Defence.Ac);
  log?.credit('mount.targeting', rules.mount.targeting.enabled && target.joined !== 0);
  log?.credit(
    'size.crowding',
    rules.size.crowding.enabled && target.enemies.some((one) => one.isUp && !hasRoomAt(fight, one, target)),
  );
  log?.credit('move.elevation', power.mode === Mode.Ranged && heightAddsRange(fight, attacker, target));
}

function heightAddsRange(fight: Fight, { place }: Creature, target: Creature): boolean {
  if (fight.board === null) return false;
  return rangeTo(fight, place, target) > rangeTo(fight, atLevel(place, zOf(target.place)), target);
}
