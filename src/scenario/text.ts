import { LIMITS } from './limits.js';
import { refuse } from './problem.js';

const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';

/** UTF-8, UTF-16, or else what Windows editors call ANSI. */
export function decode(file: string, bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0))
    return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0))
    return new TextDecoder('utf-16be').decode(bytes);
  if (bytes.includes(0)) refuse({ file }, 'is not a text file');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    if (bytes.length > LIMITS.includedBytes)
      refuse({ file }, `is over the limit of ${LIMITS.includedBytes} bytes for a text that is not Unicode`);
    // Node 20 reads windows-1252 as Latin-1, which has control codes where the dashes and quotes are.
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/[\u0080-\u009f]/g, (code) => WINDOWS_1252[code.charCodeAt(0) - 0x80]);
  }
}

/** Without a byte-order mark, and with one kind of line end. */
export function plainLines(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
