import { problemsOf } from '../problems.js';
import { type Answer, CALLS, type Question } from './calls.js';

async function answer({ name, args }: Question): Promise<Answer> {
  try {
    return { value: await (CALLS[name] as (...args: readonly unknown[]) => unknown)(...args) };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

addEventListener('message', async ({ data }: MessageEvent<Question>) => postMessage(await answer(data)));
