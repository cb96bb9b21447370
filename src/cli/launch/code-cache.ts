import { fs, zlib } from './built-ins.js';

const CACHE = new URL('./program.cache', import.meta.url);
const CHECKSUM_BYTES = 4;
const RUNTIME = `${process.version} ${process.platform} ${process.arch}`;

/** Node has this from 20.15 and 22.2. An older one goes without the cache. */
const CAN_CHECK = typeof zlib.crc32 === 'function';

/** V8 checks little but its version and the source's length: it would run a stale cache, or die of a damaged one. */
function checksumOf(source: Buffer, code: Buffer): number {
  return zlib.crc32(code, zlib.crc32(source, zlib.crc32(RUNTIME)));
}

/** The compiled code, if it is whole and was made from this very source, by the same build of Node. */
export function readCache(source: Buffer): Buffer | undefined {
  if (!CAN_CHECK) return undefined;
  try {
    const file = fs.readFileSync(CACHE);
    const code = file.subarray(0, -CHECKSUM_BYTES);
    return file.readUInt32LE(code.length) === checksumOf(source, code) ? code : undefined;
  } catch {
    return undefined;
  }
}

export function writeCache(source: Buffer, code: Buffer): void {
  if (!CAN_CHECK) return;
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(checksumOf(source, code));
  fs.writeFileSync(CACHE, Buffer.concat([code, checksum]));
}
