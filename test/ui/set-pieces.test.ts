import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { seedKey } from '../../src/engine/dice/seed.js';
import { BASES } from '../../src/packs/packs.js';
import { framesOf } from '../../src/report/replay/frames.js';
import { recordTrial } from '../../src/study/detail/recording.js';
import { blocksOf } from '../../src/ui/edits/blocks.js';
import { chain } from '../../src/ui/edits/day.js';
import { paint, rowsOf, setMap } from '../../src/ui/edits/ground.js';
import { leversOf } from '../../src/ui/edits/levers.js';
import { bringParty, hasParty, namesIn, partyOf } from '../../src/ui/edits/party.js';
import { inTurn } from '../../src/ui/edits/paths.js';
import { addCaptive, setObjective } from '../../src/ui/edits/set-piece.js';
import { removeTroop, renameTroop, setStat } from '../../src/ui/edits/troops.js';
import { rateTroop } from '../../src/ui/engine/rate.js';
import { stageOf } from '../../src/ui/engine/stage.js';
import { openScenario, soleCellOf } from '../../src/ui/engine/subject.js';
import { inPlainWords } from '../../src/ui/wording.js';

const [LAIR, RESCUE, BRIDGE] = ['lair', 'rescue', 'bridge'].map((name) =>
  parse(readFileSync(`scenarios/set-pieces/${name}.yaml`, 'utf8')),
);
const gang = (name) => ({ side: 'gang', name });
const CAPTIVE = { side: 'party', name: 'captive' };
const subjectOf = (scenario) => ({ text: JSON.stringify(scenario), pick: 0 });
const staged = (scenario) => stageOf(subjectOf(scenario));

test.each([
  ['kill', LAIR, gang('chief')],
  ['protect', RESCUE, CAPTIVE],
])('an objective to %s follows a new name, and goes with its creature', (goal, scenario, id) => {
  const [renamed, removed] = [renameTroop(id, 'Vex')(scenario), removeTroop(id)(scenario)];
  expect([renamed.sides.party.objective, removed.sides.party.objective]).toEqual([{ [goal]: 'Vex' }, undefined]);
  expect(staged(renamed).pieces.length - staged(removed).pieces.length).toBe(1);
});

test('so do the objectives of variants and a sweep, and no other creature touches them', () => {
  const scenario = {
    ...LAIR,
    variants: { head: { 'sides.party.objective': { kill: 'chief' } }, other: { 'sides.party.flees': 'hurt' } },
    sweep: { 'sides.party.objective.kill': ['chief', 'guard'] },
  };
  const renamed = renameTroop(gang('chief'), 'Vex')(scenario);
  expect([renamed.variants.head, renamed.sweep]).toEqual([
    { 'sides.party.objective': { kill: 'Vex' } },
    { 'sides.party.objective.kill': ['Vex', 'guard'] },
  ]);
  expect(staged(renamed).cases.length).toBe(staged(scenario).cases.length);
  expect(staged(removeTroop(gang('chief'))(scenario)).cases.length).toBe(staged(scenario).cases.length / 2);
  expect({ ...removeTroop(gang('archer'))(scenario), sides: LAIR.sides }).toEqual(scenario);
});

test('Suggest never leaves out the foe who must be killed', () => {
  const words = leversOf(LAIR, blocksOf(LAIR)).flatMap(({ settings }) => settings.map((one) => one.words));
  expect(words.filter((one) => one.startsWith('Leave out'))).toEqual([
    'Leave out every guard',
    'Leave out every archer',
  ]);
});

test.each(BASES.map(({ name }) => name))('a captive can be added in %s, and is no part of the party', (rules) => {
  const sides = {
    party: { creatures: { fighter: { use: 'fighter' } } },
    foes: { creatures: { orc: { use: 'brute' } } },
  };
  const [before, after] = [{ rules, sides }, addCaptive(3)({ rules, sides })];
  expect(after.sides.party.objective).toEqual({ protect: 'captive' });
  expect(staged(after).blocks['party.captive']).toMatchObject({ hero: false, attacks: {} });
  expect(staged(after).notes).toEqual(staged(before).notes);
  expect(partyOf(after)).toEqual(partyOf(before));
});

test("a kept party brings no objective, and leaves the fight's own and its captive", () => {
  const brought = bringParty(RESCUE, partyOf(LAIR)).edit(RESCUE);
  expect(hasParty(brought, partyOf(LAIR))).toBe(true);
  expect(brought.sides.party).toEqual({
    level: 4,
    objective: { protect: 'captive' },
    creatures: { ...LAIR.sides.party.creatures, captive: RESCUE.sides.party.creatures.captive },
  });
  const guarding = setObjective({ protect: 'rogue' })(LAIR);
  const { edit, changes } = bringParty(guarding, partyOf(RESCUE));
  expect([edit(guarding).sides.party.objective, changes]).toEqual([
    undefined,
    ['With rogue gone, the objective is to beat every foe.'],
  ]);
});

test('in a day, each fight has its own objective and captive', () => {
  const plain = setObjective(undefined)(LAIR);
  const { day } = chain(
    'Night',
    [RESCUE, LAIR, plain].map((scenario) => ({ scenario, rest: 'none' })),
  );
  expect(namesIn({ side: day.sides.party })).toEqual(['paladin', 'cleric', 'ranger', 'wizard']);
  expect(day.sides.party.objective).toBeUndefined();
  expect(Object.values(day.steps).map(({ sides }) => sides.party)).toEqual([
    { objective: { protect: 'captive' }, creatures: { captive: RESCUE.sides.party.creatures.captive } },
    { objective: { kill: 'chief' }, flees: 'half_down' },
    { flees: 'half_down' },
  ]);
  expect(openScenario(JSON.stringify(day)).cases[0].cell.compile(0).arm.kind).toBe('day');
});

const reach = setObjective({ reach: 'G' });
const oneSquare = paint([[16, 2]], { symbol: 'G' }, () => false);

test('the squares of a goal go with it', () => {
  expect(rowsOf(inTurn(reach, oneSquare, setObjective({ survive: 3 }))(BRIDGE))).toEqual(rowsOf(BRIDGE));
});

test.each([
  [reach, 'Paint the place to reach on the map, with Goal.'],
  [inTurn(reach, oneSquare), 'The goal needs 4 squares, one for each of the party, and has 1. Paint more with Goal.'],
  [inTurn(reach, setMap(undefined)), 'A place to reach needs a map. Choose one, or another objective.'],
  [setObjective({ kill: 'Vex' }), 'The objective is to kill "Vex", who is not in the fight. Choose whom to kill.'],
  [setStat(gang('chief'), ['arrives'], 'door_opened'), '"chief" arrives when a door is opened, and no door can be.'],
  [inTurn(removeTroop(gang('guard')), removeTroop(gang('archer'))), '"chief" waits for harm to its side, and nobody'],
])("a set piece that cannot be played says so in a DM's words: %#", (edit, words) => {
  let cause = '';
  try {
    staged(edit(LAIR));
  } catch (error) {
    cause = error.problems[0].cause;
  }
  expect(inPlainWords(cause)).toContain(words);
});

test('in a replay, a wave is away until its round, and then is there', () => {
  const { arm } = soleCellOf(subjectOf(BRIDGE)).compile(0);
  const { beats } = recordTrial(arm, seedKey('1'), 0);
  const archer = arm.program.sheets.findIndex(({ name }) => name === 'archer 1');
  const arrival = beats.findIndex(({ lines }) =>
    lines.some((one) => one.creature === archer && one.text === 'arrives'),
  );
  const poses = framesOf(beats).map((frame) => frame[archer]);
  expect(beats[arrival].when).toMatch(/2/);
  expect(new Set(poses.slice(0, arrival).map(({ state, conditions }) => `${state}, ${conditions}`))).toEqual(
    new Set(['away, yet to arrive']),
  );
  expect(poses[arrival].state).toBe('up');
});

test('a stock monster that arrives late is measured at its own level', async () => {
  const rating = await rateTroop(subjectOf(LAIR), gang('chief'));
  expect(rating).toMatchObject({ printed: 6, role: 'brute', rank: 'elite', beyond: null });
  expect(Math.abs(rating.level.value - 6)).toBeLessThan(0.5);
});
