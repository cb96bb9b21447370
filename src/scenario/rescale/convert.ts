import type { Pack } from '../../packs/pack.js';
import { BASES } from '../../packs/packs.js';
import { type Data, isMap, valueAt, without } from '../data.js';
import type { LayeredRules } from '../load/rule-layers.js';
import { fault, type KeyPath, suggest } from '../problem.js';
import { mountSchema } from '../schema/creature.js';
import { SAVE_DC } from '../schema/numbers.js';
import { parseWith } from '../schema/parse.js';
import { changing, changingParts, multiplied, type Part, shifted, times, withAmounts } from './numbers.js';
import type { Subject } from './rescale.js';
import { salvaged } from './salvage.js';
import { DC_OVER_BONUS, numberIn, topLevelOf, type Yardstick, yardstickOf } from './yardstick.js';

const SAVES = ['fort', 'ref', 'will'];
const DISTANCES = [
  'speed',
  'fly',
  'swim',
  'climb',
  'burrow',
  'range',
  'reach',
  'burst',
  'blast',
  'radius',
  'push',
  'pull',
  'slide',
  'shift',
];
const RIDER_KEYS = ['count', 'at', 'mount'];

/** The base that a creature's numbers were written for, if it says. */
function editionOf({ edition }: Data, at: KeyPath): Pack | undefined {
  if (edition == null) return undefined;
  const name = String(edition).trim().toLowerCase().replace(/\d$/, '$&e');
  const names = BASES.map((pack) => pack.name);
  return BASES[names.indexOf(name)] ?? fault([...at, 'edition'], `"${edition}" is not a base${suggest(name, names)}`);
}

export function refuseForeign(base: Pack, block: Data, at: KeyPath): void {
  const edition = editionOf(block, at);
  if (edition === undefined || edition.name === base.name) return;
  fault(
    at,
    `is a creature of ${edition.name}, whose armour, saves and hit points mean something else in ${base.name}; ` +
      `play it with "rules: ${edition.name}", or write "convert: true" on it for an estimate`,
  );
}

/** A creature of another base, made to stand to this one's stock monster of its level as it stood to its own. */
export function converted(rules: LayeredRules, block: Data, { name, at, notes }: Subject): Data {
  const [source, { base }] = [editionOf(block, at), rules];
  if (source === undefined) fault([...at, 'convert'], 'needs the creature to have an "edition" to convert from');
  if (source.name === base.name) return block;
  if (block.hero === true)
    fault([...at, 'convert'], `is for monsters, and ${name} is a hero; use a stock hero, or type it in`);
  // A slip in the block must not pass for something that the new base lacks.
  parseWith(mountSchema, without(block, ...RIDER_KEYS), at);
  const level = numberIn(block.level) ?? 1;
  const top = Math.min(topLevelOf(source), topLevelOf(base));
  if (level < 1 || level > top)
    fault(
      [...at, 'convert'],
      `works from level 1 to ${top} between ${source.name} and ${base.name}, and ${name} is level ${level}`,
    );
  const [old, next] = [source, base].map((pack) => yardstickOf(pack, level, undefined));
  const ratio = next.damagePerRound / old.damagePerRound;
  const withUnits = (map: Data): Data =>
    valueAt(source.rules, ['move', 'terrain', 'bare_numbers_are_squares']) === true ? inSquares(map) : map;
  const knack = standing(block, old, 'thac0') ?? 0;
  const parts = changingParts(withUnits(withAmounts(block, next.hp / old.hp, ratio)), (map, part) =>
    aimed(withUnits(map), part, old, next, knack),
  );
  const result = {
    ...without(parts, 'thac0', 'save', 'touch_ac', 'ac', 'xp', ...SAVES),
    ...defencesOf(block, old, next, aimsAtReflex(source), aimsAtReflex(base)),
    ...('thac0' in next.block && { thac0: next.block.thac0 }),
    ...('xp' in next.block && { xp: multiplied(next.block.xp, Number(block.xp) / Number(old.block.xp) || 1) }),
    ...('initiative' in block && {
      initiative: shifted(block.initiative, Number(next.block.initiative ?? 0) - Number(old.block.initiative ?? 0)),
    }),
    edition: base.name,
  };
  notes.add(
    `${name} is converted from ${source.name} to ${base.name}, to stand to the stock monster of level ${level} as it did there: ` +
      `${block.hp} to ${parts.hp} hit points, damage ${times(ratio)}, and its attacks and defences moved. This is an estimate, and no book's rule.`,
  );
  return salvaged(rules, result);
}

const aimsAtReflex = ({ rules }: Pack): boolean => valueAt(rules, ['attack', 'roll', 'usual_defence']) === 'ref';

/** How much better than the yardstick a creature is at something. */
function standing(block: Data, { block: stock }: Yardstick, key: string): number | undefined {
  const read = (from: Data): number | undefined => {
    const [value, target] = [numberIn(from[key]), numberIn(from.save)];
    if (SAVES.includes(key)) return value ?? (target === undefined ? undefined : SAVE_DC - target);
    return value === undefined || !('thac0' in stock) ? value : -value;
  };
  const [its, usual] = [read(block), read(stock)];
  return its === undefined || usual === undefined ? undefined : its - usual;
}

/** Where attacks are aimed at Reflex, armour only cuts damage, and the stock monster's is kept. */
function defencesOf(block: Data, old: Yardstick, next: Yardstick, wasReflex: boolean, isReflex: boolean): Data {
  const lead = (key: string): number => standing(block, old, key) ?? 0;
  const guard = lead('ac') + (wasReflex ? lead('ref') : 0);
  const usual = (key: string): number => Number(next.block[key] ?? SAVE_DC - Number(next.block.save));
  return {
    ac: usual('ac') + (isReflex ? 0 : 'thac0' in next.block ? -guard : guard),
    ...Object.fromEntries(SAVES.map((key) => [key, usual(key) + (isReflex && key === 'ref' ? guard : lead(key))])),
  };
}

/** An attack on Fortitude, Reflex or Will becomes a save, or a save such an attack, as the new base has it. */
function aimed(map: Data, part: Part, old: Yardstick, next: Yardstick, knack: number): Data {
  const asDc = (written: unknown): unknown => shifted(written, next.dc - old.dc);
  if (part === 'other' || part === 'poison') return changing(map, { dc: asDc, bonus: asDc });
  if (map.automatic === true || (part === 'blow' && map.bonus === undefined)) return map;
  const bonus = numberIn(map.bonus ?? ('thac0' in old.block ? 0 : undefined));
  const isSpecial = map.vs !== undefined && String(map.vs).toLowerCase() !== 'ac';
  if (map.save_dc === undefined && !isSpecial)
    return bonus === undefined ? map : { ...map, bonus: bonus + knack + next.attack - old.attack };
  const dc = asDc(map.save_dc ?? shifted(bonus, DC_OVER_BONUS));
  const rest = without(map, 'bonus', 'save_dc');
  return next.hasSaves ? { ...rest, save_dc: dc } : { ...rest, bonus: shifted(dc, -DC_OVER_BONUS) };
}

function inSquares(map: Data): Data {
  const withUnit = (written: unknown): unknown =>
    Array.isArray(written) ? written.map(withUnit) : typeof written === 'number' ? `${written} squares` : written;
  return changing(map, {
    ...Object.fromEntries(DISTANCES.map((key) => [key, withUnit])),
    flight: (flight) => (isMap(flight) ? changing(flight, { altitude_limit: withUnit }) : flight),
  });
}
