// Loaded as a plugin, to get into the built worker. It gives the loop a turn after each chunk of trials.
import { getEnvironmentData, isMainThread, parentPort } from 'node:worker_threads';
import { Turns } from './turns.mjs';

/** Growing a memory detaches its buffer, after which V8 runs the loop a fifth slower. So this one starts large. */
class RoomyMemory extends WebAssembly.Memory {
  constructor() {
    super({ initial: 1024, maximum: 1024 });
  }

  grow() {
    throw new Error('The memory is too small for this case');
  }
}

if (!isMainThread) {
  WebAssembly.Memory = RoomyMemory;
  const { seconds, variants } = getEnvironmentData('turns');
  const on = parentPort.on.bind(parentPort);
  let turns;
  parentPort.on = (event, play) =>
    on(event, (request) => {
      play(request);
      // The worker has only just specialised, and must warm up from there.
      if (request.isLong) turns ??= new Turns(seconds);
      const rates = turns?.take(variants * request.count);
      if (rates) new BroadcastChannel('turns').postMessage(rates);
    });
}

export default { effects: {} };
