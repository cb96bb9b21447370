// The build runs this once. V8 compiles a function when it is first called, so the cache is made after a small fight.
import { writeCache } from './code-cache.js';
import { compileProgram, readProgram, runProgram } from './program.js';

const source = readProgram();
const script = compileProgram(source);
process.argv.push('run', 'duel', '--runs', '20', '--json');
await runProgram(script);
writeCache(source, script.createCachedData());
