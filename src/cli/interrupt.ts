const controller = new AbortController();
const abort = (): void => controller.abort();

/**
 * From now on Ctrl-C stops the trials, and the command keeps what it can. Ask only when play begins: a handler waits
 * for the event loop, where the default stops at once. A second Ctrl-C does no more, since npm passes one on twice.
 */
export function interruptSignal(): AbortSignal {
  process.off('SIGINT', abort).on('SIGINT', abort);
  return controller.signal;
}
