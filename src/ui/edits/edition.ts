import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Pack } from '../../packs/pack.js';
import { type Data, own } from '../../scenario/data.js';
import { baseOf, layered, layersOf, packOf, stockEntryOf, withLayers } from './layers.js';
import { onFirmGroundUnlessPlayed } from './offers.js';
import { type Edit, numberAt, withValue } from './paths.js';
import { pathOf, setStock, troopsIn } from './troops.js';

export interface Switch {
  readonly edit: Edit;
  /** What could not come across as it was. */
  readonly changes: readonly string[];
}

/** Moves a scenario to another base. Stock creatures that it lacks become the first of their kind that it has. */
export function switchEdition(scenario: Data, base: Pack): Switch {
  const old = baseOf(scenario);
  const changes: string[] = [];
  const layers: unknown[] = [base.name];
  for (const layer of layersOf(scenario).filter((one) => !packOf(one)?.stock)) {
    const overlay = packOf(layer);
    if (overlay && typeof layered([...layers, layer]) === 'string')
      changes.push(`${overlay.name} is off, since it does not go with ${base.name}.`);
    else layers.push(layer);
  }
  const relayered = withLayers(scenario, layers);
  let result = onFirmGroundUnlessPlayed(relayered);
  if (result !== relayered) changes.push(`The ground is now firm, since ${base.name} has no rule for it.`);
  for (const { written, ...id } of troopsIn(scenario)) {
    const set = (key: string, value: unknown): void => {
      result = withValue(result, [...pathOf(id), key], value);
    };
    const was = stockEntryOf(old, written.use);
    if (written.edition !== undefined) set('convert', written.edition === base.name ? undefined : true);
    else if (['ac', 'fort', 'ref', 'will', 'attacks'].some((key) => own(written, key) !== undefined))
      changes.push(`Check the numbers typed for ${id.name}: they are now read as ${base.name}.`);
    if (old === undefined || was === undefined) continue;
    const kin = Object.entries(base.stock ?? {}).filter(([, { kind }]) => kind === was.kind);
    const oldUse = snakeCase(String(written.use));
    const [use, entry] = kin.find(([name]) => name === oldUse) ?? kin[0] ?? [];
    if (entry === undefined) continue;
    if (use !== oldUse) changes.push(`${id.name} is now a ${use}, since ${base.name} has no ${written.use}.`);
    const level = numberAt(written, ['level']) ?? numberAt(scenario, ['sides', id.side, 'level']) ?? 1;
    if (level > entry.topLevel) {
      set('level', entry.topLevel);
      changes.push(`${id.name} is now level ${entry.topLevel}, the highest in ${base.name}.`);
    }
    result = setStock(id, old, base, use)(result);
  }
  return { edit: () => result, changes };
}
