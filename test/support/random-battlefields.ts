import fc from 'fast-check';
import { creatures, maybe, pick } from './random-encounters.js';

const FEVER = { maintain: 12, improve: 17, stages: 3 };
const VENOM = { bonus: 15, hit: [{ ongoing: 5, after: [{ condition: 'stunned', until: 'end_of_target_turn' }] }] };
const flow = (towards) => ({ towards, speed: '15 ft' });
const LEGEND = {
  '~': { terrain: 'difficult' },
  v: { elevation: '-30 ft' },
  '^': { elevation: '5 ft' },
  t: { elevation: '25 ft' },
  a: { terrain: 'air', elevation: '-1500 ft' },
  i: { terrain: 'ice' },
  m: { terrain: 'mud' },
  w: { terrain: 'water' },
  c: { terrain: 'water', current: flow('south') },
  g: { wind: flow('northeast') },
  f: { hazard: { damage: '2d8+5', type: 'fire' } },
  s: { concealment: 'total', poison: { ...VENOM, vector: 'inhaled' } },
  x: { trap: { bonus: 15, damage: '3d6', hit: [{ condition: 'prone' }] } },
  d: { concealment: 'partial', disease: { ...FEVER, bonus: 10 } },
  p: { cover: true },
  '|': { terrain: 'grate', facing: 'east' },
  '<': { terrain: 'arrow_slit', facing: 'west' },
  '*': { stunt: { dc: 5, range: '15 ft', swings: true, opposed_by: 'str', damage: '6d8', hit: [{ push: '10 ft' }] } },
};
const RULINGS = [
  { 'mount.forced.together': false },
  { 'forced.carry_over': true },
  { 'flight.crash.stunned_crashes': false, 'flight.crash.rider_shares_safe_distance': false },
  { 'flight.high_altitude.squares_per_round': 3 },
  { 'flight.minimum': false },
  { 'water.swim': false },
  { 'move.terrain': false },
];
const FLIGHTS = [
  {},
  { hover: true },
  { overland: true },
  { flyby: true },
  { altitude_limit: '10 ft' },
  { clumsy: 'flying' },
  { clumsy: 'grounded' },
];
const HINDRANCES = { '4e': ['immobilized', 'slowed'], '3.5e': ['entangled', 'exhausted'] };
const blows = (base) => [
  { range: '50 ft', hit: [{ slide: '15 ft' }] },
  { range: '100 ft', hit: [{ condition: 'prone' }] },
  { range: '100 ft', hit: [{ condition: 'stunned', until: 'end_of_next_turn' }] },
  { range: '100 ft', hit: [{ condition: HINDRANCES[base][0], rounds: 2 }] },
  { range: '100 ft', hit: [{ condition: HINDRANCES[base][1], rounds: 2 }], push: '20 ft' },
  { push: '20 ft', basic: true },
  { disease: FEVER },
];

const flier = fc.record({ fly: pick(['15 ft', '50 ft']), flight: pick(FLIGHTS) });
const gifts = fc.oneof(
  fc.constant({}),
  { arbitrary: flier, weight: 2 },
  pick([
    { swim: '30 ft', aquatic: true },
    { climb: '15 ft' },
    { poison: VENOM },
    { poison: { ...VENOM, applied: true } },
    { swallowed: VENOM },
    { disease: { ...FEVER, fatal: true } },
  ]),
);
const extras = (base) =>
  fc.record({ own: gifts, mounts: gifts, blow: maybe(pick(blows(base))), height: pick([0, 0, 2, 12, 250]) });

/** Fliers may start aloft, each over its own part of its side's yard. */
function endowed(block, { own, mounts, blow, height }, [x, y], mayRise) {
  const mount = block.mount && { ...block.mount, ...(!mounts.poison && mounts) };
  const aloft = mayRise && height > 0 && (mount ? mount.mounted && mount.fly : own.fly);
  return {
    ...block,
    ...own,
    ...(mount && { mount }),
    ...(blow && { attacks: { blow: { bonus: 25, damage: '3d8+6', ...blow } } }),
    ...(aloft && { at: [x, y, height + 2] }),
  };
}

function side(base, hero, mayRise) {
  return fc
    .record({
      blocks: creatures(base, hero),
      more: fc.tuple(extras(base), extras(base), extras(base)),
      style: pick(['careless', 'steady', 'ruthless']),
      target: pick(['best', 'spread', 'random']),
    })
    .map(({ blocks, more, style, target }) => ({
      tactics: { style, target },
      creatures: Object.fromEntries(
        Object.entries(blocks).map(([name, block], nth) => [
          name,
          endowed(block, more[nth], [hero ? 3 : 16, 3 * nth], mayRise),
        ]),
      ),
    }));
}

/** A few kinds of square, scattered or in bands, between two clear yards. */
const grids = fc
  .record({
    kinds: fc.array(pick([...Object.keys(LEGEND), ...'#vvtaa']), { minLength: 1, maxLength: 4 }),
    cells: fc.array(fc.nat(5), { minLength: 60, maxLength: 60 }),
    grain: pick([(x, y) => y * 6 + x, (x) => x, (_, y) => y >> 1]),
  })
  .map(({ kinds, cells, grain }) => {
    const middle = (y) => Array.from({ length: 6 }, (_, x) => kinds[cells[grain(x, y)]] ?? '.').join('');
    const row = (y) => `.....${y === 4 ? 'A' : '.'}..${middle(y)}${y === 4 ? 'B' : '.'}.......`;
    return Array.from({ length: 10 }, (_, y) => row(y)).join('\n');
  });

/** Encounters with wings, water, wind, decks, cliffs, hazards, bars, stunts, poison and disease. */
export function battlefields(rules) {
  return pick([undefined, undefined, undefined, '30 ft']).chain((ceiling) =>
    fc.record({
      rules: fc.subarray(RULINGS, { maxLength: 2 }).map((rulings) => [...rules, ...rulings]),
      level: fc.integer({ min: 1, max: 15 }),
      environment: fc.record({ underwater: pick([false, false, false, true]) }),
      map: fc.record({
        grid: grids,
        legend: fc.constant(LEGEND),
        ceiling: fc.constant(ceiling),
        vehicle: pick([undefined, undefined, undefined, flow('east'), { towards: 'north', speed: '50 ft' }]),
      }),
      sides: fc.record({ party: side(rules[0], true, !ceiling), foes: side(rules[0], false, !ceiling) }),
    }),
  );
}
