import { relative, sep } from 'node:path';

/** With forward slashes on every system, so that what is printed or written is the same on all. */
export function relativePath(to: string, from = '.'): string {
  return relative(from, to).split(sep).join('/');
}
