import { useEngine } from '../../runner/quick-player.js';
import { problemsOf } from '../problems.js';
import { type Answer, CALLS, type Question } from './calls.js';

async function answer({ name, args }: Question): Promise<Answer> {
  try {
    return { value: await (CALLS[name] as (...args: readonly unknown[]) => unknown)(...args) };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

addEventListener('message', async ({ data }: MessageEvent<Question | Uint8Array<ArrayBuffer>>) => {
  if (data instanceof Uint8Array) useEngine(() => data);
  else postMessage(await answer(data));
});
