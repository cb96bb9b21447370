import { Cause } from '../../model/condition.js';
import { type Hazard, NoDisease } from '../../model/field.js';
import { Duration, type Effect, Operation } from '../../model/power.js';
import { LIMITS } from '../limits.js';
import { fault, type KeyPath } from '../problem.js';
import type { PoisonSpec } from '../schema/abilities.js';
import type { CaughtSpec, DiseaseSpec } from '../schema/afflictions.js';
import type { Context } from './context.js';
import { compileEffects } from './effects.js';
import { DEFENCE_KEYS } from './powers.js';

/** What a lasting condition is reckoned to cost, in hundredths of a hit point. A disease counts as eight. */
const NUISANCE = 300;

export function needRule(enabled: boolean, rule: string, at: KeyPath): void {
  if (!enabled) fault(at, `needs the rule ${rule}, which is off`);
}

/** The index of a disease in the Program. Two that are written alike are one disease. */
export function diseaseIndex(context: Context, spec: DiseaseSpec, at: KeyPath): number {
  const { name, maintain, improve, stages, fatal } = spec;
  if (improve < maintain) fault([...at, 'improve'], `is ${improve}, below the DC of ${maintain} to maintain`);
  const disease = {
    name,
    maintain,
    improve,
    checks: stages.map((one) => one.checks),
    lasting: stages.map((one) => one.lasting),
    fatal,
  };
  const known = context.diseases.findIndex((other) => JSON.stringify(other) === JSON.stringify(disease));
  if (known >= 0) return known;
  if (context.diseases.length === LIMITS.diseases)
    fault(at, `one fight is over the limit of ${LIMITS.diseases} diseases`);
  return context.diseases.push(disease) - 1;
}

/** The stages whose effects a sick creature bears: its own, and the lasting ones before it. */
export function stagesBorne(disease: CaughtSpec | undefined, at: KeyPath): CaughtSpec['stages'] {
  if (disease === undefined) return [];
  if (disease.stage > disease.stages.length)
    fault([...at, 'stage'], `is past the last of its ${disease.stages.length} stages`);
  return disease.stages.filter(
    ({ lasting }, index) => index + 1 === disease.stage || (lasting && index < disease.stage),
  );
}

/** Effects with no creature behind them can neither attack nor move anyone. */
export function compileUnownedEffects(
  context: Context,
  label: string,
  rule: string,
  cause: Cause,
  specs: PoisonSpec['hit'],
  at: KeyPath,
): Effect[] {
  const first = context.effects.length;
  const effects = compileEffects(context, { label, attacks: [], cause, rule }, specs, at);
  const needsSource = [Operation.Push, Operation.Pull, Operation.Slide, Operation.GrantAttack];
  if (context.effects.slice(first).some(({ operation }) => needsSource.includes(operation))) {
    fault(at, 'cannot push, pull, slide or attack: no creature is behind it');
  }
  return effects;
}

type Onset = Pick<PoisonSpec, 'bonus' | 'vs'>;

export function hazardOf(
  name: string,
  rule: string,
  { bonus, vs }: Onset,
  effects: readonly Effect[],
  more: Partial<Hazard> = {},
): Hazard {
  const harm = effects.reduce((sum, effect) => sum + harmOf(effect), more.disease === undefined ? 0 : 8 * NUISANCE);
  return {
    name,
    rule,
    bonus: bonus ?? null,
    defence: DEFENCE_KEYS.indexOf(vs),
    effects,
    disease: more.disease ?? NoDisease.Index,
    fillsAir: more.fillsAir ?? false,
    harm: Math.round(bonus === undefined ? harm : harm / 2) | 0,
  };
}

function harmOf({ operation, dice, amount, duration }: Effect): number {
  if (operation === Operation.Ongoing) return 180 * amount;
  if (operation === Operation.Damage || operation === Operation.ConDamage) return dice.meanHundredths;
  return duration === Duration.Instant && operation !== Operation.Condition ? 0 : NUISANCE;
}

export function compilePoison(context: Context, spec: PoisonSpec, fillsAir: boolean, at: KeyPath): Hazard {
  needRule(context.rules.poison.vector.enabled, 'poison.vector', at);
  const effects = compileUnownedEffects(context, spec.name, 'poison.vector', Cause.Poison, spec.hit, [...at, 'hit']);
  return hazardOf(spec.name, 'poison.vector', spec, effects, { fillsAir });
}
