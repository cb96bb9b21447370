import type { RuleSet } from '../../engine/rulebook/rule-set.js';
import { snakeCase } from '../../engine/rulebook/setting.js';
import type { Pack } from '../../packs/pack.js';
import { PACKS } from '../../packs/packs.js';
import { type Data, isMap, Memo, own, valueAt, without } from '../data.js';
import { LIMITS } from '../limits.js';
import { type KeyPath, type Locator, located, type Origin, refuse, suggest } from '../problem.js';
import { parseWith } from '../schema/parse.js';
import { format } from '../schema/scenario.js';
import type { Catalogue } from './catalogue.js';
import { parseAssignment } from './overrides.js';
import { flatten } from './rule-settings.js';
import { SHIPPED_RULES } from './shipped-rules.js';
import { Source } from './source.js';

/** Opens a file that another names, or that a flag names if `from` is null. Returns null if there is no such file. */
export type OpenFile = (path: string, from: Source | null) => Source | null;

/** A setting that a file or a flag gave, on top of the packs. */
export interface Change {
  readonly setting: string;
  readonly value: unknown;
  /** The name of the rule file that gave it, if one did. */
  readonly title?: string;
  /** Finding a line takes time, so it waits until someone asks. */
  origin(): Origin;
}

export interface LayeredRules {
  /** Distinguishes rule sets within one run. */
  readonly id: number;
  readonly settings: RuleSet;
  readonly base: Pack;
  readonly packs: readonly Pack[];
  /** As they were given, with rule files written out. */
  readonly layers: readonly Layer[];
  readonly changes: readonly Change[];
  readonly catalogue: Catalogue;
  readonly notes: readonly string[];
}

/** Settings as written, and where. */
export interface InlineLayer {
  readonly settings: Data;
  readonly locate: Locator;
  /** A rule file's `name`, or else the name of the file. */
  readonly title?: string;
}

export type Layer = Pack | InlineLayer;

export class RuleLayering {
  private readonly open: OpenFile;
  private readonly fallback: Pack | null;
  private readonly known = new Memo<LayeredRules>();
  private count = 0;

  /** `fallback` is the base for layers that name none, which is otherwise a fault. */
  constructor(open: OpenFile, fallback: Pack | null = null) {
    this.open = open;
    this.fallback = fallback;
  }

  /** `written` is the value of `rules`; `last` holds the settings that paths gave, which win. */
  layer(written: unknown, from: Source | null, locate: Locator, last: readonly InlineLayer[]): LayeredRules {
    const key = JSON.stringify([written, from === null, last.map((layer) => layer.settings)]);
    return this.known.get(key, () => {
      const layers: Layer[] = [];
      this.gather(written, from, locate, from ? [from.file] : [], layers);
      if (this.fallback && !layers.some((layer) => 'stock' in layer)) layers.unshift(this.fallback);
      const flat = located(locate, '', () => flatten([...layers, ...last]));
      return { id: this.count++, ...flat };
    });
  }

  private gather(
    written: unknown,
    from: Source | null,
    locate: Locator,
    chain: readonly string[],
    layers: Layer[],
  ): void {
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
    from: Source | null,
    origin: () => Origin,
    chain: readonly string[],
    layers: Layer[],
  ): void {
    const pack = PACKS.get(name.trim().toLowerCase());
    if (pack) {
      // Two rule files that each name their base must not undo each other.
      for (const one of pack.stock ? [pack, ...(pack.includes ?? [])] : [...(pack.includes ?? []), pack])
        if (!layers.includes(one)) layers.push(one);
      return;
    }
    const file = this.open(name, from) ?? shipped(name);
    if (file === null && name.includes('=')) {
      const { path, value } = parseAssignment(name.replace(/^\s*rules\./, ''), origin());
      layers.push({ settings: { [path.join('.')]: value }, locate: origin });
      return;
    }
    if (file === null) refuse(origin(), `rules: ${whyUnknown(name)}`);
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
    layers.push({
      settings: without(data, '$schema', 'format', 'name', 'rules'),
      locate: (path) => file.locate(path.slice(1)),
      title: typeof data.name === 'string' ? data.name : name.replace(/^.*[\\/]|\.\w+$/g, ''),
    });
  }
}

function shipped(name: string): Source | null {
  const stem = snakeCase(name).replaceAll('_', '-');
  const text = SHIPPED_RULES.get(stem);
  return text === undefined ? null : new Source(`house-rules/${stem}.yaml`, text);
}

function whyUnknown(name: string): string {
  const hint = name.includes(',')
    ? `; write a list in brackets, as [${name}]`
    : suggest(name, [...PACKS.keys(), ...SHIPPED_RULES.keys()]);
  return `"${name}" is neither a pack nor a file${hint}`;
}

export function settingAt(settings: RuleSet, path: string): unknown {
  return valueAt(settings, path.split('.'));
}

/** Whether the rule that a setting belongs to is switched on. */
export function isRuleOn(settings: RuleSet, setting: string): boolean {
  return own(settingAt(settings, setting.split('.').slice(0, 2).join('.')), 'enabled') === true;
}
