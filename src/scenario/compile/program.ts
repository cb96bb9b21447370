import { MAX_ELEVATION } from '../../grid/place.js';
import { Duration } from '../../model/power.js';
import type { Program, Sheet } from '../../model/program.js';
import { LIMITS } from '../limits.js';
import { type Context, typeBits } from './context.js';
import { visibilityOf } from './surroundings.js';

type Surroundings = Pick<Program, 'sides' | 'terrain' | 'indoors' | 'distance' | 'bedRest'> &
  Partial<Pick<Program, 'field' | 'ceiling' | 'tremor'>>;

export function assemble(context: Context, sheets: readonly Sheet[], surroundings: Surroundings): Program {
  const lasting = context.effects.filter((effect) => effect.duration !== Duration.Instant);
  const conditions = context.conditions.rows();
  // An effect never stacks with itself, so a slot for each is always enough.
  const effectSlots = Math.min(lasting.length, Math.floor(LIMITS.effectSlots / sheets.length));
  if (effectSlots < lasting.length)
    context.notes.add(
      `With ${sheets.length} creatures, each has a limit of ${effectSlots} lasting effects at once; any more do not take hold.`,
    );
  return {
    rules: context.rules,
    sheets,
    conditions,
    effects: context.effects,
    effectSlots,
    exposureTypes: typeBits(context.rules.injury.nonlethal.exposure_types),
    roundCap: roundCap(sheets, surroundings),
    ...surroundings,
    field: surroundings.field ?? null,
    ceiling: surroundings.ceiling ?? MAX_ELEVATION,
    diseases: context.diseases,
    house: context.house.finished(),
    underwater: context.underwater,
    tremor: surroundings.tremor ?? null,
    ...visibilityOf(context, conditions),
  };
}

/** Time to cross the field, and for the feeblest attacker to wear everyone down twice over on natural 20s alone. */
function roundCap(sheets: readonly Sheet[], { terrain, distance }: Surroundings): number {
  const hp = sheets.reduce((sum, sheet) => sum + sheet.hp, 0);
  const blows = sheets.map((sheet) => Math.max(0, ...sheet.attacks.map((power) => power.damage.meanHundredths / 100)));
  const feeblest = Math.max(1, Math.min(hp, ...blows.filter((blow) => blow > 0)));
  const crossing = terrain ? terrain.width * terrain.height : distance;
  return Math.min(LIMITS.rounds, 100 + crossing + Math.ceil((40 * hp) / feeblest)) | 0;
}
