import * as z from 'zod';
import { flag, snakeCase } from '../../engine/rulebook/setting.js';
import type { Pack } from '../../packs/pack.js';
import { stockNames } from '../compile/creature/stock.js';
import { type Data, isMap, keepingNulls, merged, own, without } from '../data.js';
import { LIMITS } from '../limits.js';
import { startsWith } from '../load/overrides.js';
import type { LayeredRules } from '../load/rule-layers.js';
import { fault, type KeyPath, type Locator, located, suggest } from '../problem.js';
import { converted, refuseForeign } from '../rescale/convert.js';
import { ABILITIES } from '../rescale/numbers.js';
import { rescaled } from '../rescale/rescale.js';
import { stockChoice } from '../schema/creature.js';
import { parseWith } from '../schema/parse.js';
import type { Kind } from '../schema/scenario.js';
import { type Library, type Listing, layeredLocator } from './library.js';

const choiceSchema = z.object({ ...stockChoice, convert: flag.optional() });

const STOCK = /^stock\//i;
const PLACING = ['count', 'at', 'mount'];
/** What a creature that falls, lies dying, is ill or travels has no use for. */
const FIGHTING = [
  ...PLACING,
  ...ABILITIES,
  ...['poison', 'swallowed', 'disease', 'tactics', 'spent', 'summons'],
  ...['fly', 'flight', 'swim', 'climb', 'burrow', 'aquatic', 'breathes_water'],
];
const NAMED_MAPS = ['creatures', 'sides', 'steps', 'extra'];
const LONERS: readonly Kind[] = ['fall', 'recovery', 'disease'];

/** A creature with all that it uses laid under it, and where each of its keys came from. */
interface Resolved {
  readonly written: Data;
  readonly locate: Locator;
}

/**
 * Writes out each included creature of a scenario where it is used, rescaled and converted as asked,
 * so that the compiler meets only stock and typed creatures.
 */
export class Resolver {
  private readonly library: Library;
  private readonly rules: LayeredRules;
  private readonly base: Pack;
  private readonly kind: Kind;
  private readonly inScenario: Locator;
  private readonly notes: Set<string>;
  private readonly placed: { readonly at: KeyPath; readonly locate: Locator }[] = [];

  constructor(library: Library, rules: LayeredRules, kind: Kind, inScenario: Locator, notes: Set<string>) {
    this.library = library;
    this.rules = rules;
    this.base = rules.base;
    this.kind = kind;
    this.inScenario = inScenario;
    this.notes = notes;
  }

  /** Finds a key of the expanded scenario, in whichever file gave it. */
  readonly locate: Locator = (path, row) => {
    const creature = this.placed.findLast(({ at }) => startsWith(path, at));
    return creature ? creature.locate(path.slice(creature.at.length), row) : this.inScenario(path, row);
  };

  expand(body: Data): Data {
    return this.within(body, []) as Data;
  }

  /** The names under one key of a stock or included creature, such as `attacks`. */
  namesIn(use: string, key: string, at: KeyPath): string[] {
    const { written } = this.resolve({ written: { use }, locate: () => this.inScenario(at) }, at, []);
    const stock = typeof written.use === 'string' ? stockNames(this.base, written.use.replace(STOCK, ''), key) : [];
    return [...stock, ...Object.keys(own(written, key) ?? {})];
  }

  /** Each kind keeps its creatures somewhere else, so they are known by their keys. It shares what it does not change. */
  private within(node: unknown, at: KeyPath): unknown {
    if (typeof node !== 'object' || node === null) return node;
    if (isMap(node) && at.length > 0 && isCreature(node)) return this.writtenOut(node, at);
    let copy = node;
    for (const [key, value] of Object.entries(node)) {
      const isNamed = NAMED_MAPS.includes(String(at.at(-1)));
      if (typeof value !== 'object' || (!isNamed && (key === 'map' || ABILITIES.includes(key)))) continue;
      const changed = this.within(value, [...at, key]);
      if (changed !== value) copy = Array.isArray(copy) ? copy.with(Number(key), changed) : { ...copy, [key]: changed };
    }
    return copy;
  }

  private writtenOut(written: Data, at: KeyPath): Data {
    const outer = this.placed.findLast((one) => startsWith(at, one.at));
    const locate: Locator = (path, row) =>
      outer ? outer.locate([...at.slice(outer.at.length), ...path], row) : this.inScenario([...at, ...path], row);
    const isPlain =
      !this.library.hasCreatures &&
      !written.edition &&
      !written.convert &&
      (written.use || written.level_offset == null);
    let creature = written;
    if (!isPlain) {
      const resolved = this.resolve({ written, locate }, at, []);
      this.placed.push({ at, locate: resolved.locate });
      refuseForeign(this.base, resolved.written, at);
      creature = resolved.written;
    }
    if (typeof creature.use === 'string' && STOCK.test(creature.use))
      creature = { ...creature, use: creature.use.replace(STOCK, '') };
    if (isMap(creature.summons)) {
      const summons = Object.entries(creature.summons).map(([name, one]) => [
        name,
        isMap(one) ? this.writtenOut(one, [...at, 'summons', name]) : one,
      ]);
      creature = { ...creature, summons: Object.fromEntries(summons) };
    }
    if (!isMap(creature.mount)) return creature;
    const mount = this.writtenOut(creature.mount, [...at, 'mount']);
    return mount === creature.mount ? creature : { ...creature, mount };
  }

  private resolve(creature: Resolved, at: KeyPath, chain: readonly Listing[]): Resolved {
    const { written, locate } = creature;
    const blamed = <Result>(blame: Locator, work: () => Result): Result =>
      located((path, row) => blame(path.slice(at.length), row), '', work);
    const choice = blamed(locate, () => parseWith(choiceSchema, merged({}, pick(written, choiceSchema.shape)), at));
    const listing = blamed(locate, () => this.listingFor(choice.use, [...at, 'use'], chain));
    if (listing === null && choice.use !== undefined) return { written: without(written, 'convert'), locate };
    const name = listing?.name ?? chain.at(-1)?.name ?? String(at.at(-1));
    const subject = { name, at, notes: this.notes };
    const adapted = (block: Data, level: number | undefined): Data => {
      const native = choice.convert ? converted(this.rules, merged({}, block), subject) : block;
      if (level === undefined && choice.level_offset === undefined) return native;
      refuseForeign(this.base, native, at);
      return rescaled(this.base, merged({}, native), level, choice.level_offset, subject);
    };
    if (listing === null)
      return { written: blamed(locate, () => adapted(without(written, 'convert', 'level_offset'), undefined)), locate };

    for (const note of listing.notes) this.notes.add(note);
    const under = this.resolve(listing, at, [...chain, listing]);
    const block: Data = {
      ...without(under.written, ...this.uselessAt(at)),
      based_on: name.slice(0, LIMITS.nameLength),
    };
    const both = layeredLocator(written, locate, block, under.locate);
    if (block.use != null) return { written: keepingNulls(block, without(written, 'use', 'convert')), locate: both };
    const changes = without(written, 'use', 'convert', 'level', 'level_offset');
    if (choice.rank !== undefined && choice.rank !== (block.rank ?? 'standard') && changes.hp === undefined)
      blamed(locate, () =>
        fault([...at, 'rank'], `rescales only a stock monster; give ${name} the hp of that rank too`),
      );
    return {
      written: keepingNulls(
        blamed(both, () => adapted(block, choice.level)),
        changes,
      ),
      locate: both,
    };
  }

  private listingFor(use: string | undefined, at: KeyPath, chain: readonly Listing[]): Listing | null {
    if (use === undefined || STOCK.test(use)) return null;
    const stock = Object.keys(this.base.stock ?? {});
    const isStock = stock.includes(snakeCase(use));
    const listing = this.library.find(use, at);
    if (listing === null) {
      if (isStock || !this.library.hasCreatures) return null;
      const names = [...this.library.names(), ...stock];
      fault(at, `"${use}" is neither included nor stock in ${this.base.name}${suggestCreature(use, names)}`);
    }
    if (chain.some(({ written }) => written === listing.written)) {
      // As in "fighter: { use: fighter, level: 5 }".
      if (isStock) return null;
      fault(at, `"${use}" uses itself: ${[...chain, listing].map(({ name }) => name).join(', then ')}`);
    }
    if (chain.length === LIMITS.ruleFileDepth || at.length > LIMITS.nesting)
      fault(at, `creatures use each other beyond the limit of ${LIMITS.ruleFileDepth} deep`);
    if (isStock && listing.written.use === undefined)
      this.notes.add(`"${use}" is the included creature; the stock one is stock/${snakeCase(use)}.`);
    return listing;
  }

  private uselessAt(at: KeyPath): readonly string[] {
    const isMount = at.at(-1) === 'mount' && !NAMED_MAPS.includes(String(at.at(-2)));
    if (this.kind === 'travel' && !isMount) return FIGHTING.filter((key) => key !== 'mount');
    if (this.kind === 'travel' || (LONERS.includes(this.kind) && at[0] === 'creature')) return FIGHTING;
    return isMount ? PLACING : [];
  }
}

function isCreature({ use, hp }: Data): boolean {
  return typeof use === 'string' || (hp !== undefined && !isMap(hp));
}

/** A bestiary is too long to list, and keeps a black bear under "bear". */
function suggestCreature(use: string, names: readonly string[]): string {
  const words = snakeCase(use).split('_');
  const alike = names.filter((name) => words.every((word) => name.includes(word)));
  return alike.length > 0
    ? `; did you mean ${alike
        .slice(0, 8)
        .map((name) => `"${name}"`)
        .join(' or ')}?`
    : suggest(snakeCase(use), names);
}

function pick(map: Data, keys: Data): Data {
  return Object.fromEntries(Object.entries(map).filter(([key]) => Object.hasOwn(keys, key)));
}
