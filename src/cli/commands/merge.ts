import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { groupsOf } from '../../report/collections.js';
import { printable } from '../../report/text.js';
import { readable, type ScenarioFile } from '../../scenario/load/files.js';
import { refuse } from '../../scenario/problem.js';
import { joinShards, requireOneRun, type ShardFile } from '../../study/shards/join.js';
import { parseShard } from '../../study/shards/shard.js';
import type { Study } from '../../study/study.js';
import { VERSION } from '../../study/version.js';
import { deliver } from '../output/deliver.js';
import { folderFor, type OutputOptions, prepareFolder } from '../output/folder.js';
import { warnOfReplacing } from '../output/replacing.js';
import { readDocuments } from '../stored-files.js';

export async function mergeCommand(paths: string[], options: OutputOptions): Promise<void> {
  const all = paths
    .flatMap(shardFilesAt)
    .flatMap((file) => readDocuments(file).map((data): ShardFile => ({ file, shard: parseShard(data, file) })));
  const runs = groupsOf(all, ({ shard }) => shard.stem).map((run) =>
    run.toSorted((one, other) => one.shard.shard - other.shard.shard),
  );
  for (const run of runs) requireOneRun(run);
  const files = runs.map(([{ file, shard }]): ScenarioFile => ({ path: file, stem: shard.stem, reference: file }));
  const folder = folderFor(options);
  if (folder !== null) prepareFolder(folder, files);
  const studies: Study[] = [];
  for (const run of runs) studies.push(await joinShards(run));

  if (folder !== null) warnOfReplacing(folder, files, 'run');
  for (const [index, [{ file, shard }]] of runs.entries()) {
    if (shard.engine !== VERSION)
      console.error(printable(`${file}: was played by engine ${shard.engine}, and is reported by ${VERSION}`));
    const commands = { whole: shard.command, replay: shard.command.replace('perilous run ', 'perilous replay ') };
    await deliver(files[index], studies[index], commands, options, index === 0);
  }
}

/** A folder stands for the shards in it, since not every shell expands a `*`. */
function shardFilesAt(path: string): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  const names = readable(path, () => readdirSync(path)).filter((name) => /\.shard-\d+\.json$/.test(name));
  if (names.length === 0) refuse({ file: path }, 'has no shards in it');
  return names.sort().map((name) => join(path, name));
}
