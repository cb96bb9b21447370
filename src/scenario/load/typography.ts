import { CST, Lexer } from 'yaml';

// What a word processor makes of YAML's punctuation. Each mark is put back in place, so no line or column moves.

const SUSPECT = /[\u2010-\u2015\u2212•“”„‘’]/;
const DASHES = /[\u2010-\u2015\u2212]/g;
const QUOTED = /^(?:[“”„][^"\n]*?["“”]|[‘’][^'\n]*?['‘’])(?=[ \t]*(?:[:,\]}#\n]|$))/;
const BULLETS = /^ *[\u2010-\u2015\u2212•](?= )/gm;
const NUMBERS = /^[-+\u2010-\u2015\u2212\d. ]*\d(?: by [\d.]+)?$/;
/** Quoted text may hide what follows it on its line from the first reading. */
const READINGS = 3;
const LONGEST_QUOTE = 50_000;

/** Straightens the quotes round a key or value, and the dashes of lists and numbers. Those inside text are left. */
export function withPlainPunctuation(written: string): string {
  let text = written;
  for (let reading = 0; reading < READINGS && SUSPECT.test(text); reading++) {
    const next = straightened(text);
    if (next === text) break;
    text = next;
  }
  return text;
}

function straightened(text: string): string {
  const characters = text.split('');
  const isLiteral = new Uint8Array(text.length);
  let offset = 0;
  let quotedUntil = 0;
  let isScalar = false;
  let isBlock = false;
  for (const lexeme of new Lexer().lex(text)) {
    const type: string | null = isScalar ? 'text' : CST.tokenType(lexeme);
    isScalar = type === 'scalar';
    if (isScalar || type === 'doc-mode' || type === 'flow-error-end') continue;
    if ((type === 'text' && isBlock) || type?.endsWith('quoted-scalar'))
      isLiteral.fill(1, offset, offset + lexeme.length);
    else if (type === 'text' && offset >= quotedUntil && SUSPECT.test(lexeme)) {
      const length = QUOTED.exec(text.slice(offset, offset + LONGEST_QUOTE))?.[0].length ?? 0;
      if (length > 0) {
        const quote = '‘’'.includes(lexeme[0]) ? "'" : '"';
        quotedUntil = offset + length;
        characters[offset] = quote;
        characters[quotedUntil - 1] = quote;
      } else if (NUMBERS.test(lexeme) && !/^\d+\D\d+$/.test(lexeme)) {
        for (const { index } of lexeme.matchAll(DASHES)) characters[offset + index] = '-';
      }
    }
    isBlock = type === 'block-scalar-header' || (isBlock && type !== 'text');
    offset += lexeme.length;
  }
  for (const { index, 0: lead } of text.matchAll(BULLETS)) {
    const at = index + lead.length - 1;
    if (isLiteral[at] === 0) characters[at] = '-';
  }
  return characters.join('');
}
