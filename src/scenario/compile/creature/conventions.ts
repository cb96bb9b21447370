import { fault, type KeyPath } from '../../problem.js';
import type { AttackSpec } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';
import { PIVOT, saveBonusOf } from '../../schema/numbers.js';
import type { Context } from '../context.js';

// Each base writes its numbers in its own way. The kernel has one: a bonus against a defence, and higher is better.

export function inKernelTerms({ rules }: Context, block: StatBlock, at: KeyPath): StatBlock {
  const { descending_ac, usual_defence } = rules.attack.roll;
  if (!descending_ac && block.thac0 !== undefined)
    fault([...at, 'thac0'], 'is for descending armour class, as in 2e; under these rules give each attack a bonus');
  if (block.save !== undefined && rules.check.defences.enabled)
    fault([...at, 'save'], 'is a target number for saving throws; under these rules give fort, ref and will');
  if (!descending_ac && usual_defence === 'ac' && block.save === undefined) return block;
  const save = saveBonusOf(block);
  const ascending = (ac: number | undefined): number | undefined =>
    descending_ac && ac !== undefined ? PIVOT - ac : ac;
  const attacks = Object.entries(block.attacks).map(([name, attack]) => {
    const vs = attack.vs === 'ac' && !attack.automatic && attack.save_dc === undefined ? usual_defence : attack.vs;
    return [name, { ...(descending_ac ? withThac0(attack, block, at) : attack), vs }];
  });
  return {
    ...block,
    ac: ascending(block.ac),
    touch_ac: ascending(block.touch_ac),
    fort: block.fort ?? save,
    ref: block.ref ?? save,
    will: block.will ?? save,
    attacks: Object.fromEntries(attacks),
  };
}

function withThac0(attack: AttackSpec, { thac0 }: StatBlock, at: KeyPath): AttackSpec {
  if (attack.automatic || attack.save_dc !== undefined) return attack;
  if (thac0 === undefined) fault([...at, 'thac0'], 'is missing, and an attack needs it under these rules');
  if (!attack.routine) return { ...attack, bonus: PIVOT - thac0 + (attack.bonus ?? 0) };
  const routine = attack.routine.map((entry) =>
    typeof entry === 'string' || entry.bonus === undefined ? entry : { ...entry, bonus: PIVOT - thac0 + entry.bonus },
  );
  return { ...attack, routine };
}
