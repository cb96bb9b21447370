import { type Pack, signed } from '../../packs/pack.js';
import type { Data } from '../data.js';
import { fault, type KeyPath } from '../problem.js';
import { changing, changingParts, multiplied, rerolled, shifted, times, withAmounts } from './numbers.js';
import { numberIn, topLevelOf, yardstickOf } from './yardstick.js';

/** Where a base adds to damage and does not multiply it: the levels to each point. */
const LEVELS_PER_DAMAGE: Readonly<Record<string, number>> = { '4e': 2 };
const MOVED_AS_STOCK = ['thac0', 'ac', 'fort', 'ref', 'will', 'save', 'initiative'];

/** A creature that is being adapted, and where to say so. */
export interface Subject {
  readonly name: string;
  readonly at: KeyPath;
  readonly notes: Set<string>;
}

/** A typed or included creature at another level, changed as the base's stock monster changes between the two. */
export function rescaled(
  base: Pack,
  block: Data,
  level: number | undefined,
  offset: number | undefined,
  subject: Subject,
): Data {
  const { name, notes } = subject;
  const at = [...subject.at, offset === undefined ? 'level' : 'level_offset'];
  const from = numberIn(block.level);
  if (from === undefined) {
    if (offset !== undefined) fault(at, 'rescales a creature, so it needs "use", or a "level" to start from');
    notes.add(`${name} gives no level to be rescaled from, so its numbers are as they were.`);
    return { ...block, level };
  }
  const to = (level ?? from) + (offset ?? 0);
  if (to === from) return block;
  if (block.hero === true)
    fault(at, `rescales monsters, and ${name} is a hero of level ${from}; type its numbers at level ${to}`);
  if (Math.min(from, to) < 1 || Math.max(from, to) > topLevelOf(base))
    fault(
      at,
      `takes ${name} from level ${from} to ${to}, but ${base.name} rescales only levels 1 to ${topLevelOf(base)}`,
    );

  const [old, next] = [from, to].map((one) => yardstickOf(base, one, block.role));
  // A base with one saving throw moves all three by it.
  const gain = (key: string): number =>
    key in old.block
      ? Number(next.block[key]) - Number(old.block[key])
      : ['fort', 'ref', 'will'].includes(key)
        ? -gain('save')
        : 0;
  const attack = next.attack - old.attack;
  const step = LEVELS_PER_DAMAGE[base.name];
  const [ratio, more] = step ? [1, Math.trunc((to - from) / step)] : [next.damagePerRound / old.damagePerRound, 0];
  const [asAttack, asDc] = [attack, next.dc - old.dc].map((by) => (written: unknown) => shifted(written, by));
  const moved = changing(withAmounts(block, next.hp / old.hp, ratio), {
    ...Object.fromEntries(MOVED_AS_STOCK.map((key) => [key, (written: unknown) => shifted(written, gain(key))])),
    level: () => to,
    xp: (xp) => multiplied(xp, Number(next.block.xp ?? to) / Number(old.block.xp ?? from)),
    hit_dice: (count) => multiplied(count, to / from),
    grapple: asAttack,
    spell_resistance: (value) => (value === 0 ? 0 : Math.max(0, Number(shifted(value, to - from)))),
  });
  const result = changingParts(moved, (map, part) =>
    changing(map, {
      bonus: part === 'poison' ? asDc : asAttack,
      save_dc: asDc,
      dc: asDc,
      damage: (damage) => (part === 'attack' || part === 'blow' ? rerolled(damage, 1, more) : damage),
    }),
  );
  const guard = gain('ac') === 0 ? `Reflex ${signed(gain('ref'))}` : `AC ${signed(gain('ac'))}`;
  const changes = [`${block.hp} to ${result.hp} hit points`, `attacks ${signed(attack - gain('thac0'))}`, guard];
  notes.add(
    `${name} is rescaled from level ${from} to ${to}: ${changes.join(', ')}, damage ${step ? signed(more) : times(ratio)}. ` +
      'It gains and loses no abilities.',
  );
  return result;
}
