import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { compileToWasm } from '../../scripts/build-wasm.mjs';
import { Machine } from '../../src/runner/wasm/machine.js';

const folder = mkdtempSync(join(tmpdir(), 'perilous-pitfalls-'));
afterAll(() => rmSync(folder, { recursive: true }));

const sourceOf = (body) => `
class Box { size = 7; spare: number | null = null; }
interface View { readonly size: number }
const shift = 1;
function orNine(value: number = 9): number { return value; }
function empty(box: Box): void { box.spare = null; }
class Sample {
  readonly result = new Float64Array(1);
  readonly cells = new Int32Array(16);
  readonly box = new Box();
  readonly view: View = this.box;
  readonly none: Box | null = null;
  run(a: number, b: number): void { this.result[0] = this.work(a, b, this.cells); }
  /** ${body.startsWith('for') ? '@lanes' : ''} */
  work(a: number, b: number, cells: Int32Array): number { ${body} }
}`;

function compiled(body) {
  const file = join(folder, 'sample.ts');
  writeFileSync(file, `${sourceOf(body)}\nexport {};`);
  return compileToWasm({ file, entry: { owner: 'Sample', method: 'run' }, classes: {}, absent: [], foreign: [] });
}

test.each([
  ['cells[0] = a && b; return cells[0];', 'only its truth'],
  ['return ((b > 0 ? a : null) || 7) === 7 ? 1 : 2;', 'only its truth'],
  ['return this.none?.spare === null ? 1 : 2;', 'null cannot be told from undefined'],
  ['return orNine(this.none?.size);', 'stand for a default'],
  ['return this.view === this.box ? 1 : 2;', 'record === record'],
  [`let count = a; const text = \`\${count++}\`; return count;`, 'never worked out'],
  ['return this.result.includes(a / b) ? 1 : 2;', 'this call of includes'],
  ['for (let i = 0; i < 4; i++) { const shift = cells[0 + i]; cells[8 + i] = 1 << shift; } return 0;', 'shift'],
  ['for (let i = 0; i < 4; i++) { const i = 2; cells[8 + i] = 9; } return 0;', 'in lanes: i'],
])('the build refuses %s', (body, reason) => expect(compiled(body)).rejects.toThrow(reason));

test.each([
  ['let spare: number | undefined; if (a > 0) spare = 5; return spare ?? 100;', 0, 0, 100],
  ['return 1 / -(a / 2) > 0 ? 1 : 2;', 0, 0, 2],
  ['return (a * 4194303 + b * 4194303 + 1) | 0;', 46341, 2 ** 31 - 1, null],
  ['const spare: number | null = b > 0 ? a << 31 : null; return spare ?? 5;', 1, 1, null],
  ['const { box } = this; box.spare = 3; empty(box); return box.spare + 1;', 0, 0, null],
  ['this.box.size = a; return this.view.size;', 0, 0, null],
])('%s is as in JavaScript, or is given up', async (body, a, b, wanted) => {
  const Sample = new Function(`${transformSync(sourceOf(body), { loader: 'ts' }).code}; return Sample;`)();
  const [plain, quick] = [new Sample(), new Sample()];
  plain.run(a, b);
  if (wanted !== null) expect(plain.result[0]).toBe(wanted);
  expect(Machine.of(await compiled(body)).call(quick, [a, b], quick.result) ? quick.result[0] : null).toBe(wanted);
});
