import { basename, extname, join } from 'node:path';
import { shellWord } from '../../../report/text.js';
import type { Runner } from '../../../runner/runner.js';
import type { ScenarioFile } from '../../../scenario/load/files.js';
import { type Impact, type ImpactOptions, impactOf } from '../../../study/impact/impact.js';
import { WITH } from '../../../study/impact/question.js';
import { type RateOptions, rateOf } from '../../../study/rate/rate.js';
import { splitLayers, stemOfLayers } from '../../../study/suite/rule-sets.js';
import { deliverAnswer } from '../../output/deliver.js';
import {
  folderFor,
  INDEX_PAGE,
  type OutputOptions,
  partialNames,
  prepareFolder,
  reportNames,
  shownPath,
} from '../../output/folder.js';
import { playTask } from '../../output/partial.js';
import { commandLine, relativeLayers } from '../../output/reproduce.js';
import { writeResults } from '../../output/write.js';

export async function impactCommand(given: string[], options: ImpactOptions & OutputOptions): Promise<void> {
  const layers = given.flatMap(splitLayers);
  const study = impactOf(layers, options);
  const file = { path: layers[0], stem: `impact-${stemOfLayers(layers)}`, reference: relativeLayers(layers) };
  const suiteName = `${file.stem}.suite.yaml`;
  const impact = await play(study, file, options, [suiteName]);
  const folder = folderFor(options);
  const { standard } = impact.suite;
  if (folder !== null && standard) writeResults([join(folder, suiteName), standard.text]);
  const command = commandLine('impact', file, options, [
    ['--base', options.base && relativeLayers(options.base)],
    ['--levels', options.levels?.join(',')],
    ['--suite', options.suite && relativeLayers([options.suite])],
  ]);
  await deliverAnswer(file, impact.result, command, options, ({ impactAnswer, csvOf }) => ({
    answer: impactAnswer(impact, replayLine(impact, shownPath(folder ?? '', suiteName))),
    csv: csvOf(impact.result, impact.outcomes),
  }));
}

function replayLine({ result: { most }, suite }: Impact, suiteFile: string): string | null {
  if (most === null || most.trial === null) return null;
  const source = suite.entries.find(({ name }) => name === most.name)?.source;
  const words = source ? [source.file.reference, ...source.flags] : [suiteFile, '--part', most.name, '--variant', WITH];
  return ['perilous', 'replay', ...words, '--trial', String(most.trial)].map(shellWord).join(' ');
}

export async function rateCommand(path: string, options: RateOptions & OutputOptions): Promise<void> {
  const study = rateOf(path, options);
  const { creature, base, role, rank } = options;
  const stem = `rate-${stemOfLayers([creature ?? basename(path, extname(path))])}`;
  const file = { path, stem, reference: relativeLayers([path]) };
  const result = await play(study, file, options, []);
  const command = commandLine('rate', file, options, [
    ['--creature', creature],
    ['--base', base && relativeLayers(base)],
    ['--role', role],
    ['--rank', rank],
  ]);
  await deliverAnswer(file, result, command, options, ({ rateAnswer, rateCsv }) => ({
    answer: rateAnswer(result),
    csv: rateCsv(result),
  }));
}

/** `more` names what is written beside the report. */
function play<Output>(
  study: (runner: Runner, onProgress?: (share: number) => void) => Promise<Output>,
  file: ScenarioFile,
  options: OutputOptions & { readonly workers?: number },
  more: readonly string[],
): Promise<Output> {
  const folder = folderFor(options);
  if (folder !== null)
    prepareFolder(folder, [file], () => [...reportNames(file), ...partialNames(file), INDEX_PAGE, ...more]);
  return playTask(file.stem, { play: study }, file, options);
}
