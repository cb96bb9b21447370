// Runs one command line after another with the built command, which stays loaded and warm between them.
import { EventEmitter } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { workerData } from 'node:worker_threads';

const { port, done, dist } = workerData;
const printed = { stdout: '', stderr: '' };

for (const name of Object.keys(printed))
  process[name].write = (text, written) => {
    printed[name] += text;
    written?.();
    return true;
  };

// The pool of each command listens to the one signal for Ctrl-C.
EventEmitter.defaultMaxListeners = 0;

function answer(reply) {
  port.postMessage(reply);
  Atomics.store(done, 0, 1);
  Atomics.notify(done, 0);
}

// The test is blocked until it is answered, so it would hear of a crash in no other way.
process.on('uncaughtException', (error) => answer({ crash: error.stack ?? String(error) }));

port.on('message', async (words) => {
  const { main } = await import(new URL('program.js', dist));
  Object.assign(printed, { stdout: '', stderr: '' });
  process.exitCode = 0;
  await main(words);
  // A large sweep slows the growth of every heap in the process.
  setFlagsFromString('--heap-growing-percent=0');
  answer({ status: process.exitCode, ...printed });
});
