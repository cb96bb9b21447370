import type { FightStep } from '../../../trials/day/itinerary.js';
import { type Data, isMap, own, valueAt, without } from '../../data.js';
import { lintLevels, noteUnused } from '../../lint/keys.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault, type KeyPath } from '../../problem.js';
import { parseWith } from '../../schema/parse.js';
import { type EncounterSpec, SCENARIO_SCHEMAS } from '../../schema/scenario.js';
import { Context } from '../context.js';
import { headCount, type Troop, troopsIn } from '../creature/troops.js';
import { compileEncounter } from '../encounter.js';
import { nestedFight } from '../nested-fight.js';
import { diseasesIn, enterDiseases, type WrittenDisease } from './diseases.js';
import { type CarriedEffects, enterCarriedEffects } from './lingering.js';
import { bySheet, type Party, withoutDiseases } from './party.js';

/** What one step may say of one of the party. Anything else would change what it carries. */
const STEP_KEYS = ['at', 'conditions', 'tactics'];

/** One fight of a day, read and waiting to be compiled once the day's diseases are known. */
export class WrittenFight {
  readonly diseases: readonly WrittenDisease[];
  /** Whether the day's `level` reaches anything in it. */
  usesDayLevel = false;
  private readonly rules: LayeredRules;
  private readonly name: string;
  private readonly isOfTheDay: (path: KeyPath) => boolean;
  private readonly spec: EncounterSpec;
  private readonly members: readonly Troop[];
  private readonly others: readonly Troop[];

  constructor(rules: LayeredRules, party: Party, name: string, step: Data, notes: Set<string>) {
    this.rules = rules;
    this.name = name;
    this.isOfTheDay = (path) =>
      path[0] === 'sides' &&
      path[1] === party.name &&
      valueAt(step, path) === undefined &&
      (path[2] !== 'creatures' || own(party.side.creatures, String(path[3])) !== undefined);
    const read = this.within(notes, (found) => this.read(party, step, found));
    this.spec = read.spec;
    this.members = read.members;
    this.others = read.others;
    this.diseases = diseasesIn(read.others, read.spec.map).map(({ spec, at }) => ({
      spec,
      at: ['steps', name, ...at],
    }));
  }

  compile(
    diseases: readonly WrittenDisease[],
    carried: CarriedEffects,
    { fightsLeft, restRounds }: Pick<FightStep, 'fightsLeft' | 'restRounds'>,
    notes: Set<string>,
  ): FightStep {
    const { rules, name, spec, members } = this;
    const { tactics } = Object.values(spec.sides)[0];
    const rations = bySheet(members, ({ spec: rider }, isMount) => {
      return ((isMount && rider.mount ? rider.mount : rider).tactics.dailies ?? tactics.dailies) === undefined;
    });
    return this.within(notes, (found) => {
      const context = new Context(rules, found);
      const burdens = { stages: enterDiseases(context, diseases), lingering: enterCarriedEffects(context, carried) };
      const program = compileEncounter(rules, spec, [...withoutDiseases(members), ...this.others], found, context);
      return { type: 'fight', name, fightsLeft, restRounds, program, burdens, rations };
    });
  }

  private within<Result>(notes: Set<string>, work: (notes: Set<string>) => Result): Result {
    return nestedFight(['steps', this.name], notes, work, this.isOfTheDay);
  }

  private read(
    party: Party,
    step: Data,
    notes: Set<string>,
  ): { spec: EncounterSpec; members: Troop[]; others: Troop[] } {
    const written = parseWith(SCENARIO_SCHEMAS.encounter, withParty(party, step), []);
    const ours = written.sides[party.name];
    const isMember = (name: string): boolean => Object.hasOwn(party.side.creatures, name);
    const guests = without(ours.creatures, ...Object.keys(party.side.creatures)) as typeof ours.creatures;
    for (const [name, changes] of Object.entries(ours.creatures)) {
      const fixed = isMember(name) && Object.keys(changes).find((key) => !STEP_KEYS.includes(key));
      if (fixed)
        fault(
          ['sides', party.name, 'creatures', name, fixed],
          `cannot change for one step; only ${STEP_KEYS.join(', ')} can`,
        );
    }
    for (const [name, member] of Object.entries(party.side.creatures))
      if (member.arrives != null)
        fault(['sides', party.name, 'creatures', name, 'arrives'], 'is not for a member of the party in a day');
    if (step.bed_rest !== undefined)
      noteUnused(notes, ['steps', this.name, 'bed_rest'], "the day's own holds for every step");
    const side = {
      ...ours,
      creatures: guests,
      objective: ours.objective ?? party.side.objective,
      ...((ours.flees ?? ours.surrenders) === undefined && {
        flees: party.side.flees,
        surrenders: party.side.surrenders,
      }),
      tactics: { ...party.side.tactics, ...ours.tactics },
      start: ours.start ?? (written.map ? party.side.start : undefined),
      surprised: own(own(step.sides, party.name), 'surprised') === undefined ? party.side.surprised : ours.surprised,
    };
    const spec = {
      ...written,
      level: written.level ?? party.camp.level,
      bed_rest: party.camp.bed_rest,
      sides: { ...written.sides, [party.name]: side },
    };
    this.noteLevels(spec, written.level !== undefined, notes);
    const sides = Object.entries(spec.sides);
    if (sides.length < 2) fault(['sides'], 'needs a side for the party to fight');
    const others = sides.flatMap(([name, { creatures }], index) => {
      const troops = troopsIn(this.rules, spec, index, creatures, ['sides', name, 'creatures']);
      if (index > 0 && headCount(troops) === 0) fault(['sides', name, 'creatures'], 'has nobody in it');
      return troops;
    });
    return { spec, members: party.troopsWith(ours.creatures), others };
  }

  private noteLevels(spec: EncounterSpec, hasOwnLevel: boolean, notes: Set<string>): void {
    const found = new Set<string>();
    lintLevels(found, spec, {});
    this.usesDayLevel = !hasOwnLevel && ![...found].some(isOnLevel);
    for (const note of found) if (hasOwnLevel || !isOnLevel(note)) notes.add(note);
  }
}

export function isOnLevel(note: string): boolean {
  return note.startsWith('level ');
}

/** The party's side comes first, whether or not the step names it. */
function withParty({ name }: Party, step: Data): Data {
  if (!isMap(step.sides)) return step;
  const ours = own(step.sides, name) ?? {};
  return { ...step, sides: { [name]: isMap(ours) ? { creatures: {}, ...ours } : ours, ...without(step.sides, name) } };
}
