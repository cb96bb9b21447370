import { type RuleSet, ruleSetSchema } from '../model/rulebook/rule-set.js';
import type { Pack } from '../packs/pack.js';
import { PACKS } from '../packs/packs.js';
import { type Data, isMap, Memo, merged, own, RESERVED_KEYS, without } from './data.js';
import { LIMITS } from './limits.js';
import { fault, type KeyPath, type Locator, located, refuse, suggest } from './problem.js';
import { parseWith } from './schema/parse.js';
import { format } from './schema/scenario.js';
import type { Source } from './source.js';

/** Opens a file that another names. Returns null if there is no such file. */
export type OpenFile = (path: string, from: Source) => Source | null;

/** A setting that a file or a flag gave, on top of the packs. */
export interface Change {
  readonly setting: string;
  readonly value: unknown;
}

export interface LayeredRules {
  /** Distinguishes rule sets within one run. */
  readonly id: number;
  readonly settings: RuleSet;
  readonly base: Pack;
  readonly packs: readonly Pack[];
  readonly changes: readonly Change[];
}

/** Settings as written, and where. */
export interface InlineLayer {
  readonly settings: Data;
  readonly locate: Locator;
}

type Layer = Pack | InlineLayer;

export class RuleLayering {
  private readonly open: OpenFile;
  private readonly known = new Memo<LayeredRules>();
  private count = 0;

  constructor(open: OpenFile) {
    this.open = open;
  }

  /** `written` is the value of `rules`; `last` holds the settings that paths gave, which win. */
  layer(written: unknown, from: Source, locate: Locator, last: readonly InlineLayer[]): LayeredRules {
    const key = JSON.stringify([written, last.map((layer) => layer.settings)]);
    return this.known.get(key, () => {
      const layers: Layer[] = [];
      this.gather(written, from, locate, [from.file], layers);
      const flat = located(locate, '', () => flatten([...layers, ...last]));
      return { id: this.count++, ...flat };
    });
  }

  private gather(written: unknown, from: Source, locate: Locator, chain: readonly string[], layers: Layer[]): void {
    const items = Array.isArray(written) ? written : [written];
    items.forEach((item, index) => {
      const at: KeyPath = Array.isArray(written) ? ['rules', index] : ['rules'];
      if (layers.length >= LIMITS.ruleLayers)
        refuse(locate(at), `rules: is over the limit of ${LIMITS.ruleLayers} layers`);
      if (isMap(item)) layers.push({ settings: item, locate: (path) => locate([...at, ...path.slice(1)]) });
      else if (typeof item === 'string' || typeof item === 'number')
        this.gatherNamed(String(item), from, () => locate(at), chain, layers);
      else
        refuse(
          locate(at),
          `rules: ${item === undefined ? 'is missing; name' : 'must be'} a pack such as 4e or 3.5e, a file, or a map of settings`,
        );
    });
  }

  private gatherNamed(
    name: string,
    from: Source,
    origin: () => ReturnType<Locator>,
    chain: readonly string[],
    layers: Layer[],
  ): void {
    const pack = PACKS.get(name.trim().toLowerCase());
    if (pack) {
      layers.push(pack);
      return;
    }
    const file = this.open(name, from);
    if (file === null)
      refuse(origin(), `rules: "${name}" is neither a pack nor a file${suggest(name, [...PACKS.keys()])}`);
    if (chain.includes(file.file)) refuse(origin(), `rules: "${name}" includes itself`);
    if (chain.length > LIMITS.ruleFileDepth) {
      refuse(origin(), `rules: files include each other beyond the limit of ${LIMITS.ruleFileDepth} deep`);
    }
    const { data } = file;
    if (!isMap(data)) refuse(file.locate([]), 'a rule file must be a map of settings');
    located(
      (path) => file.locate(path),
      '',
      () => parseWith(format.optional(), data.format, ['format']),
    );
    if (Object.hasOwn(data, 'rules'))
      this.gather(data.rules, file, (path) => file.locate(path), [...chain, file.file], layers);
    layers.push({ settings: without(data, 'format', 'name', 'rules'), locate: (path) => file.locate(path.slice(1)) });
  }
}

function flatten(layers: readonly Layer[]): Omit<LayeredRules, 'id'> {
  const packs = layers.filter((layer): layer is Pack => 'name' in layer);
  const [base, second] = new Set(packs.filter((pack) => pack.stock));
  if (base === undefined) fault(['rules'], 'needs a base, such as 4e or 3.5e, before any overlay');
  if (second !== undefined)
    fault(['rules'], `has two bases, ${base.name} and ${second.name}, whose numbers mean different things`);
  if (packs[0] !== base) fault(['rules'], `must name its base, ${base.name}, before the overlay ${packs[0].name}`);

  let data: Data = {};
  const changes = new Map<string, unknown>();
  for (const layer of layers) {
    if ('name' in layer) {
      data = merged(data, withSwitches(layer.rules));
      continue;
    }
    // Each layer is checked as it lands, so that a fault is blamed on the layer that brought it.
    located(layer.locate, '', () => {
      const settings = withSwitches(nested(layer.settings));
      data = merged(data, settings);
      parseWith(ruleSetSchema, data, ['rules']);
      for (const [setting, value] of leaves(settings, [])) changes.set(setting, value);
    });
  }
  const settings = parseWith(ruleSetSchema, data, ['rules']);
  refuseRivalRules(settings);
  return { settings, base, packs, changes: [...changes].map(([setting, value]) => ({ setting, value })) };
}

function refuseRivalRules({ dying, injury }: RuleSet): void {
  const systems = {
    'dying.death_saves': dying.death_saves,
    'dying.countdown': dying.countdown,
    'injury.entry': injury.entry,
  };
  const [one, other] = Object.keys(systems).filter((id) => systems[id as keyof typeof systems].enabled);
  if (other !== undefined)
    fault(['rules'], `${one} and ${other} both decide what happens at 0 hit points; switch one off`);
}

/** Writes out keys such as `injury.critical.base_dc`. */
function nested(settings: Data): Data {
  const result: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(settings)) {
    const [first, ...rest] = key.split('.');
    if (RESERVED_KEYS.has(first) || rest.length > LIMITS.nesting) fault(['rules', key], 'is not a setting');
    const inner = rest.length > 0 ? { [rest.join('.')]: value } : value;
    const earlier = own(result, first);
    if (earlier !== undefined && !(isMap(earlier) && isMap(inner))) fault(['rules', key], 'is given twice');
    result[first] = isMap(inner) ? nested({ ...Object.fromEntries(leaves(earlier ?? {}, [])), ...inner }) : inner;
  }
  return result;
}

/** Turns `massive: false` into `massive: { enabled: false }`. */
function withSwitches(settings: Data): Data {
  const expand = (family: Data): Data =>
    Object.fromEntries(
      Object.entries(family).map(([id, rule]) => [id, typeof rule === 'boolean' ? { enabled: rule } : rule]),
    );
  return Object.fromEntries(
    Object.entries(settings).map(([name, family]) => [name, isMap(family) ? expand(family) : family]),
  );
}

function leaves(value: unknown, path: readonly string[]): [string, unknown][] {
  if (!isMap(value)) return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

export function settingAt(settings: RuleSet, path: string): unknown {
  return path.split('.').reduce<unknown>(own, settings);
}

/** Whether the rule that a setting belongs to is switched on. */
export function isRuleOn(settings: RuleSet, setting: string): boolean {
  return own(settingAt(settings, setting.split('.').slice(0, 2).join('.')), 'enabled') === true;
}
