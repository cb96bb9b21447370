import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Pack } from '../../packs/pack.js';
import { type Data, isMap, own } from '../../scenario/data.js';
import { BASE_VARIANT, type Cell, type Plan } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import { joined, narrowed } from '../cells.js';

/** A scenario planned under one set of rules. */
export interface Contender {
  /** The layers as the user gave them, such as `3.5e,injury`. */
  readonly name: string;
  readonly plan: Plan;
}

/** The keys of a creature that hold no number whose meaning depends on the base. */
const NEUTRAL_KEYS = [
  ...['use', 'level', 'level_offset', 'rank', 'count', 'hero', 'at', 'tactics', 'conditions', 'size', 'tags'],
  ...['mount', 'actions', 'saddle', 'mounted', 'start_hp', 'senses', 'aquatic', 'breathes_water', 'unmodelled'],
];

/** One plan in which each rule set after the first is a variant of every cell. */
export function comparisonOf(contenders: readonly Contender[]): Plan {
  const [first] = contenders;
  const names = variantNames(contenders);
  const cells = first.plan.cells.map((_, index) => {
    const rivals = contenders.map(({ plan }, at) => narrowed(plan.cells[index], 0, names[at]));
    requireComparable(rivals, '--rules');
    return withDistinctRules(joined(rivals));
  });
  const notes = [...new Set(contenders.flatMap(({ plan }) => plan.notes))].map((note) => {
    const under = contenders.filter(({ plan }) => plan.notes.includes(note)).map(({ name }) => name);
    return under.length === contenders.length ? note : `Under ${under.join(' and ')}: ${note}`;
  });
  return { ...first.plan, cells, notes: [`The base is ${first.name}.`, ...notes] };
}

/** Each plan numbers its own rule sets from 0, and a report tells them apart by those numbers. */
function withDistinctRules(cell: Cell): Cell {
  return {
    ...cell,
    compile: (variant) => {
      const setup = cell.compile(variant);
      return { ...setup, rules: { ...setup.rules, id: setup.rules.id * cell.variants.length + variant } };
    },
    changed: (more) => withDistinctRules(cell.changed(more)),
  };
}

function variantNames(contenders: readonly Contender[]): string[] {
  const names = [BASE_VARIANT];
  for (const { name } of contenders.slice(1)) names.push(names.includes(name) ? `${name} (${names.length + 1})` : name);
  return names;
}

/** Refuses cells on different bases, unless each base makes its own version of every creature. */
export function requireComparable(cells: readonly Cell[], flag: string): void {
  const bases = [...new Set(cells.map((cell) => cell.compile(0).rules.packs[0]))];
  if (bases.length === 1) return;
  for (const [path, creature] of creaturesIn(cells[0].written(0), [])) {
    const reason = whyNotStock(creature, bases);
    if (reason === null) continue;
    refuse(
      { file: flag },
      `${bases.map(({ name }) => name).join(' and ')} are different bases, whose numbers mean different things, so only stock creatures compare across them; ${path} ${reason}`,
    );
  }
}

function creaturesIn(node: unknown, at: readonly string[]): [string, Data][] {
  if (!isMap(node) && !Array.isArray(node)) return [];
  const isCreature =
    ['creature', 'mount'].includes(at.at(-1) ?? '') || ['creatures', 'extra'].includes(at.at(-2) ?? '');
  if (isCreature && isMap(node))
    return node.count === 0 ? [] : [[at.join('.'), node], ...creaturesIn(node.mount, [...at, 'mount'])];
  return Object.entries(node).flatMap(([key, inner]) => creaturesIn(inner, [...at, key]));
}

function whyNotStock(creature: Data, bases: readonly Pack[]): string | null {
  const { use } = creature;
  if (typeof use !== 'string') return 'is typed in. Give it a "use", such as fighter or brute, in place of its numbers';
  const lacking = bases.find(({ stock }) => own(stock, snakeCase(use)) === undefined);
  if (lacking) return `uses "${use}", which is no stock creature of ${lacking.name}`;
  const typed = Object.keys(creature).filter((key) =>
    key === 'start_hp' ? typeof creature[key] === 'number' : !NEUTRAL_KEYS.includes(key) && creature[key] !== null,
  );
  return typed.length === 0 ? null : `has its own ${typed.join(', ')}`;
}
