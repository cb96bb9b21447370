import { MAX_TOTAL } from '../../dice/expression.js';
import type { Program } from '../../model/program.js';
import { type Arm, programsOf } from '../../sim/job.js';
import type { Data } from '../data.js';
import { fault } from '../problem.js';
import type { LayeredRules } from '../rule-layers.js';
import { parseWith } from '../schema/parse.js';
import { type Kind, SCENARIO_SCHEMAS } from '../schema/scenario.js';
import { refuseRiderTraits } from './audit.js';
import { Context, needRule } from './context.js';
import { compileDay } from './day/day.js';
import { measureFall } from './day/peril.js';
import { compileEncounter } from './encounter.js';
import { hazardOf } from './hazards.js';
import { noteIdle, noteIdleLevels, noteIdleSettings, ONLY_STOCK, takesLevel } from './idle.js';
import { noteIdleOnset, noteIdleStages } from './idle-afflictions.js';
import { compileLadder, type Ladder } from './ladder.js';
import { assemble } from './program.js';
import { troopsOf } from './roster.js';
import { diseaseIndex } from './sickness.js';
import { resized } from './sizes.js';
import { resolveCreature } from './stock.js';
import { compileIdler } from './travel/idler.js';
import { compileTravel } from './travel/travel.js';

/** One variant of one cell, ready to play. */
export interface Setup {
  readonly rules: LayeredRules;
  /** For a mount study: the helped party in the standard encounter. */
  readonly arm: Arm;
  readonly ladder: Ladder | null;
  readonly notes: readonly string[];
}

export function compileSetup(kind: Kind, body: Data, rules: LayeredRules, notes: Set<string>): Setup {
  const { arm, ladder } =
    kind === 'mount'
      ? compileMountStudy(body, rules, notes)
      : { arm: compileArm(kind, body, rules, notes), ladder: null };
  noteIdleSettings(notes, rules, { ...arm.program, conditions: programsOf(arm).flatMap((one) => one.conditions) });
  return { rules, arm, ladder, notes: [...notes] };
}

function compileMountStudy(body: Data, rules: LayeredRules, notes: Set<string>): Pick<Setup, 'arm' | 'ladder'> {
  const spec = parseWith(SCENARIO_SCHEMAS.mount, body, []);
  noteIdleLevels(notes, spec, spec.extra);
  if (spec.mount && spec.riders?.length === 0) noteIdle(notes, ['mount'], '"riders" is empty');
  if (spec.riders && !spec.mount) noteIdle(notes, ['riders'], 'there is no "mount"');
  const ladder = compileLadder(rules, spec, notes);
  return { arm: { kind: 'encounter', program: ladder.rung(ladder.standard) }, ladder };
}

function compileArm(kind: Arm['kind'], body: Data, rules: LayeredRules, notes: Set<string>): Arm {
  if (kind === 'encounter') {
    const spec = parseWith(SCENARIO_SCHEMAS.encounter, body, []);
    noteIdleLevels(notes, spec, {});
    return { kind, program: compileEncounter(rules, spec, troopsOf(rules, spec), notes) };
  }
  if (kind === 'day') return compileDay(body, rules, notes);
  if (kind === 'travel') return compileTravel(body, rules, notes);
  if (kind === 'disease') return compileSickbed(body, rules, notes);
  if (kind === 'recovery') {
    const spec = parseWith(SCENARIO_SCHEMAS.recovery, body, []);
    const { heal = null, cure = null, after = 0 } = spec.tended;
    if (after > 0 && heal === null && cure === null) noteIdle(notes, ['tended', 'after'], 'there is no heal or cure');
    return {
      kind,
      program: compileLoner(rules, spec, false, notes),
      overflow: spec.overflow,
      tending: { heal, cure, after },
    };
  }
  const spec = parseWith(SCENARIO_SCHEMAS.fall, body, []);
  const { feet, most } = measureFall(rules.settings, spec.feet, ['feet']);
  const rule = rules.settings.fall.damage;
  const program = compileLoner(rules, spec, most >= rules.settings.damage.massive.threshold, notes);
  if (rule.harms === 'percent_of_hp' && (most * program.sheets[0].hp) / 100 > MAX_TOTAL)
    fault(['feet'], `could deal ${most}% of ${program.sheets[0].hp} hit points, over the limit of ${MAX_TOTAL} damage`);
  return { kind, program, feet };
}

function compileSickbed(body: Data, rules: LayeredRules, notes: Set<string>): Arm {
  const spec = parseWith(SCENARIO_SCHEMAS.disease, body, []);
  const { disease, exposed_days: days } = spec;
  needRule(rules.settings.disease.track.enabled, 'disease.track', ['disease']);
  if (spec.creature.disease != null)
    fault(['creature', 'disease'], 'is for encounters; here the disease is a key of the scenario');
  if (days !== undefined) needRule(rules.settings.disease.infection.enabled, 'disease.infection', ['exposed_days']);
  if (days === undefined && disease.bonus !== undefined)
    noteIdle(notes, ['disease', 'bonus'], 'there is no "exposed_days"');
  if (days !== undefined && disease.bonus === undefined)
    noteIdle(notes, ['exposed_days'], 'a disease with no "bonus" is always caught');
  noteIdleOnset(notes, disease, 'fort', ['disease']);
  noteIdleStages(notes, disease, ['disease'], 'there is no fight');
  const context = new Context(rules, notes);
  const index = diseaseIndex(context, disease, ['disease']);
  const program = { ...compileLoner(rules, { ...spec, bed_rest: false }, false, notes), diseases: context.diseases };
  const block = resolveCreature(rules.base, spec.creature, { level: spec.level, offset: 0 }, ['creature']);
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
  const written = resolveCreature(rules.base, spec.creature, { level: spec.level, offset: 0 }, at);
  const block = resized(rules, written, spec.creature, at);
  for (const key of ['count', 'at', 'mount', 'poison', 'swallowed', 'disease'])
    if (spec.creature[key] != null) fault([...at, key], 'is for encounters only');
  refuseRiderTraits(context, block, at);
  if (spec.level !== undefined && !takesLevel(spec.creature)) noteIdle(notes, ['level'], ONLY_STOCK);
  const name = block.use ?? 'the creature';
  const reason = 'the creature takes no actions';
  const idler = compileIdler(context, { name, written: spec.creature, block, at, reason, mayTakeBigBlows });
  if (!block.hero)
    notes.add(
      'The creature is not a hero. Write "hero: true" on a player character, to play it by the rules for heroes.',
    );
  const sheet = { ...idler, diceName: 'creature' };
  const sides = [{ name, surprised: false }];
  return assemble(context, [sheet], { sides, terrain: null, indoors: false, distance: 0, bedRest: spec.bed_rest });
}
