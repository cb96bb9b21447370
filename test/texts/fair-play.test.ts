import { expect, test } from 'vitest';
import { xOf, yOf } from '../../src/engine/grid/geometry/place.js';
import { bout } from '../support/bout.js';

test.each([
  ['one who subdues', { tactics: { style: 'ruthless', blows: 'subdue' } }],
  ['a brawler', { tactics: { style: 'ruthless' }, attacks: { fist: { bonus: 0, damage: 9, nonlethal: true } } }],
])('however ruthless, %s leaves the senseless alone', (_, a) => {
  const map = { grid: '...#.' };
  const { turn } = bout(
    '3.5e',
    { a: { ...a, at: [0, 0] } },
    { b: { hp: 1, at: [1, 0] }, c: { at: [4, 0] } },
    { map },
    { Attack: 19 },
  );
  expect(turn('a')).toContain('b is knocked out');
  expect(turn('a')).not.toContain('hits b');
});

test.each([
  ['west and east', ['.......', '.A...B.', '.......'], ([x, y]) => [6 - x, y]],
  ['north and south', ['...', '.A.', '...', '...', '...', '.B.', '...'], ([x, y]) => [x, 6 - y]],
])('sides that start %s spread out as mirror images', (_, rows, mirror) => {
  const { who } = bout('3.5e', { a: { count: 6 } }, { b: { count: 6 } }, { map: { grid: rows.join('\n') } });
  const places = (one) => one.allies.map(({ place }) => [xOf(place), yOf(place)]);
  expect(places(who['b 1'])).toEqual(places(who['a 1']).map(mirror));
});
