import type { Member } from '../../../trials/day/itinerary.js';
import { type Data, merged } from '../../data.js';
import type { LayeredRules } from '../../load/rule-layers.js';
import { fault } from '../../problem.js';
import type { DaySpec } from '../../schema/day.js';
import { parseWith } from '../../schema/parse.js';
import { type EncounterSpec, SCENARIO_SCHEMAS } from '../../schema/scenario.js';
import { type Context, needRule } from '../context.js';
import { diseaseIndex } from '../creature/sickness.js';
import { headCount, type Troop, troopsIn } from '../creature/troops.js';

/** The one side of a day, which goes through every step. */
export class Party {
  readonly name: string;
  readonly side: DaySpec['sides'][string];
  /** The party alone, as an encounter with no map. */
  readonly camp: EncounterSpec;
  /** With any diseases that they set out with. */
  readonly troops: readonly Troop[];
  private readonly rules: LayeredRules;

  constructor(rules: LayeredRules, { sides, level, bed_rest }: DaySpec) {
    const [first, second] = Object.keys(sides);
    if (first === undefined) fault(['sides'], 'needs one side: the party');
    if (second !== undefined) fault(['sides', second], 'must go in a step: the day\'s own "sides" hold only the party');
    this.rules = rules;
    this.name = first;
    this.side = sides[first];
    const alone = { [first]: { ...this.side, start: undefined, surprised: false } };
    this.camp = { ...parseWith(SCENARIO_SCHEMAS.encounter, { sides: {} }, []), level, bed_rest, sides: alone };
    this.troops = this.troopsWith({});
    if (headCount(this.troops) === 0) fault(['sides', first, 'creatures'], 'has nobody in it');
    for (const { spec, at, mountAt } of this.troops) {
      if (spec.at) fault([...at, 'at'], 'must go in the step whose map it is on');
      if (spec.swallowed) fault([...at, 'swallowed'], 'would strike in every fight; make it a "poison" step');
      if (spec.mount?.swallowed)
        fault([...mountAt, 'swallowed'], 'would strike in every fight; make it a "poison" step');
    }
  }

  /** With some keys laid over its creatures. They keep the day's levels. */
  troopsWith(changes: Readonly<Record<string, Data>>): Troop[] {
    const creatures = Object.entries(this.side.creatures).map(([name, written]): [string, Data] => [
      name,
      Object.hasOwn(changes, name) ? { ...written, ...laidOver(written, changes[name]) } : written,
    ]);
    return troopsIn(this.rules, this.camp, 0, Object.fromEntries(creatures), ['sides', this.name, 'creatures']);
  }

  members(context: Context): Member[] {
    return bySheet(this.troops, ({ spec, at }, isMount): Member => {
      const disease = isMount ? undefined : spec.disease;
      const slotLevels = (isMount && spec.mount ? spec.mount : spec).slots.length;
      if (!disease) return { slotLevels, disease: 0, stage: 0 };
      needRule(context.rules.disease.track.enabled, 'disease.track', [...at, 'disease']);
      if (disease.stage > disease.stages.length)
        fault([...at, 'disease', 'stage'], `is past the last of its ${disease.stages.length} stages`);
      return { slotLevels, disease: diseaseIndex(context, disease, [...at, 'disease']), stage: disease.stage };
    });
  }
}

/** Only the changed keys, since a `null` among the others must live on to remove what a stock block gave. */
function laidOver(written: Data, changes: Data): Data {
  return merged(Object.fromEntries(Object.keys(changes).map((key) => [key, written[key]])), changes);
}

/** A day follows a disease as it changes, so no sheet has one written into it. */
export function withoutDiseases(troops: readonly Troop[]): Troop[] {
  return troops.map((troop) => ({ ...troop, spec: { ...troop.spec, disease: undefined } }));
}

/** One value for each sheet that these troops compile to, in the order of the sheets. */
export function bySheet<Value>(troops: readonly Troop[], make: (troop: Troop, isMount: boolean) => Value): Value[] {
  return troops.flatMap(
    (troop) =>
      Array.from({ length: troop.spec.count }, () => [
        make(troop, false),
        ...(troop.spec.mount ? [make(troop, true)] : []),
      ]).flat() as Value[],
  );
}
