import { LIMITS } from '../limits.js';
import { refuse } from '../problem.js';

// Checks on a text's bulk that come before any parser, as they take no memory.

export function refuseManyLines(file: string, text: string): void {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
    if (++lines > LIMITS.lines) refuse({ file }, `is over the limit of ${LIMITS.lines} lines`);
}

/** The text need not be valid. */
export function refuseVastJson(file: string, text: string, mostValues = Infinity): void {
  let depth = 0;
  let values = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = endOfString(text, at);
    else if (mark === ']' || mark === '}') depth--;
    else if (mark === '[' || mark === '{') {
      if (++depth > LIMITS.jsonNesting)
        refuse({ file }, `is nested deeper than the limit of ${LIMITS.jsonNesting} levels`);
      values++;
    } else if (mark === ',') values++;
    if (values > mostValues) refuse({ file }, `is over the limit of ${mostValues} values`);
  }
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let escapes = 0;
    while (text[at - escapes - 1] === '\\') escapes++;
    if (escapes % 2 === 0) return at;
  }
  return text.length;
}
