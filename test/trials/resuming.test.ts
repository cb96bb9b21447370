import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ActionKind } from '../../src/engine/state/intent.js';
import { prepareTrial, rollerFor } from '../../src/trials/player.js';
import { planAt } from '../scenario/support.js';
import { scene } from '../support/bout.js';
import { battlefields } from '../support/random-battlefields.js';
import { mixedFights } from '../support/random-editions.js';
import { armOf } from '../support/scenario.js';

/** Set these for a longer or a different search. */
const FIGHTS = Math.ceil(Number(process.env.PROPERTY_RUNS ?? 30) / 3);
const SEED = Number(process.env.PROPERTY_SEED ?? 1);
const TRIAL = 3;

function begun(arm) {
  const { fight, rounds } = prepareTrial(arm, rollerFor(arm, [5, 6]), null);
  fight.beginTrial(TRIAL);
  rounds.begin();
  return { fight, rounds, tactician: rounds.tactician };
}

function undisturbed(arm) {
  const { fight, rounds, tactician } = begun(arm);
  for (let actor = rounds.nextDecision(); actor !== null; actor = rounds.nextDecision())
    rounds.decide(tactician.choose(actor));
  return fight.state.join();
}

/** At every decision it saves, tries another option on other dice, plays on, and restores. */
function disturbed(arm) {
  const { fight, rounds, tactician } = begun(arm);
  const saved = new Int32Array(fight.state.length);
  let decisions = 0;
  for (let actor = rounds.nextDecision(); actor !== null; actor = rounds.nextDecision()) {
    fight.save(saved);
    fight.branchOff(++decisions);
    const listed = tactician.listOptions(actor, 4);
    rounds.decide(listed === 0 ? null : tactician.option(decisions % listed));
    if (decisions % 16 === 1) rounds.playOut();
    for (let ahead = 0, next = rounds.nextDecision(); next && ahead < 12; ahead++, next = rounds.nextDecision())
      rounds.decide(tactician.choose(next));
    fight.restore(saved);
    rounds.decide(tactician.choose(rounds.nextDecision()));
  }
  return fight.state.join();
}

describe('a fight that is saved, played on and restored at every decision ends as it would have', () => {
  const holds = (scenarios) => {
    const property = fc.property(scenarios, (scenario) => {
      const arm = armOf(scenario);
      return disturbed(arm) === undisturbed(arm);
    });
    fc.assert(property, { seed: SEED, numRuns: FIGHTS, includeErrorInReport: true, endOnFailure: true });
  };

  test.each(['4e', '4e injury darkness unstable_ground', '3.5e', '3.5e dunya', '3.5e injury', '2e', 'hdd'])(
    'under %s',
    (packs) => holds(mixedFights(packs.split(' '))),
  );

  test.each(['4e', '3.5e'])('on strange battlefields, under %s', (base) => holds(battlefields([base])));

  test.each(['skirmish', 'guardroom', 'cliff-riders', 'barricade', 'siege'])('in %s', (name) => {
    const { arm } = planAt(name).cells[0].compile(0);
    expect(disturbed(arm)).toBe(undisturbed(arm));
  });
});

test('the state alone carries a fight to another copy of the engine', () => {
  const { arm } = planAt('guardroom').cells[0].compile(0);
  const first = begun(arm);
  while (first.fight.opened[0] === 0) {
    const actor = first.rounds.nextDecision();
    first.rounds.decide(first.tactician.choose(actor));
  }
  const saved = first.fight.state.slice();
  const other = prepareTrial(arm, rollerFor(arm, [5, 6]), null);
  other.fight.beginTrial(TRIAL + 1);
  other.fight.restore(saved);
  other.rounds.playOut();
  expect(other.fight.state.join()).toBe(undisturbed(arm));
});

test("each branch has dice of its own, which are not the fight's", () => {
  const { fight, rounds } = begun(planAt('skirmish').cells[0].compile(0).arm);
  const saved = fight.state.slice();
  const endings = [0, 1, 2, 3, 1].map((branch) => {
    fight.restore(saved);
    fight.branchOff(branch);
    rounds.playOut();
    return fight.creatures.map(({ hp }) => hp).join();
  });
  expect([new Set(endings).size, endings[4]]).toEqual([4, endings[1]]);
});

test('tactics list their best few options, best first, and pick the first', () => {
  const blow = (damage) => ({ bonus: 5, damage });
  const attacks = { jab: blow(2), maul: blow(9), axe: blow(5) };
  const { rounds, tactician } = begun(armOf(scene('4e', { ann: { attacks, initiative: 100 } }, { orc: {} })));
  const ann = rounds.nextDecision();
  const options = Array.from({ length: tactician.listOptions(ann, 4) }, (_, index) => tactician.option(index));
  expect(options.map(({ kind, power }) => [kind, power.name])).toEqual(
    ['maul', 'axe', 'jab'].map((name) => [ActionKind.UsePower, name]),
  );
  expect(options[0].worth).toBeGreaterThan(options[1].worth);
  expect(tactician.choose(ann).power.name).toBe('maul');
});
