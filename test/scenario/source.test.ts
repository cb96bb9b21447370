import { expect, test } from 'vitest';
import { Source } from '../../src/scenario/load/source.js';
import { planOf } from '../support/scenario.js';
import { FALL, messageOf, planIn } from './support.js';

test.each([
  ['a: 1\nb:\nc: 2', /:2: "b" has no value/],
  ['a:\n  - 1\n  -\n', /:3: has no value/],
  ['\na: { range: 20, 40 }', /:2: "40" has no key/],
  ['a: { bonus:6 }', /"bonus:6" has no value/],
  ['a: 010', /010 starts with a zero/],
  ['a: 0x10', /0x10 starts with a zero/],
  ['a: [1,000]', /000 starts with a zero/],
  ['a: .inf', /not a finite number/],
  ['a: 12345678901234567890', /too large to be read exactly/],
  ['a: 1\na: 2', /:2: the key "a" is given twice/],
  ['a: 1\n---\nb: 2', /:2: a file holds one document/],
  ['a: *nowhere', /no anchor before it/],
  ['a: !!binary aGk=', /tagged value/],
  ['__proto__: { a: 1 }', /cannot be used as a name/],
  ['grid:\n  ####\n  A..B\n', /write "grid: \|"/],
  ['```yaml\na: 1\n```', /:1: .*Markdown/],
  ['// why\n{ "a": 1 }', /a comment starts with #/],
  ['a:\u00a01\nb: 2', /no-break spaces/],
  ['a:\n\u00a0\u00a0b: 2', /:2: .*no-break spaces/],
  ['a:\n\tb: 2', /:2: .*Tabs/],
  ['# nothing\n', /is empty/],
])('%j is refused', (text, cause) => {
  expect(messageOf(() => new Source('x.yaml', text))).toMatch(cause);
});

test.each([
  ['a: null\nb: ~\nc: 0\nd: 0.5\ne: +7', { a: null, b: null, c: 0, d: 0.5, e: 7 }],
  ['%YAML 1.1\n---\na: no\nb: 1:30', { a: 'no', b: '1:30' }],
  ['---\na: 1\n---\n', { a: 1 }],
  ['a: &x { p: 1, q: 2 }\nb: { q: 3, <<: *x }', { a: { p: 1, q: 2 }, b: { p: 1, q: 3 } }],
  ['a: &x 1\nb: &y [*x]\nc: &x 2\nd: [*y, *x]', { a: 1, b: [1], c: 2, d: [[1], 2] }],
])('%j is read as written', (text, data) => {
  expect(new Source('x.yaml', text).data).toEqual(data);
});

test.each(['007', '1.10', '12345678901234567890'])('the seed %s is the same text in a file and in a flag', (seed) => {
  expect(planOf(`${FALL}seed: ${seed}`).seed).toBe(seed);
  expect(planOf(FALL, [`seed=${seed}`]).seed).toBe(seed);
});

const NAMED = `name: Café – fall\n${FALL}`;

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${NAMED.replaceAll('\n', '\r\n')}`)],
  ['UTF-16LE', Buffer.from(`\uFEFF${NAMED}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(NAMED, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(NAMED.replace('–', '\x96'), 'latin1')],
])('a file in %s opens', (_, bytes) => {
  expect(planIn({ 'test.yaml': bytes }).name).toBe('Café – fall');
});
