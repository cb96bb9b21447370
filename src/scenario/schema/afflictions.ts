import * as z from 'zod';
import { flag, modifier, whole, word } from '../../engine/rulebook/setting.js';
import { LIMITS } from '../limits.js';
import { listOf } from './values.js';

const stage = z.strictObject({
  attack: modifier.default(0),
  defences: modifier.default(0),
  checks: modifier.default(0),
  surges: whole(-LIMITS.uses, 0).default(0),
  conditions: listOf(z.string(), LIMITS.conditions).default([]),
  lasting: flag.default(false),
});

const STAGES = `must be a count from 2 to ${LIMITS.diseaseStages}, or a list of that many stages`;

const diseaseShape = {
  name: z.string().max(LIMITS.nameLength).default('the disease'),
  maintain: modifier,
  improve: modifier,
  stages: z
    .preprocess(
      (value) =>
        Number.isInteger(value) && Number(value) >= 0 && Number(value) < 1000 ? Array(Number(value)).fill({}) : value,
      z.array(stage, STAGES).min(2, STAGES).max(LIMITS.diseaseStages, STAGES),
    )
    .meta({ orCount: true }),
  fatal: flag.default(false),
};

export const diseaseSchema = z.strictObject(diseaseShape);

/** A disease that a creature already has. */
export const caughtSchema = z.strictObject({ ...diseaseShape, stage: whole(1, LIMITS.diseaseStages).default(1) });

/** How something that is no creature's attack comes at its victim. */
export const onsetShape = { bonus: modifier.optional(), vs: word('ac', 'fort', 'ref', 'will').default('fort') };

export const infectiousSchema = z.strictObject({ ...diseaseShape, ...onsetShape });

export type DiseaseSpec = z.output<typeof diseaseSchema>;
export type CaughtSpec = z.output<typeof caughtSchema>;
