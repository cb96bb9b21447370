import { Condition } from '../../../engine/program/condition.js';
import { Skill } from '../../../engine/program/field.js';
import type { Sheet } from '../../../engine/program/program.js';
import { SIZES } from '../../../engine/rulebook/bulk.js';
import { fault, type KeyPath } from '../../problem.js';
import type { MountSpec, StatBlock, TacticsSpec } from '../../schema/creature.js';
import type { Context } from '../context.js';
import { traitsIn } from '../effects/traits.js';
import { compileSheet } from './sheet.js';

export interface Pair {
  readonly rider: Sheet;
  readonly mount: Sheet;
}

/** The sheets of a rider and its mount, with all that being a pair folds into them. */
export function compilePair(
  context: Context,
  block: StatBlock,
  at: KeyPath,
  spec: MountSpec,
  mountAt: KeyPath,
  tactics: TacticsSpec,
): Pair {
  const rules = context.rules.mount;
  if (!rules.mounting.enabled)
    context.notes.add('Nobody rides, since the rule mount.mounting is off: mounts go beside their owners.');
  const size = SIZES.indexOf(spec.size);
  if (size < SIZES.indexOf('large') || size <= SIZES.indexOf(block.size)) {
    fault(
      [...mountAt, 'size'],
      `is ${spec.size}, but a mount must be at least large, and larger than its ${block.size} rider`,
    );
  }
  const hasFeat =
    !rules.feat.enabled || block.feats.includes('mounted_combat') || (!block.hero && rules.feat.monsters_have_it);
  const granted = traitsIn(spec, mountAt, true).filter(
    (trait) => hasFeat && (trait.spec.min_level ?? 1) <= (block.level ?? 1),
  );
  const rider = compileSheet(context, block, at, tactics, granted);
  const mount = compileSheet(context, spec, mountAt, tactics, []);
  const sharesActions = sharesActionsWith(context, block, spec, mountAt);
  const lends = hasFeat && rules.feat.enabled;
  const lent = lends ? rider.acrobatics : null;
  return {
    rider: {
      ...rider,
      startsMounted: spec.mounted && rules.mounting.enabled,
      sendsMountIn: rider.sendsMountIn && !sharesActions,
      sharesActions,
      mountedConditions: !spec.saddle && rules.no_saddle.enabled ? Condition.Bareback : 0,
    },
    mount: {
      ...mount,
      isMount: true,
      sharesActions,
      mountedConditions: hasFeat ? 0 : Condition.PoorlyRidden,
      dislikesRooms: rules.confined.enabled && !spec.subterranean,
      riddenChecks: mount.checks.map((own, skill) =>
        lends && skill <= Skill.Endurance ? Math.max(own, rider.checks[skill]) : own,
      ),
      riddenAcrobatics: lent === null ? mount.acrobatics : Math.max(lent, mount.acrobatics ?? lent),
    },
  };
}

function sharesActionsWith(context: Context, rider: StatBlock, spec: MountSpec, at: KeyPath): boolean {
  const { shared_actions: shared, independent } = context.rules.mount;
  if (!shared.enabled && !independent.enabled)
    fault(at, 'needs one of the rules mount.shared_actions and mount.independent');
  if (spec.actions === undefined) return shared.enabled && (rider.hero || !independent.enabled);
  const rule = spec.actions === 'shared' ? 'shared_actions' : 'independent';
  if (!context.rules.mount[rule].enabled) fault([...at, 'actions'], `needs the rule mount.${rule}, which is off`);
  if (spec.actions === 'shared' && !rider.hero)
    fault([...at, 'actions'], "can be shared only by a hero; a monster's mount acts in full");
  return spec.actions === 'shared';
}
