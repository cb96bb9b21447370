// Loaded with --import before the command. MISHAP says what goes wrong, and AFTER how many times all goes well first.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { isMainThread, Worker } from 'node:worker_threads';

let left = Number(process.env.AFTER);

/** Counts the chunks that come back from workers. */
function atReply(deed) {
  const { emit } = Worker.prototype;
  Worker.prototype.emit = function (event, ...rest) {
    const heard = emit.call(this, event, ...rest);
    if (event === 'message' && left-- === 0) deed(this);
    return heard;
  };
}

/** Counts the files that are written, and lets half of one through. */
function atWrite(deed) {
  const write = fs.writeFileSync;
  fs.writeFileSync = (path, content, options) => {
    if (content.length === 0 || left-- > 0) return write(path, content, options);
    write(path, content.slice(0, content.length / 2));
    deed();
  };
  syncBuiltinESMExports();
}

function fail(code) {
  throw Object.assign(new Error(code), { code });
}

/** Windows refuses to replace a file that a spreadsheet has open. */
function holdCsv() {
  const rename = fs.renameSync;
  fs.renameSync = (from, to) => (to.endsWith('.csv') && fs.existsSync(to) ? fail('EBUSY') : rename(from, to));
  syncBuiltinESMExports();
}

const MISHAPS = {
  'held csv': holdCsv,
  'dead worker': () => atReply((worker) => worker.terminate()),
  'ctrl-c': () => atReply(() => process.emit('SIGINT')),
  'real ctrl-c': () => atReply(() => process.kill(process.pid, 'SIGINT')),
  'a trial is played': () => atReply(() => process.exit(99)),
  'full disk': () => atWrite(() => fail('ENOSPC')),
  kill: () => atWrite(() => process.kill(process.pid, 'SIGKILL')),
};

if (isMainThread) MISHAPS[process.env.MISHAP]();
