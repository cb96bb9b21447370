import { InputError, type Problem } from '../scenario/problem.js';
import { FILE_NAME } from './file/read.js';

export function problemsOf(error: unknown): readonly Problem[] {
  if (error instanceof InputError) return error.problems;
  return [{ file: FILE_NAME, cause: `The run failed: ${error instanceof Error ? error.message : error}` }];
}
