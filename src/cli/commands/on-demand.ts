// Loaded on demand, so that `run` starts sooner. They come together, since each further file also slows the start.
export { checkCommand } from './check/check.js';
export { initCommand } from './init/command.js';
export { mergeCommand } from './merge.js';
export { oddsCommand } from './odds.js';
export { previewCommand } from './preview.js';
export { replayCommand } from './replay.js';
export { rulesCommand } from './rules.js';
export { runShard } from './shard.js';
export { validateCommand } from './validate.js';
export { compareCommand, tuneCommand, weightsCommand } from './workbench/answers.js';
export { impactCommand, rateCommand } from './workbench/whole-game.js';
