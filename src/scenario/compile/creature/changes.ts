import type * as z from 'zod';
import { isFormula, withNames } from '../../../engine/rulebook/formulas.js';
import { snakeCase } from '../../../engine/rulebook/setting.js';
import { type Data, merged, own, valueAt, without } from '../../data.js';
import { LIMITS } from '../../limits.js';
import { laidOver, layersOfClass } from '../../load/catalogue.js';
import { startsWith } from '../../load/overrides.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { type Fault, fault, KeyFaults, type KeyPath } from '../../problem.js';
import { creatureSchema, type Piece, type StatBlock } from '../../schema/creature.js';
import { type Chosen, countersOf, houseOf } from '../../schema/house.js';
import { ANYONE, allNumbersOf, numbersOf, scoresSchema, tierAt } from '../../schema/numbers.js';
import { parseWith } from '../../schema/parse.js';
import { suggest } from '../../suggestions.js';
import { inHouse } from '../effects/house.js';

// Lays a creature's abilities, and then the house rules that choose it, over what was written for it.

/** The side that a creature is on, for the rules that choose by that. */
export interface Allegiance {
  readonly side: number;
  readonly name: string;
}

export const FIRST_SIDE: Allegiance = { side: 0, name: '' };

export function isChosen(chosen: Chosen, block: StatBlock, { side, name }: Allegiance): boolean {
  const { hero } = block;
  if (typeof chosen === 'string')
    return { everyone: true, heroes: hero, monsters: !hero, first_side: side === 0, other_sides: side !== 0 }[chosen];
  const among = (wanted: readonly string[] | undefined, ...own: (string | undefined)[]): boolean =>
    wanted?.some((one) => own.some((word) => word !== undefined && snakeCase(word) === snakeCase(one))) ?? true;
  return (
    (chosen.hero ?? hero) === hero &&
    among(chosen.side, name, side === 0 ? 'first' : 'other') &&
    among(chosen.rank, block.rank ?? 'standard') &&
    among(chosen.class, block.use, block.based_on, block.role) &&
    among(chosen.tag, ...block.tags)
  );
}

/** These say which creature it is and where, so no ability or rule may change them. */
const FIXED = ['use', 'level', 'level_offset', 'rank', 'count', 'at', 'arrives', 'mount', 'edition', 'convert'];

const ABILITY_KEYS = ['attacks', 'powers', 'traits', 'auras', 'summons'];

export function refuseFixedKeys({ written, at }: Piece): void {
  const key = FIXED.find((one) => one in written);
  if (key !== undefined) fault([...at, key], 'cannot be changed by a class, an ability or a rule');
}

/** `under` holds the layers of its class, and `typed` the keys that the scenario gave it. */
export function withChanges<Block extends StatBlock>(
  rules: LayeredRules,
  schema: z.ZodType<Block>,
  whole: Data,
  under: readonly Piece[],
  typed: Piece,
  allegiance: Allegiance,
): Block {
  const { at } = typed;
  let layers = [...under, typed];
  const read = (data: Data, numbers: Record<string, number>): Block =>
    blaming(rules, layers, at, () =>
      withNames({ numbers, counters: countersOf(rules.settings) }, () => parseWith(schema, data, at)),
    );
  let data = whole;
  let block = read(data, ownNumbers(data));
  const isMinion = block.rank === 'minion' && block.hp === 1;
  const apply = (next: Data, keys: readonly string[]): void => {
    const before = block;
    // A creature that starts hurt stays as hurt.
    block = read(without(next, 'start_hp'), allNumbersOf(before, rules.settings));
    const { start_hp: start } = before;
    const start_hp = typeof start === 'number' ? Math.max(1, Math.round((start * block.hp) / before.hp)) : start;
    const settled = keys.flatMap((key) => (typeof own(block, key) === 'number' ? [[key, own(block, key)]] : []));
    data = { start_hp, ...next, ...Object.fromEntries(settled), ...(keys.includes('start_hp') ? {} : { start_hp }) };
    block = read(data, allNumbersOf(before, rules.settings));
  };

  const taken: string[] = [];
  const takeAbilities = (): void => {
    let isStale = false;
    for (let name = nextAbility(block, taken); name !== undefined; name = nextAbility(block, taken)) {
      const ability = blaming(rules, layers, at, () => abilityNamed(rules, name, at));
      taken.push(name);
      layers = [ability, ...layers];
      // A caster has dozens of these, and nothing else reads them, so they are read once at the end.
      isStale = Object.keys(ability.written).every((key) => ABILITY_KEYS.includes(key));
      if (isStale) {
        data = laidOver(ability.written, data);
        continue;
      }
      // Its plain values give way to the creature's own, and those that read the creature's come on top.
      const keys = Object.keys(ability.written).filter((key) =>
        new RegExp(`\\b${key.replace(/\W/g, '')}\\b`).test(String(ability.written[key])),
      );
      apply(
        { ...laidOver(ability.written, data), ...Object.fromEntries(keys.map((key) => [key, ability.written[key]])) },
        Object.keys(ability.written),
      );
    }
    if (isStale) apply(data, []);
  };
  takeAbilities();

  const changedBy: string[] = [];
  for (const [name, rule] of inHouse(rules, () => houseOf(rules.settings)).change) {
    if (!rule.enabled || !isChosen(rule.for, block, allegiance)) continue;
    const isSummoned = at.at(-2) === 'summons' || !('summons' in block);
    const written = isSummoned && 'summons' in rule.creature ? {} : rule.creature;
    layers = [...layers, { written, at: ['rules', 'house', name, 'creature'] }];
    changedBy.push(`house.${name}`);
    apply(laidOver(data, written), Object.keys(written));
    takeAbilities();
  }
  return layers.length === 1 ? block : { ...block, isMinion, changedBy, layers };
}

function nextAbility(block: StatBlock, taken: readonly string[]): string | undefined {
  return block.abilities.map(snakeCase).find((name) => !taken.includes(name));
}

function abilityNamed({ catalogue: { abilities } }: LayeredRules, name: string, at: KeyPath): Piece {
  if (!Object.hasOwn(abilities, name))
    fault([...at, 'abilities'], `these rules have no ability "${name}"${suggest(name, Object.keys(abilities))}`);
  return { written: abilities[name], at: ['rules', 'abilities', name] };
}

/** Its scores may be formulas over its level, and its other numbers over both. */
function ownNumbers(data: Data): Record<string, number> {
  const level = scoresSchema.shape.level.safeParse(data.level).data ?? 1;
  const numbers = { level, tier: tierAt(level) };
  const scores = withNames({ numbers }, () => scoresSchema.safeParse(data).data);
  const { base_attack = 0 } = data;
  return {
    ...(scores === undefined ? numbers : numbersOf(scores)),
    ...(typeof base_attack === 'number' && { base_attack }),
  };
}

/** Blames a fault in a creature's key on the class, ability or rule that wrote it, if one did. */
export function blaming<Result>(
  rules: LayeredRules,
  layers: readonly Piece[],
  at: KeyPath,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof KeyFaults)) throw error;
    const moved = error.faults.flatMap((one) => {
      const key = startsWith(one.path, at) ? one.path.slice(at.length) : [];
      const depthIn = ({ written }: Piece): number =>
        key.findLastIndex((_, last) => valueAt(written, key.slice(0, last + 1)) !== undefined);
      const deepest = Math.max(...layers.map(depthIn));
      const layer = deepest < 0 ? undefined : layers.findLast((other) => depthIn(other) === deepest);
      return layer?.at[0] === 'rules'
        ? [{ path: [...layer.at, ...key], cause: `${one.cause} (for ${at.at(-1)})` }]
        : [];
    });
    if (moved.length === 0) throw error;
    return inHouse(rules, () => {
      throw new KeyFaults(moved);
    });
  }
}

const checked = new WeakSet<LayeredRules>();
const pieceSchema = creatureSchema.partial();

/** Checks the keys of every ability, class and change that a file gave, whether or not anyone here has it. */
export function checkPieces(rules: LayeredRules): void {
  if (checked.has(rules)) return;
  const { abilities, classes, changes } = rules.catalogue;
  const numbers = allNumbersOf(
    creatureSchema.parse({ ...ANYONE, hp: 50, ac: 20, fort: 10, ref: 10, will: 10, surges: 8 }),
    rules.settings,
  );
  inHouse(rules, () => {
    const pieces: Piece[] = [
      ...[...new Set(changes.flatMap(({ setting }) => /^abilities\.([^.]+)/.exec(setting)?.[1] ?? []))].map((name) => ({
        written: abilities[name],
        at: ['rules', 'abilities', name],
      })),
      ...Object.entries(classes).flatMap(([name, entry]) => layersOfClass(name, entry, LIMITS.level)),
      ...[...houseOf(rules.settings).change].map(([name, { creature }]) => ({
        written: creature,
        at: ['rules', 'house', name, 'creature'],
      })),
    ];
    for (const piece of pieces) {
      refuseFixedKeys(piece);
      withNames({ numbers, counters: countersOf(rules.settings) }, () => refuseBadKeys(piece));
    }
  });
  checked.add(rules);
}

/** Another layer may give what this one lacks, and another creature may bring a formula within bounds. */
function refuseBadKeys({ written, at }: Piece): void {
  try {
    parseWith(pieceSchema, merged({}, written), at);
  } catch (error) {
    if (!(error instanceof KeyFaults)) throw error;
    const isSure = ({ path, cause }: Fault): boolean =>
      cause !== 'is missing' &&
      !(cause.startsWith('must be a whole') && isFormula(String(valueAt(written, path.slice(at.length)))));
    if (error.faults.some(isSure)) throw new KeyFaults(error.faults.filter(isSure));
  }
}
