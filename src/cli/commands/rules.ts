import { existsSync } from 'node:fs';
import { PACKS } from '../../packs/packs.js';
import { changedRulesText, coverageText, type RuleEntry, rulesText } from '../../report/terminal/rules.js';
import { findScenarios, isRuleFile, isScenario, loadPlan, type ScenarioFile } from '../../scenario/load/files.js';
import { assignments } from '../../scenario/load/overrides.js';
import type { LayeredRules } from '../../scenario/load/rule-layers.js';
import type { Plan, Sampler } from '../../scenario/plan.js';
import { refuse } from '../../scenario/problem.js';
import { coverageOf } from '../../study/rules/coverage.js';
import { RULE_IDS, type Setting, settingsOfRule } from '../../study/rules/rule-list.js';
import { sampleCells } from '../../study/sample-cells.js';
import { onFittingBase } from '../../study/suite/rule-sets.js';
import type { SharedOptions } from '../options.js';
import { tellSkipped } from '../options.js';
import { relativePath } from '../paths.js';

interface RulesOptions extends SharedOptions {
  readonly coverage?: boolean;
  readonly verbose?: boolean;
}

interface RuleSetShown {
  readonly name: string;
  readonly rules: LayeredRules;
  /** The scenario that it came from. */
  readonly file?: ScenarioFile;
}

export function rulesCommand(paths: string[], options: RulesOptions): void {
  console.log(options.coverage ? coverage(paths, options) : listing(paths, options));
}

function coverage(paths: readonly string[], options: RulesOptions): string {
  if (paths.length === 0) refuse({ file: '--coverage' }, 'needs scenario files, folders, or shipped scenarios by name');
  const fired = coverageOf(paths.flatMap(scenariosAt).map((file) => planOf(file, options, sampleCells)));
  if (!options.json) return coverageText(fired);
  return JSON.stringify({ rules: [...fired].map(([id, count]) => ({ id, fired: count })) });
}

function listing(paths: readonly string[], options: RulesOptions): string {
  const sets = paths.length === 0 ? everyPack() : ruleSetsAt(paths, options);
  if (options.set && sets.every(({ file }) => !file)) refuse({ file: '--set' }, 'needs a scenario to change');
  if (!options.json) {
    const entries = (set: RuleSetShown): RuleEntry[] => idsIn([set]).map((id) => entryOf(set, id));
    if (options.verbose) return sets.map((set) => rulesText(set.name, entries(set))).join('\n\n');
    const lines =
      paths.length === 0
        ? [...PACKS.values()].map(({ name, summary }) => `${name}: ${summary}`)
        : sets.map((set) => changedRulesText(set.name, set.rules.base, entries(set)));
    return [...lines, 'Add --verbose to list every rule with its settings.'].join('\n');
  }
  const settingsIn = (set: RuleSetShown, id: string): object[] =>
    entryOf(set, id).settings.map(({ key, value, setBy }) => ({ in: set.name, key, value, set_by: setBy }));
  return JSON.stringify({
    rules: idsIn(sets).map((id) => ({ id, settings: sets.flatMap((set) => settingsIn(set, id)) })),
  });
}

function idsIn(sets: readonly RuleSetShown[]): string[] {
  const declared = sets.flatMap(({ rules }) => Object.keys(rules.settings.house).map((name) => `house.${name}`));
  return [...new Set([...RULE_IDS, ...declared])];
}

/** Each base alone, and each overlay on the first base that it fits. */
function everyPack(): RuleSetShown[] {
  return [...PACKS.keys()].map((name) => layered([name]));
}

/** Each scenario has its own rules. Packs and rule files are laid over each other, in the order given. */
function ruleSetsAt(paths: readonly string[], options: RulesOptions): RuleSetShown[] {
  const layers = paths.filter(isLayer);
  const files = paths.filter((path) => !layers.includes(path)).flatMap(scenariosAt);
  return [...(layers.length > 0 ? [layered(layers)] : []), ...files.flatMap((file) => ruleSetsOf(file, options))];
}

function isLayer(path: string): boolean {
  return (
    PACKS.has(path) || isRuleFile(path) || (existsSync(path) && /\.(ya?ml|json)$/i.test(path) && !isScenario(path))
  );
}

function layered(layers: readonly string[]): RuleSetShown {
  const rules = onFittingBase(layers);
  return { name: [...(layers.includes(rules.base.name) ? [] : [rules.base.name]), ...layers].join(' + '), rules };
}

/** The rules of the first cell of each part, unless an earlier part has the same. */
function ruleSetsOf(file: ScenarioFile, options: RulesOptions): RuleSetShown[] {
  const { cells } = planOf(file, options, () => [0]);
  const sets = cells.map(({ part, compile }) => ({ part, rules: compile(0).rules }));
  const distinct = sets.filter(({ rules }, index) => sets.findIndex((set) => set.rules.id === rules.id) === index);
  return distinct.map(({ part, rules }) => ({
    name: distinct.length === 1 ? file.reference : `${file.reference}, part ${part}`,
    rules,
    file,
  }));
}

function scenariosAt(path: string): ScenarioFile[] {
  return findScenarios(path, tellSkipped, true);
}

function planOf(file: ScenarioFile, options: RulesOptions, sample: Sampler): Plan {
  return loadPlan(file, assignments(options), sample);
}

function entryOf({ rules, file }: RuleSetShown, id: string): RuleEntry {
  return { id, settings: settingsOfRule(rules, id).map((one) => ({ ...one, setBy: setterName(one.setBy, file) })) };
}

function setterName(setBy: Setting['setBy'], scenario: ScenarioFile | undefined): string {
  if (setBy === null || typeof setBy === 'string') return setBy ?? 'default';
  if (setBy.file.startsWith('--')) return '--set';
  return setBy.file === scenario?.path ? scenario.reference : relativePath(setBy.file);
}
