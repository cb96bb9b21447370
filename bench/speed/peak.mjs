// Loaded before a command: prints its peak resident bytes as it ends.
import { writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) process.on('exit', () => writeSync(2, `${process.resourceUsage().maxRSS * 1024}`));
