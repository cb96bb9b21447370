import { type Aura, Trigger } from '../../../engine/program/power.js';
import { fault, type KeyPath } from '../../problem.js';
import type { StatBlock } from '../../schema/creature.js';
import { RULE_LIMITS } from '../../schema/rule-limits.js';
import type { Context } from '../context.js';
import { compileEffects, ownerOf } from './effects.js';
import { AFFECTS } from './zones.js';

const TRIGGERS = {
  start_of_turn: Trigger.TurnStart,
  end_of_turn: Trigger.TurnEnd,
  always: Trigger.Always,
  miss: Trigger.Miss,
  failed_save: Trigger.WouldFailSave,
  healed: Trigger.Healed,
  dies: Trigger.Dropped,
};

export function compileAuras(context: Context, block: StatBlock, at: KeyPath): Aura[] {
  const { onceAuras } = context;
  return Object.entries(block.auras).map(([name, spec]) => {
    const here = [...at, 'auras', name];
    if (spec.effects.length === 0) fault([...here, 'effects'], 'needs at least one effect');
    if (spec.once && !onceAuras.includes(name) && onceAuras.push(name) > RULE_LIMITS.onceAuras)
      fault(here, `is over the limit of ${RULE_LIMITS.onceAuras} auras with "once" in a fight`);
    if (spec.when === 'always' && spec.once) fault([...here, 'once'], 'cannot be given with "when: always"');
    const fleeting = spec.effects.findIndex(({ until, save, check }) => until !== 'leaves_aura' || save || check);
    if (spec.when === 'always' && fleeting >= 0)
      fault(
        [...here, 'effects', fleeting],
        'needs "until: leaves_aura", and no save or check, as the aura always holds',
      );
    return {
      name,
      radius: context.squares(spec.radius ?? fault([...here, 'radius'], 'is missing'), [...here, 'radius'], 1),
      affects: AFFECTS[spec.affects],
      trigger: TRIGGERS[spec.when],
      onceBit: spec.once ? 1 << onceAuras.indexOf(name) : 0,
      effects: compileEffects(context, ownerOf(name, block), spec.effects, [...here, 'effects']),
    };
  });
}
