// The system's Chromium and a `perilous ui` to point it at, for the browser tests, the screenshots and the benchmark.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
export const NO_CHROMIUM = 'no Chromium is on the PATH, and PERILOUS_CHROMIUM names none';

/** It opens no window, and so starts a page in half the time. */
export const HEADLESS_SHELL = 'chromium-headless-shell';

export function findChromium(...preferred) {
  const { PERILOUS_CHROMIUM, PATH = '' } = process.env;
  const paths = [...preferred, ...NAMES].flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return (PERILOUS_CHROMIUM ? [PERILOUS_CHROMIUM] : paths).find((path) => existsSync(path));
}

export async function launchChromium(...preferred) {
  const executablePath = findChromium(...preferred);
  if (executablePath === undefined) throw new Error(NO_CHROMIUM);
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-sync',
      '--disable-background-networking',
      '--disable-component-update',
    ],
  });
}

/** Starts the built command on a free port. */
export async function servePage(...args) {
  const server = spawn(process.execPath, [CLI, 'ui', ...args, '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(server, 'exit');
  for await (const line of createInterface(server.stdout)) {
    const stop = () => {
      server.kill();
      return exited;
    };
    return { address: line.match(/http\S+/)[0], stop };
  }
  throw new Error('perilous ui stopped before it gave an address');
}
