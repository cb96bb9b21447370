import { snakeCase } from '../../model/rulebook/setting.js';
import { fault, type KeyPath } from '../problem.js';
import type { StatBlock } from '../schema/creature.js';
import type { Context } from './context.js';

/** Notes whatever a stat block says that will not be played, and refuses what the rules cannot do without. */
export function auditBlock(
  context: Context,
  name: string,
  block: StatBlock,
  at: KeyPath,
  mayTakeBigBlows: boolean,
): void {
  const { rules, notes } = context;
  const skills = ['heal', ...rules.fall.acrobatics.skills];
  const unplayed = [
    ...block.unmodelled,
    ...(block.fly ? ['flight (it stays on the ground)'] : []),
    ...(block.swim || block.aquatic ? ['swimming'] : []),
    ...block.senses,
    ...Object.keys(block.skills).flatMap((skill) => (skills.includes(snakeCase(skill)) ? [] : [`the ${skill} skill`])),
  ];
  if (unplayed.length > 0) notes.add(`Not played for ${name}: ${unplayed.join('; ')}.`);

  const injured = rules.injury.entry.enabled && (rules.injury.entry.monsters || block.hero);
  if ((injured || rules.fall.damage.harms === 'con') && block.con === undefined) {
    if (block.hero) fault([...at, 'con'], 'is missing, and these rules need it; write "none" for no score');
    notes.add(`${name} lists no con, so it counts as having no Constitution score.`);
  }
  if (block.fort !== undefined) return;
  if (injured && typeof block.con === 'number') fault([...at, 'fort'], 'is missing, and the injury rules need it');
  if (rules.damage.massive.enabled && mayTakeBigBlows)
    notes.add(`${name} lists no fort, so it saves against massive damage at +0.`);
}

/** An attack needs the defence that it is aimed at. */
export function auditDefences(
  name: string,
  attacker: StatBlock,
  target: StatBlock,
  at: KeyPath,
  friendly: boolean,
): void {
  for (const [attackName, attack] of Object.entries(attacker.attacks)) {
    const catchesFriends = (attack.burst || attack.blast) && !attack.spares_allies;
    if (attack.automatic || target[attack.vs] !== undefined || (friendly && !catchesFriends)) continue;
    fault([...at, attack.vs], `is missing, and ${name}'s ${attackName} is aimed at it`);
  }
}
