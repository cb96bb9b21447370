import { Nobody, type Program } from '../../../engine/program/program.js';
import type { RuleSet } from '../../../engine/rulebook/rule-set.js';
import type { Itinerary, Step } from '../../../trials/day/itinerary.js';
import { Supplies } from '../../../trials/day/supplies.js';
import type { Arm, Need } from '../../../trials/job.js';
import { Time } from '../../../trials/time.js';
import type { Data } from '../../data.js';
import { LIMITS } from '../../limits.js';
import { lintLevels, noteUnused } from '../../lint/keys.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault, type KeyPath } from '../../problem.js';
import {
  anyStep,
  type DaySpec,
  daySchema,
  LONGEST_REST_DAYS,
  type PerilSpec,
  perilStep,
  restStep,
} from '../../schema/day.js';
import { type Duration, roundsOf } from '../../schema/day-duration.js';
import { parseWith } from '../../schema/parse.js';
import { Context } from '../context.js';
import { compileEncounter } from '../encounter.js';
import { diseasesIn, enterDiseases, type WrittenDisease } from './diseases.js';
import { isOnLevel, WrittenFight } from './fight.js';
import { type CarriedEffects, carriedEffectsIn, enterCarriedEffects, withCarriedEffects } from './lingering.js';
import { Party, withoutDiseases } from './party.js';
import { compilePeril, isImprovised, PERILS } from './peril.js';

/** A step has exactly one of these keys. */
const STEP_TYPES = ['sides', 'rest', ...PERILS];

type WrittenStep = { readonly name: string } & (
  | { readonly type: 'fight'; readonly fight: WrittenFight }
  | { readonly type: 'peril'; readonly spec: PerilSpec }
  | { readonly type: 'rest'; readonly rounds: number }
  | { readonly type: 'night' }
);

export function compileDay(body: Data, rules: LayeredRules, notes: Set<string>): Arm {
  const spec = parseWith(daySchema, body, []);
  const party = new Party(rules, spec);
  const written = Object.entries(spec.steps).map(([name, step]) => readStep(rules, party, name, step, notes));
  if (written.length === 0) fault(['steps'], 'has no step in it');
  const diseases = [...diseasesIn(party.troops, undefined), ...written.flatMap(diseasesOf)];
  const between = spec.rest_between ? restRounds(rules.settings, spec.rest_between, ['rest_between'], notes) : 0;
  const isRestless = written.some((_, index) => lacksRest(written, index));
  if (spec.rest_between && !isRestless)
    noteUnused(notes, ['rest_between'], 'no fight comes straight after a fight or a peril');
  if (!spec.rest_between && isRestless)
    notes.add('Where no rest is written before a fight, the party takes none. "rest_between" gives it one.');

  const compileWith = (carried: CarriedEffects) => {
    const campNotes = new Set<string>();
    const context = new Context(rules, campNotes);
    const burdens = { stages: enterDiseases(context, diseases), lingering: enterCarriedEffects(context, carried) };
    const compiled = written.map((step, index): Step => {
      const fightsLeft = fightsBeforeNight(written.slice(index));
      const restRounds = lacksRest(written, index) ? between : 0;
      if (step.type === 'fight') return step.fight.compile(diseases, carried, { fightsLeft, restRounds }, notes);
      return step.type === 'peril'
        ? compilePeril(context, party, step.name, step.spec, fightsLeft)
        : { ...step, fightsLeft };
    });
    const members = party.members(context);
    for (const note of campNotes) notes.add(note);
    const camp = compileEncounter(rules, party.camp, withoutDiseases(party.troops), campNotes, context);
    const programs = [camp, ...compiled.flatMap((step) => (step.type === 'fight' ? [step.program] : []))];
    return { campNotes, burdens, compiled, members, camp, programs };
  };
  // Which effects outlast their step is known only once all are compiled, and then every Program needs them.
  const draft = compileWith(new Map());
  const carried = carriedEffectsIn(draft.programs);
  const { campNotes, burdens, compiled, members, camp, programs } = carried.size === 0 ? draft : compileWith(carried);
  // What is lost in one step is carried through all the others.
  const hasLosses = programs.some((one) => one.hasLosses);
  const inTheDay = (one: Program): Program => ({ ...withCarriedEffects(one, carried), hasLosses });
  const steps = compiled.map((step) => (step.type === 'fight' ? { ...step, program: inTheDay(step.program) } : step));
  // A fight has already said all that there is to say of the party, and knows whether it has a map.
  if (!steps.some(({ type }) => type === 'fight')) {
    for (const note of campNotes) if (!note.startsWith('With no map')) notes.add(note);
    if (Object.keys(spec.turn_back).length > 0) noteUnused(notes, ['turn_back'], 'no step is a fight');
  }
  lintDayKeys(notes, party, written, steps);

  const campers = camp.sheets.filter(({ summoner }) => summoner === Nobody.Index);
  const program = { ...inTheDay(camp), sheets: campers.map((sheet) => ({ ...sheet, startsMounted: false })) };
  const { hp_left: leastHpShare = 0, fallen: mostFallen = LIMITS.creatures + 1 } = spec.turn_back;
  const itinerary: Itinerary = { steps, members, burdens, leastHpShare, mostFallen };
  return { kind: 'day', program, itinerary, has: needsMet(spec, program, itinerary) };
}

function readStep(rules: LayeredRules, party: Party, name: string, step: Data, notes: Set<string>): WrittenStep {
  const at = ['steps', name];
  const [key, second] = STEP_TYPES.filter((one) => step[one] !== undefined);
  if (second !== undefined) fault([...at, second], `cannot share a step with "${key}"; give it a step of its own`);
  if (key === 'sides') return { type: 'fight', name, fight: new WrittenFight(rules, party, name, step, notes) };
  if (key === undefined) {
    parseWith(anyStep, step, at);
    fault(at, `needs one of ${STEP_TYPES.join(', ')}`);
  }
  if (key !== 'rest') return { type: 'peril', name, spec: parseWith(perilStep, step, at) };
  const { rest } = parseWith(restStep, step, at);
  if (rest === 'extended') return { type: 'night', name };
  return { type: 'rest', name, rounds: restRounds(rules.settings, rest, [...at, 'rest'], notes) };
}

function restRounds({ rest, travel }: RuleSet, written: Duration | 'short', at: KeyPath, notes: Set<string>): number {
  const rounds = written === 'short' ? rest.short.minutes * Time.Minute : roundsOf(written, travel.pace);
  if (rounds > LONGEST_REST_DAYS * Time.Day) fault(at, `is over the limit of ${LONGEST_REST_DAYS} days`);
  if (rounds >= rest.extended.hours * Time.Hour)
    notes.add(`${at.join('.')} is time at ease, with no sleep. A step with "rest: extended" gives a night's healing.`);
  return rounds;
}

/** Whether a step is a fight that comes straight after another fight or a peril. */
function lacksRest(steps: readonly WrittenStep[], index: number): boolean {
  return steps[index].type === 'fight' && index > 0 && ['fight', 'peril'].includes(steps[index - 1].type);
}

function diseasesOf(step: WrittenStep): readonly WrittenDisease[] {
  if (step.type === 'fight') return step.fight.diseases;
  return step.type === 'peril' && step.spec.disease
    ? [{ spec: step.spec.disease, at: ['steps', step.name, 'disease'] }]
    : [];
}

function fightsBeforeNight(steps: readonly WrittenStep[]): number {
  const night = steps.findIndex(({ type }) => type === 'night');
  return steps.slice(0, night < 0 ? steps.length : night).filter(({ type }) => type === 'fight').length;
}

function lintDayKeys(notes: Set<string>, party: Party, written: readonly WrittenStep[], steps: readonly Step[]): void {
  const found = new Set<string>();
  lintLevels(found, party.camp, {});
  const isLevelUsed = written.some((step) =>
    step.type === 'fight'
      ? step.fight.usesDayLevel
      : step.type === 'peril' && isImprovised(step.spec) && step.spec.level === undefined,
  );
  for (const note of found) if (!isLevelUsed || !isOnLevel(note)) notes.add(note);
  if (party.side.start && !steps.some((step) => step.type === 'fight' && step.program.terrain !== null))
    noteUnused(notes, ['sides', party.name, 'start'], 'no step has a map');
}

function needsMet(spec: DaySpec, { sheets, rules, diseases }: Program, { members }: Itinerary): Need[] {
  const party = sheets.flatMap((sheet, index) => (sheet.isMount ? [] : [{ sheet, ...members[index] }]));
  const needs: [Need, boolean][] = [
    ['injury', rules.injury.entry.enabled],
    ['disease', diseases.length > 0],
    ['reserve', rules.reserve.convert.enabled && party.some(({ sheet }) => sheet.con > 0)],
    ['surges', party.some(({ sheet }) => sheet.surges > 0)],
    ['dailies', party.some(({ sheet, slotLevels }) => new Supplies(sheet, slotLevels).fullDailies > 0)],
    ['weapons', party.some(({ sheet }) => sheet.weapon !== null)],
    ['caution', Object.keys(spec.turn_back).length > 0],
  ];
  return needs.flatMap(([need, isMet]) => (isMet ? [need] : []));
}
