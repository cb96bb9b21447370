import type { Sheet } from '../model/program.js';

const OWN_KEYS: readonly string[] = ['name', 'diceName', 'start'];

/** Numbers each sheet, with one number for a run of copies. */
export function kindsOf(sheets: readonly Sheet[]): number[] {
  const keys = (Object.keys(sheets[0]) as (keyof Sheet)[]).filter((key) => !OWN_KEYS.includes(key));
  let kind = 0;
  return sheets.map((sheet, index) =>
    index === 0 || keys.every((key) => sheet[key] === sheets[index - 1][key]) ? kind : ++kind,
  );
}
