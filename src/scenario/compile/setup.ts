import { MAX_TOTAL } from '../../engine/dice/expression.js';
import { Cue, type Program } from '../../engine/program/program.js';
import { withNames } from '../../engine/rulebook/formulas.js';
import { type Arm, programsOf } from '../../trials/job.js';
import type { Data } from '../data.js';
import { lintOnset, lintStages } from '../lint/afflictions.js';
import { refuseRiderTraits } from '../lint/audit.js';
import { lintLevels, lintSettings, noteUnused, ONLY_STOCK, takesLevel } from '../lint/keys.js';
import { startsWith } from '../load/overrides.js';
import type { LayeredRules } from '../load/rule-layers.js';
import { type Fault, fault, KeyFaults } from '../problem.js';
import { countersOf } from '../schema/house.js';
import { parseWith } from '../schema/parse.js';
import { type Kind, SCENARIO_SCHEMAS } from '../schema/scenario.js';
import { Context, needRule } from './context.js';
import { diseaseIndex } from './creature/sickness.js';
import { resized } from './creature/sizes.js';
import { resolveCreature } from './creature/stock.js';
import { troopsOf } from './creature/troops.js';
import { compileDay } from './day/day.js';
import { measureFall } from './day/peril.js';
import { compileEncounter } from './encounter.js';
import { compileLadder, type Ladder } from './ladder.js';
import { hazardOf } from './map/hazards.js';
import { nestedFight } from './nested-fight.js';
import { assemble, personalOf } from './program.js';
import { compileTravel } from './travel/travel.js';
import { compileTraveller } from './travel/traveller.js';

/** One variant of one cell, ready to play. */
export interface Setup {
  readonly rules: LayeredRules;
  /** For a mount study: the helped party in the standard encounter. */
  readonly arm: Arm;
  readonly ladder: Ladder | null;
  readonly notes: readonly string[];
}

export function compileSetup(kind: Kind, body: Data, rules: LayeredRules, notes: Set<string>): Setup {
  const { arm, ladder } = withNames({ counters: countersOf(rules.settings) }, () =>
    kind === 'mount'
      ? compileMountStudy(body, rules, notes)
      : { arm: compileArm(kind, body, rules, notes), ladder: null },
  );
  lintSettings(notes, rules, { ...arm.program, conditions: programsOf(arm).flatMap((one) => one.conditions) });
  return { rules, arm, ladder, notes: [...notes] };
}

const DUMMY = { hp: 1, ac: 10, fort: 10, ref: 10, will: 10 };

/** Why these rules would refuse a creature in a fight. Each path starts at one of the creature's own keys. */
export function faultsInCreature(rules: LayeredRules, creature: Data): Fault[] {
  const at = ['sides', 'one', 'creatures', 'creature'];
  const sides = { one: { creatures: { creature } }, other: { creatures: { target: DUMMY } } };
  try {
    compileSetup('encounter', { sides }, rules, new Set());
    return [];
  } catch (error) {
    if (!(error instanceof KeyFaults)) throw error;
    return error.faults.map((one) => (startsWith(one.path, at) ? { ...one, path: one.path.slice(at.length) } : one));
  }
}

function compileMountStudy(body: Data, rules: LayeredRules, notes: Set<string>): Pick<Setup, 'arm' | 'ladder'> {
  const spec = parseWith(SCENARIO_SCHEMAS.mount, body, []);
  lintLevels(notes, spec, spec.extra);
  if (spec.mount && spec.riders?.length === 0) noteUnused(notes, ['mount'], '"riders" is empty');
  if (spec.riders && !spec.mount) noteUnused(notes, ['riders'], 'there is no "mount"');
  const ladder = compileLadder(rules, spec, notes);
  return { arm: { kind: 'encounter', program: ladder.rung(ladder.standard) }, ladder };
}

function compileArm(kind: Arm['kind'], body: Data, rules: LayeredRules, notes: Set<string>): Arm {
  if (kind === 'encounter') {
    const spec = parseWith(SCENARIO_SCHEMAS.encounter, body, []);
    lintLevels(notes, spec, {});
    return { kind, program: compileEncounter(rules, spec, troopsOf(rules, spec), notes) };
  }
  if (kind === 'day') return compileDay(body, rules, notes);
  if (kind === 'travel') return compileTravel(body, rules, notes);
  if (kind === 'disease') return compileSickbed(body, rules, notes);
  if (kind === 'recovery') return compileRecovery(body, rules, notes);
  const spec = parseWith(SCENARIO_SCHEMAS.fall, body, []);
  const { feet, most } = measureFall(rules.settings, spec.feet, ['feet']);
  const rule = rules.settings.fall.damage;
  const program = compileLoner(rules, spec, most >= personalOf(rules.settings).massiveThreshold.max, notes);
  if (rule.harms === 'percent_of_hp' && (most * program.sheets[0].hp) / 100 > MAX_TOTAL)
    fault(['feet'], `could deal ${most}% of ${program.sheets[0].hp} hit points, over the limit of ${MAX_TOTAL} damage`);
  return { kind, program, feet };
}

function compileRecovery(body: Data, rules: LayeredRules, notes: Set<string>): Arm {
  const { creature, overflow, dropped_in, tended, ...common } = parseWith(SCENARIO_SCHEMAS.recovery, body, []);
  const { heal = null, cure = null, after = 0 } = tended;
  if (after > 0 && heal === null && cure === null) noteUnused(notes, ['tended', 'after'], 'there is no heal or cure');
  const arm = { kind: 'recovery', tending: { heal, cure, after } } as const;
  if (dropped_in === undefined) {
    if (creature === undefined) fault(['creature'], 'is missing; or name a fight under "dropped_in"');
    return { ...arm, program: compileLoner(rules, { ...common, creature }, false, notes), overflow: overflow ?? 0 };
  }
  if (creature !== undefined || overflow !== undefined)
    fault([creature ? 'creature' : 'overflow'], 'must be left out, since the fight under "dropped_in" decides it');
  const spec = { ...common, ...dropped_in };
  const program = nestedFight(['dropped_in'], notes, (found) =>
    compileEncounter(rules, spec, troopsOf(rules, spec), found),
  );
  lintLevels(notes, spec, {});
  return { ...arm, program, overflow: null };
}

function compileSickbed(body: Data, rules: LayeredRules, notes: Set<string>): Arm {
  const spec = parseWith(SCENARIO_SCHEMAS.disease, body, []);
  const { disease, exposed_days: days } = spec;
  needRule(rules.settings.disease.track.enabled, 'disease.track', ['disease']);
  if (spec.creature.disease != null)
    fault(['creature', 'disease'], 'is for encounters; here the disease is a key of the scenario');
  if (days !== undefined) needRule(rules.settings.disease.infection.enabled, 'disease.infection', ['exposed_days']);
  if (days === undefined && disease.bonus !== undefined)
    noteUnused(notes, ['disease', 'bonus'], 'there is no "exposed_days"');
  if (days !== undefined && disease.bonus === undefined)
    noteUnused(notes, ['exposed_days'], 'a disease with no "bonus" is always caught');
  lintOnset(notes, disease, 'fort', ['disease']);
  lintStages(notes, disease, ['disease'], 'there is no fight');
  const context = new Context(rules, notes);
  const index = diseaseIndex(context, disease, ['disease']);
  const program = { ...compileLoner(rules, { ...spec, bed_rest: false }, false, notes), diseases: context.diseases };
  const block = resolveCreature(rules, spec.creature, { level: spec.level, offset: 0 }, ['creature']);
  if (days !== undefined && disease.bonus !== undefined && block[disease.vs] === undefined) {
    fault(['creature', disease.vs], 'is missing, and the disease is aimed at it');
  }
  const hazard = hazardOf(disease.name, 'disease.infection', disease, [], { disease: index });
  return {
    kind: 'disease',
    program,
    attendant: spec.tended?.heal ?? null,
    exposure: days === undefined ? null : { hazard, days },
  };
}

interface LonerSpec {
  readonly creature: Data;
  readonly level?: number;
  readonly bed_rest: boolean;
}

/** One creature that takes no actions. */
function compileLoner(rules: LayeredRules, spec: LonerSpec, mayTakeBigBlows: boolean, notes: Set<string>): Program {
  const at = ['creature'];
  const context = new Context(rules, notes);
  const written = resolveCreature(rules, spec.creature, { level: spec.level, offset: 0 }, at);
  const block = resized(rules, written, spec.creature, at);
  for (const key of ['count', 'at', 'mount', 'poison', 'swallowed', 'disease'])
    if (spec.creature[key] != null) fault([...at, key], 'is for encounters only');
  refuseRiderTraits(context, block, at);
  if (spec.level !== undefined && !takesLevel(spec.creature)) noteUnused(notes, ['level'], ONLY_STOCK);
  const name = block.use ?? 'the creature';
  const reason = 'the creature takes no actions';
  const idler = compileTraveller(context, { name, written: spec.creature, block, at, reason, mayTakeBigBlows });
  if (!block.hero)
    notes.add(
      'The creature is not a hero. Write "hero: true" on a player character, to play it by the rules for heroes.',
    );
  const sheet = { ...idler, diceName: 'creature' };
  const sides = [{ name, surprised: false, givesUp: Cue.Never, surrenders: false }];
  return assemble(context, [sheet], { sides, terrain: null, indoors: false, distance: 0, bedRest: spec.bed_rest });
}
