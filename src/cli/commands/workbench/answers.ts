import { splitLayers } from '../../../study/suite/rule-sets.js';
import type { Task } from '../../../study/task.js';
import type { Focus } from '../../../study/workbench/focus.js';
import type { CompareOptions, RunOptions, WeightsOptions } from '../../../study/workbench/options.js';
import { compareTask, tuneTask, weightsTask } from '../../../study/workbench/tasks.js';
import { deliver, deliverAnswer } from '../../output/deliver.js';
import { folderFor, type OutputOptions, prepareFolder } from '../../output/folder.js';
import { playTask } from '../../output/partial.js';
import { warnOfReplacing } from '../../output/replacing.js';
import type { Flag } from '../../output/reproduce.js';
import { commandLine, relativeLayers, replayCommandOf } from '../../output/reproduce.js';
import { rangeText, type Target } from './flags.js';
import { checkDestination, keepAnswer, type WriteOptions } from './tuned-file.js';

type TuneFlags = RunOptions & OutputOptions & Focus & WriteOptions & { readonly target: Target };

export async function compareCommand(path: string, options: CompareOptions & OutputOptions): Promise<void> {
  const task = compareTask(path, options);
  const flags = options.rules.map((rules): Flag => ['--rules', relativeLayers(rules)]);
  const base = `rules=${JSON.stringify(splitLayers(relativeLayers(options.rules[0])))}`;
  const commands = {
    whole: commandLine('compare', task.file, options, flags),
    replay: replayCommandOf(task.file, { ...options, set: [...(options.set ?? []), base] }),
  };
  await deliver(task.file, await play('compare', task, options), commands, options, true);
}

export async function tuneCommand(path: string, options: TuneFlags): Promise<void> {
  const { metric, target } = options.target;
  const task = tuneTask(path, { ...options, metric, target });
  const aim = typeof target === 'number' ? target : `rules:${relativeLayers(target.rules)}`;
  const command = commandLine('tune', task.file, options, [
    ['--vary', rangeText(options.vary)],
    ['--target', `${metric}=${aim}`],
    ...focusFlags(options),
  ]);
  const { result, outcome } = await play('tune', task, options, (folder) =>
    checkDestination(options, task.file, folder),
  );
  const advice = keepAnswer(result, options, command);
  await deliverAnswer(task.file, result, command, options, ({ tuneAnswer, tuneCsv }) => ({
    answer: tuneAnswer(result, outcome),
    csv: tuneCsv(result),
  }));
  if (advice === null) return;
  if (!options.json) console.log(`\n${advice}`);
  else if (options.write !== undefined) console.error(advice);
}

export async function weightsCommand(path: string, options: WeightsOptions & OutputOptions): Promise<void> {
  const task = weightsTask(path, options);
  const command = commandLine('weights', task.file, options, [['--metric', options.metric], ...focusFlags(options)]);
  const { result, outcome } = await play('weights', task, options);
  await deliverAnswer(task.file, result, command, options, ({ weightsAnswer, weightsCsv }) => ({
    answer: weightsAnswer(result, outcome),
    csv: weightsCsv(result),
  }));
}

function focusFlags({ part, cell, variant }: Focus): Flag[] {
  return [
    ['--part', part],
    ['--cell', cell],
    ['--variant', variant],
  ];
}

/** `check` has a last chance to refuse, once the folder for the reports exists. */
async function play<Output>(
  verb: string,
  task: Task<Output>,
  options: RunOptions & OutputOptions,
  check?: (folder: string | null) => void,
): Promise<Output> {
  const folder = folderFor(options);
  if (folder !== null) prepareFolder(folder, [task.file]);
  check?.(folder);
  if (folder !== null) warnOfReplacing(folder, [task.file], verb);
  return playTask(task.plan.name, task, task.file, options);
}
