import type { Key } from '../../engine/dice/keyed.js';
import { hasExpert, type Program, type Sheet, Style, withUsualTargets } from '../../engine/program/program.js';
import type { Estimate } from '../result.js';
import { wilson } from '../statistics/intervals.js';
import { type Ending, quietPlayer } from './examples.js';

/** How the fight goes when it is played one way, on the sample's own dice. */
export interface StyleRisk {
  readonly play: 'careless' | 'written' | 'hard';
  readonly anyDeath: Estimate;
  readonly loss: Estimate;
}

export function withStyles(program: Program, styleOf: (sheet: Sheet) => Style): Program {
  return { ...program, sheets: withUsualTargets(program.sheets.map((sheet) => ({ ...sheet, style: styleOf(sheet) }))) };
}

/** With the first side careless, as it is written, and with its enemies ruthless. Empty where there is nothing to compare. */
export function styleRisksOf(program: Program, seed: Key, endings: readonly Ending[]): StyleRisk[] {
  const under = (play: StyleRisk['play'], style: Style, isChanged: (sheet: Sheet) => boolean): StyleRisk[] => {
    if (program.sheets.every((sheet) => !isChanged(sheet) || sheet.style === style)) return [];
    const changed = withStyles(program, (sheet) => (isChanged(sheet) ? style : sheet.style));
    const player = quietPlayer({ kind: 'encounter', program: changed }, seed);
    return [
      styleRiskOf(
        play,
        endings.map(({ trial }) => player(trial)),
      ),
    ];
  };
  if (hasExpert(program)) return [];
  const styleRisks = [
    ...under('careless', Style.Careless, ({ side }) => side === 0),
    styleRiskOf('written', endings),
    ...under('hard', Style.Ruthless, ({ side }) => side !== 0),
  ];
  return styleRisks.length > 1 ? styleRisks : [];
}

function styleRiskOf(play: StyleRisk['play'], endings: readonly Ending[]): StyleRisk {
  const share = (holds: (ending: Ending) => boolean): Estimate => wilson(endings.filter(holds).length, endings.length);
  return { play, anyDeath: share(({ deaths }) => deaths > 0), loss: share(({ result }) => result === 'loss') };
}
