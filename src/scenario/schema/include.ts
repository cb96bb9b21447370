import * as z from 'zod';
import { LIMITS } from '../limits.js';
import { listOf } from './values.js';

export const includeSchema: z.ZodType<string[]> = listOf(z.string(), LIMITS.includes).default([]);
