import type { Sheet } from '../../program/program.js';

/** Numbers each sheet, with one number for a run of copies. */
export function kindsOf(sheets: readonly Sheet[]): number[] {
  const shared = sheets.map((sheet) => Object.values({ ...sheet, name: '', diceName: '', start: 0 }));
  let kind = 0;
  return shared.map((values, index) =>
    index === 0 || values.every((value, nth) => value === shared[index - 1][nth]) ? kind : ++kind,
  );
}
