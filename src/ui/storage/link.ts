import { LIMITS } from '../../scenario/limits.js';
import { refuse } from '../../scenario/problem.js';

// A link holds the scenario file, as UTF-8 in gzip in base64url. It is in the fragment, which no server is sent.
const PREFIX = '#scenario=';
const ORIGIN = { file: 'The link' };

export function isLink(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function fragmentOf(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('gzip')));
  const characters = Array.from(new Uint8Array(await packed.arrayBuffer()), (byte) => String.fromCharCode(byte));
  return PREFIX + btoa(characters.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function textIn(fragment: string): Promise<string> {
  const text = await unpack(fragment.slice(PREFIX.length)).catch(() =>
    refuse(ORIGIN, 'is damaged or cut short; ask for the whole of it, or for the file'),
  );
  return text ?? refuse(ORIGIN, `holds more than the limit of ${LIMITS.fileBytes} bytes`);
}

/** Null as soon as it passes the limit, so that a small link cannot fill the memory. */
async function unpack(encoded: string): Promise<string | null> {
  const packed = Uint8Array.from(atob(encoded.replaceAll('-', '+').replaceAll('_', '/')), (one) => one.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let bytes = 0;
  for (let step = await reader.read(); !step.done; step = await reader.read()) {
    bytes += step.value.length;
    if (bytes > LIMITS.fileBytes) return reader.cancel().then(() => null);
    text += decoder.decode(step.value, { stream: true });
  }
  return text + decoder.decode();
}
