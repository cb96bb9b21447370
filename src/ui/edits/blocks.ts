import { resized } from '../../scenario/compile/creature/sizes.js';
import { resolveCreature } from '../../scenario/compile/creature/stock.js';
import { type Data, isMap, merged, without } from '../../scenario/data.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import { converted } from '../../scenario/rescale/convert.js';
import { rescaled } from '../../scenario/rescale/rescale.js';
import type { CreatureSpec } from '../../scenario/schema/creature.js';
import { unlessRefused } from '../../study/refusal.js';
import { layered, layersOf } from './layers.js';
import { type Edit, mapAt, numberAt, withValue } from './paths.js';
import { pathOf, sidesOf, type TroopId, troopKey, troopsIn } from './troops.js';

/** The numbers that are played, by `troopKey`. */
export type Blocks = Readonly<Record<string, CreatureSpec>>;

/** A creature that is converted or rescaled, with the numbers that come of it in place of its own. */
function writtenOut(rules: LayeredRules, written: Data): Data {
  if (typeof written.use === 'string') return { ...written, use: written.use.replace(/^stock\//i, '') };
  const offset = numberAt(written, ['level_offset']);
  if (!written.convert && offset === undefined) return written;
  const subject = { name: '', at: [], notes: new Set<string>() };
  const typed = merged({}, without(written, 'convert', 'level_offset'));
  const native = written.convert ? converted(rules, typed, subject) : typed;
  return offset === undefined ? native : rescaled(rules.base, native, undefined, offset, subject);
}

function withMountWrittenOut(rules: LayeredRules, written: Data): Data {
  const rider = writtenOut(rules, written);
  return isMap(rider.mount) ? { ...rider, mount: writtenOut(rules, rider.mount) } : rider;
}

/** Each creature is read by itself, so that a fault elsewhere, or the lack of a foe, costs nobody else a card. */
export function blocksOf(scenario: Data, rules: LayeredRules | string = layered(layersOf(scenario))): Blocks {
  if (typeof rules === 'string') return {};
  const blocks = troopsIn(scenario).flatMap(({ written, ...id }) => {
    const side = mapAt(scenario, ['sides', id.side]);
    const level = numberAt(side, ['level']) ?? numberAt(scenario, ['level']);
    const defaults = { level, offset: numberAt(side, ['level_offset']) ?? 0 };
    const allegiance = { side: sidesOf(scenario).indexOf(id.side), name: id.side };
    const block = unlessRefused(() => {
      const plain = withMountWrittenOut(rules, written);
      const rider = resized(rules, resolveCreature(rules, plain, defaults, [], allegiance), plain, []);
      return rider.mount ? { ...rider, mount: resized(rules, rider.mount, mapAt(plain, ['mount']), []) } : rider;
    });
    return block ? [[troopKey(id), block]] : [];
  });
  return Object.fromEntries(blocks);
}

/** Comes before a number is typed on a card, which would otherwise be rescaled or converted with the rest. */
export function writeOut(id: TroopId): Edit {
  return (scenario) => {
    const rules = layered(layersOf(scenario));
    if (typeof rules === 'string') return scenario;
    const plain = unlessRefused(() => withMountWrittenOut(rules, mapAt(scenario, pathOf(id))));
    return plain ? withValue(scenario, pathOf(id), plain) : scenario;
  };
}
