import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/scenario/limits.js';
import { fragmentOf, textIn } from '../../src/ui/storage/link.js';
import { ROOT } from '../support/cli.js';

const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures/format-1', name), 'utf8');
const LINK = fixture('page-link.txt').trim();

test('a link of format 1 holds the file, comments and all', async () => {
  const storage = JSON.parse(fixture('page-storage.txt'));
  expect(await textIn(LINK)).toBe(storage[storage['perilous.last']]);
});

test('a link is gzip in base64url, which any tool can read', async () => {
  const text = 'name: Zoë 🐉\n# ???>>>\n';
  const [, encoded] = (await fragmentOf(text)).match(/^#scenario=([\w-]+)$/);
  expect(gunzipSync(Buffer.from(encoded, 'base64url')).toString()).toBe(text);
});

test.each([LINK.slice(0, -8), LINK.slice(0, 200), `${LINK.slice(0, 99)}%20`, '#scenario='])(
  'a damaged link is refused, and never read in part: %#',
  async (fragment) => {
    await expect(textIn(fragment)).rejects.toThrow('is damaged or cut short');
  },
);

test('a link holds no more than a file may', async () => {
  const linkOf = (bytes) => `#scenario=${gzipSync(' '.repeat(bytes)).toString('base64url')}`;
  expect(await textIn(linkOf(LIMITS.fileBytes))).toHaveLength(LIMITS.fileBytes);
  await expect(textIn(linkOf(LIMITS.fileBytes + 1))).rejects.toThrow('more than the limit');
});
