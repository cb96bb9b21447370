import { SIZES } from '../../../engine/rulebook/bulk.js';
import type { RuleSet } from '../../../engine/rulebook/rule-set.js';
import { type Data, valueAt } from '../../data.js';
import { LIMITS } from '../../limits.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault, type KeyPath } from '../../problem.js';
import { isArea } from '../../schema/abilities.js';
import type { StatBlock } from '../../schema/creature.js';

/**
 * Applies the table of sizes: to a stock creature that has been given a size, leaving whatever numbers were typed; and
 * to all the numbers of a creature with `resize_to`.
 */
export function resized<Block extends StatBlock>(rules: LayeredRules, block: Block, written: Data, at: KeyPath): Block {
  const rule = rules.settings.size.modifiers;
  const stock = block.use === undefined ? undefined : rules.base.stock?.[block.use];
  let result = block;
  if (rule.enabled && stock && written.size != null) {
    const usual = stock.make(1, 'standard').size ?? 'medium';
    result = shifted(rule, result, SIZES.indexOf(usual as Block['size']), written, at);
  }
  if (block.resize_to === undefined) return result;
  const changed = { ...result, size: block.resize_to };
  return rule.enabled ? shifted(rule, changed, SIZES.indexOf(block.size), {}, at) : changed;
}

function shifted<Block extends StatBlock>(
  rule: RuleSet['size']['modifiers'],
  block: Block,
  from: number,
  typed: Data,
  at: KeyPath,
): Block {
  const to = SIZES.indexOf(block.size);
  if (from === to) return block;
  const step = (column: readonly number[]): number => column[to] - column[from];
  const attacks = Object.entries(block.attacks).map(([name, attack]) => {
    const isBodily = !attack.spell && !isArea(attack) && (attack.thrown || !attack.range);
    const isTyped = valueAt(typed, ['attacks', name, 'bonus']) != null;
    return [
      name,
      attack.bonus === undefined || !isBodily || isTyped
        ? attack
        : { ...attack, bonus: attack.bonus + step(rule.attack) },
    ];
  });
  const hp =
    typed.hp != null || block.rank === 'minion'
      ? block.hp
      : Math.max(1, block.hp + (block.level ?? 1) * step(rule.hp_per_level));
  if (hp > LIMITS.hp) fault([...at, 'size'], `takes it over the limit of ${LIMITS.hp} hit points`);
  const ref = block.ref === undefined || typed.ref != null ? block.ref : block.ref + step(rule.reflex);
  return { ...block, hp, ref, attacks: Object.fromEntries(attacks), resize_to: block.size };
}
