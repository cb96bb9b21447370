import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const NO_FIREFOX = 'no firefox-esr is on the PATH, and PERILOUS_FIREFOX names no Firefox';

export function findFirefox() {
  const { PERILOUS_FIREFOX, PATH = '' } = process.env;
  const paths = PERILOUS_FIREFOX
    ? [PERILOUS_FIREFOX]
    : PATH.split(delimiter).map((folder) => join(folder, 'firefox-esr'));
  return paths.find((path) => existsSync(path));
}
