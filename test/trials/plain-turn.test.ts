import { expect, test } from 'vitest';
import { Log } from '../../src/engine/state/log.js';
import { onlyAttackOf } from '../../src/trials/encounter/plain-turn.js';
import { METRICS } from '../../src/trials/metrics.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { armOf } from '../support/scenario.js';
import { table } from '../support/table.js';

const plain = (more = {}, attack = {}) => ({
  count: 3,
  hp: 20,
  ac: 15,
  fort: 3,
  ref: 3,
  con: 12,
  attacks: { blow: { bonus: 5, damage: '1d8+2', ...attack } },
  ...more,
});

const OPPOSITION = {
  plain: plain(),
  archers: plain({}, { range: '60 ft' }),
  resistant: plain({ resist: { all: 6 } }),
  untouchable: plain({ count: 1, resist: { all: 99 } }),
  grazing: plain({}, { miss: 'half', threat: 18 }),
  prone: plain({ conditions: ['prone'] }),
  dazing: plain({}, { hit: [{ condition: 'dazed', until: 'save_ends' }] }),
  feeble: plain({}, { damage: '1d4-3' }),
  massive: plain({ hp: 300 }, { damage: '1d20+40' }),
  subduing: plain({}, { nonlethal: true }),
  bolstered: plain({}, { hit: [{ temporary_hp: 4, on: 'self' }] }),
  mounted: plain({ mount: { use: 'warhorse' } }),
};

const cases = ['4e', '3.5e', ['3.5e', 'injury']].flatMap((rules) =>
  ['best', 'first', 'weakest', 'spread', 'random'].flatMap((target) =>
    Object.keys(OPPOSITION).map((name) => [rules, target, name]),
  ),
);

test.each(cases)(
  'under %s, with target %s, plain turns against %s enemies match whole turns',
  (rules, target, name) => {
    const scenario = {
      rules,
      distance: name === 'archers' ? '60 ft' : 0,
      sides: {
        us: {
          tactics: { target },
          creatures: { spear: plain({ hp: OPPOSITION[name].hp }), sling: plain({ count: 1 }, { range: '50 ft' }) },
        },
        them: {
          tactics: { target },
          creatures: { foe: OPPOSITION[name], leader: plain({ count: 1, hp: OPPOSITION[name].hp }) },
        },
      },
    };
    const arm = armOf(scenario);
    const [quick, whole] = [null, new Log()].map((log) => {
      const trial = prepareTrial(arm, rollerFor(arm, [3, 4]), log);
      return Array.from({ length: 8 }, (_, index) => {
        const observed = new Int32Array(METRICS.encounter.length);
        trial.play(index, observed);
        return [...observed];
      });
    });
    expect(quick).toEqual(whole);
  },
);

test('a creature with one plain attack takes the short cut, except in a replay', () => {
  const { fight, who } = table({
    rules: '4e',
    sides: { us: { creatures: { a: plain({ count: 1 }) } }, them: { creatures: { b: plain() } } },
  });
  expect(onlyAttackOf(fight, who.a)).toBeNull();
  expect(onlyAttackOf({ ...fight, log: null }, who.a)?.name).toBe('blow');
});
