import { isAbsolute, relative, sep } from 'node:path';
import { shellWord } from '../../../report/text.js';
import type { ScenarioFile } from '../../../scenario/load/files.js';
import type { RuleLayers, RunOptions } from '../../../study/workbench/options.js';
import { layersOf } from '../../../study/workbench/tasks.js';
import { reproducingCommand } from '../../output/reproduce.js';

/** A flag and its value. One with no value was not given. */
export type Flag = readonly [string, string | number | undefined];

/** The command that asks the same question again. */
export function commandLine(verb: string, file: ScenarioFile, options: RunOptions, own: readonly Flag[] = []): string {
  const flags: Flag[] = [...own, ['--precision', options.precision]];
  const words = flags.flatMap(([flag, value]) => (value === undefined ? [] : [flag, shellWord(String(value))]));
  return [reproducingCommand(file, options, verb), ...words, ...(options.styles ? ['--styles'] : [])].join(' ');
}

export function relativeLayers(rules: RuleLayers): string {
  return layersOf(rules)
    .map((layer) => (isAbsolute(layer) ? relative('.', layer).split(sep).join('/') : layer))
    .join(',');
}
