import { expect, test } from 'vitest';
import { HOUSE_RULES } from '../../src/ui/edits/house-rules.js';
import { layered, layersOf } from '../../src/ui/edits/layers.js';
import { offersFor } from '../../src/ui/edits/offers.js';

const offer = (scenario, title) => offersFor(scenario).find((one) => one.title === title);
const titlesOn = (scenario) => offersFor(scenario).flatMap(({ title, isOn }) => (isOn ? [title] : []));

test.each(HOUSE_RULES)(
  '$title is the only rule that shows as on, and its numbers can be typed again',
  ({ title, base = '4e', layer }) => {
    const scenario = { rules: [base, layer] };
    expect(titlesOn(scenario).filter((one) => !titlesOn({ rules: base }).includes(one))).toEqual([title]);
    const { dials } = offer(scenario, title);
    expect(new Set(dials.map(({ label }) => label)).size).toBe(dials.length);
    for (const { set, value } of dials) expect(set(value)(scenario)).toEqual(scenario);
  },
);

test.each([
  ['written out', { fall: { damage: { dice: '1d6', curve: 'cumulative', cap: 20 } } }],
  ['written with dots', { 'fall.damage': { dice: '1d8', curve: 'cumulative', cap: 9 } }],
  ['named', 'steep-falls'],
])('a house rule that is %s takes another number, stays on, and goes off whole', (_, layer) => {
  const scenario = { rules: ['4e', layer] };
  const edited = offer(scenario, 'Steep falls')
    .dials.find(({ label }) => label === 'Cap')
    .set('7')(scenario);
  expect(layered(layersOf(edited)).settings.fall.damage.cap).toBe(7);
  expect(offer(edited, 'Steep falls').toggle(edited)).toEqual({ rules: '4e' });
});

test('switching a house rule off leaves what else was typed beside it', () => {
  const mine = { for: 'monsters', attack: 1 };
  const house = {
    escalation_die: { counter: { of: 'fight', per_round: 2, max: 4 } },
    escalation: { attack: 1, per: 'escalation_die' },
    mine,
  };
  const scenario = { rules: ['4e', { house }] };
  expect(offer(scenario, 'Escalation die').toggle(scenario).rules).toEqual(['4e', { house: { mine } }]);
});
