import type { Program } from '../../engine/program/program.js';
import { distinct, groupsOf } from '../../report/collections.js';
import { type Atlas, atlasOf } from '../../report/terminal/map.js';
import { replayText } from '../../report/terminal/replay.js';
import { LIMITS } from '../../scenario/limits.js';
import { soleScenario } from '../../scenario/load/files.js';
import { refuse } from '../../scenario/problem.js';
import { replayTrial } from '../../study/replay/replay.js';
import type { Scene } from '../../study/replay/scene.js';
import type { Focus } from '../../study/workbench/focus.js';
import { chooseCell, chooseVariant } from '../../study/workbench/focus.js';
import { loadAll, type SharedOptions } from '../options.js';

interface ReplayOptions extends SharedOptions, Focus {
  readonly trial: number;
  readonly map?: boolean;
}

export function replayCommand(path: string, options: ReplayOptions): void {
  const { plan } = soleScenario(loadAll([path], options), path);
  if (options.trial >= LIMITS.runs) refuse({ file: '--trial' }, `must be below the limit of ${LIMITS.runs} runs`);
  const cell = chooseCell(plan.cells, options);
  const variant = chooseVariant(cell, options);
  const name = cell.variants[variant];

  const scenes: Scene[] = [];
  const replay = replayTrial(cell, variant, options.trial, (scene) => scenes.push(scene));
  const atlas = options.map ? atlasOfAll(cell.compile(variant).arm.program, scenes) : null;
  const maps = atlas?.maps.map(({ when, lines }) => ({ when, lines }));
  const { part, params, seed } = cell;
  const swept = Object.entries(params).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  const title = [
    plan.name,
    ...(part === undefined ? [] : [part]),
    ...swept,
    ...(variant === 0 ? [] : [name]),
    `seed ${seed}`,
  ].join(', ');
  console.log(
    options.json
      ? JSON.stringify({ name: plan.name, part, params, variant: name, seed, ...replay, maps })
      : replayText(title, replay, atlas),
  );
}

/** Each fight of a day has a map of its own. */
function atlasOfAll(program: Program, scenes: readonly Scene[]): Atlas {
  const fights = groupsOf(scenes, (scene) => scene.program);
  if (fights.length === 0) return atlasOf(program, scenes);
  const atlases = fights.map((same) => atlasOf(same[0].program ?? program, same));
  return {
    legend: distinct(atlases.map(({ legend }) => legend)).join('\n'),
    maps: atlases.flatMap(({ maps }) => maps).sort((one, other) => one.after - other.after),
  };
}
