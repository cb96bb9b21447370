import type { ResultCell } from '../../../study/result.js';
import { isBase, paramsText } from '../../estimates.js';

/** What tells each of these cells from the others. */
export function labelsOf(cells: readonly ResultCell[]): string[] {
  const hasVariants = !cells.every(isBase);
  return cells.map(
    (cell) => [paramsText(cell), hasVariants ? cell.variant : ''].filter(Boolean).join(', ') || 'estimate',
  );
}
