// Loaded as a plugin, to get into the built worker. It has the worker play its first job until warm, prints the bytes
// that a trial then allocates, and lets the run go on.
import { writeSync } from 'node:fs';
import { getHeapSpaceStatistics } from 'node:v8';
import { isMainThread, parentPort } from 'node:worker_threads';

const WARM_MILLISECONDS = 2000;
const WARM_TRIALS = 4000;
const TRIALS = 500;
const MEASUREMENTS = 3;

const used = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;

function measure(play, request) {
  const reply = parentPort.postMessage;
  parentPort.postMessage = () => {};
  play(request);
  let first = 0;
  const bytesOf = (count) => {
    const before = used();
    play({ first, count });
    first += count;
    return used() - before;
  };
  for (const end = performance.now() + WARM_MILLISECONDS; performance.now() < end || first < WARM_TRIALS; )
    bytesOf(100);
  // A collection in the middle makes a reading negative. A chunk of no trials gives the cost of a chunk.
  const least = (count) =>
    Math.min(...Array.from({ length: MEASUREMENTS }, () => bytesOf(count)).filter((n) => n >= 0));
  writeSync(1, `${Math.max(0, least(TRIALS) - least(0)) / TRIALS}\n`);
  parentPort.postMessage = reply;
}

if (!isMainThread) {
  const on = parentPort.on.bind(parentPort);
  parentPort.on = (event, play) =>
    on(event, (request) => {
      if (request.parcel) measure(play, request);
      play(request);
    });
}

export default { effects: {} };
