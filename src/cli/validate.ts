import { printable } from '../report/text.js';
import { loadAll, type SharedOptions } from './options.js';

export function validateCommand(paths: string[], options: SharedOptions): void {
  for (const { file, plan } of loadAll(paths, options)) {
    const cells = plan.cells.reduce((sum, cell) => sum + cell.variants.length, 0);
    const lines = [
      `${file.reference}: valid, ${cells} ${cells === 1 ? 'cell' : 'cells'}`,
      ...plan.notes.map((note) => `  Note: ${note}`),
    ];
    console.log(
      options.json ? JSON.stringify({ name: plan.name, cells, notes: plan.notes }) : printable(lines.join('\n')),
    );
  }
}
