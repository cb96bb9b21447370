import type { VNode } from 'preact';
import { FEET_PER_SQUARE } from '../../../engine/grid/geometry/place.js';
import { dice } from '../../../engine/rulebook/setting.js';
import type { Drawing } from '../../../report/replay/drawing.js';
import type { Data } from '../../../scenario/data.js';
import type { LayeredRules } from '../../../scenario/load/rule-layers.js';
import { type BrushSettings, FACINGS, isStockEntry, ownTools, stockTools } from '../../edits/brushes.js';
import { spoken } from '../../edits/choices.js';
import { type Brush, legendOf, marksOf, OPEN, paint } from '../../edits/ground.js';
import type { Edit } from '../../edits/paths.js';
import { goalLetterOf } from '../../edits/set-piece.js';
import { sidesOf } from '../../edits/troops.js';
import { cycleDoor, toggleWalls } from '../../edits/walls.js';
import { Choice, Stepper, TextInput } from '../controls.js';
import { sideClass } from '../editor.js';
import { Icon } from '../icon.js';
import { pictureOf } from './picture.js';
import { type Point, sideNearest, sidesAlong, squaresAlong } from './strokes.js';

export interface MapTool {
  readonly name: string;
  readonly hint: string;
  readonly look: VNode;
  readonly takes?: keyof BrushSettings;
  /** Missing for the tool that moves creatures. `isFree` is false for a square that someone stands on. */
  stroke?(points: readonly Point[], isFree: (x: number, y: number) => boolean): Edit;
}

export const MOVE: MapTool = {
  name: 'Move',
  hint: 'Drag a creature, or tap it and then a square.',
  look: <Icon name="move" />,
};

export const HIGHEST_FEET = 1000;

export function Swatch({ picture, isCorner }: { readonly picture: Drawing; readonly isCorner?: boolean }): VNode {
  const size = isCorner ? '1 1' : `${picture.width} ${picture.height}`;
  return (
    <svg class="map" viewBox={`0 0 ${size}`} aria-hidden="true" dangerouslySetInnerHTML={{ __html: picture.ground }} />
  );
}

/** A brush that the rules would refuse is left out. */
export function toolsFor(scenario: Data, rules: LayeredRules, settings: BrushSettings): MapTool[] {
  const sides = sidesOf(scenario);
  const painter = (brush: Brush): MapTool['stroke'] => {
    const isSolid = brush.symbol === '#' || brush.entry?.terrain === 'blocking';
    return (points, isFree) =>
      paint(
        squaresAlong(points).filter(([x, y]) => !isSolid || isFree(x, y)),
        brush,
        isStockEntry,
      );
  };
  const brushes = [...stockTools(settings), ...ownTools(legendOf(scenario))].flatMap((brush): MapTool[] => {
    const { name, takes, symbol, entry } = brush;
    const picture = pictureOf({ grid: symbol + OPEN + OPEN, legend: entry ? { [symbol]: entry } : {} }, rules, sides);
    const hint = 'Drag over the map to paint.';
    return picture ? [{ name, takes, hint, look: <Swatch picture={picture} isCorner />, stroke: painter(brush) }] : [];
  });
  const starts = marksOf(scenario).map((symbol, index) => ({
    name: `${spoken(sides[index])} start`,
    hint: 'Creatures that you have not moved start on these squares.',
    look: <span class={`mark ${sideClass(index)}`} />,
    stroke: painter({ symbol }),
  }));
  const goals = [goalLetterOf(scenario) ?? []].flat().map((symbol) => ({
    name: 'Goal',
    hint: 'Paint the place to reach: a square for each of the party.',
    look: <span class="mark goal" />,
    stroke: painter({ symbol }),
  }));
  const lines: MapTool[] = [
    {
      name: 'Thin wall',
      hint: 'Drag along a line. A stroke that is all on a wall removes that part.',
      look: <span class="thin-wall" />,
      takes: 'facing',
      stroke: (points) => toggleWalls(sidesAlong(points)),
    },
    {
      name: 'Door',
      hint: 'Tap a line: closed, then open, then gone.',
      look: <span class="thin-wall doorway" />,
      takes: 'facing',
      stroke: ([point]) => cycleDoor(sideNearest(point)),
    },
  ];
  return [MOVE, ...goals, ...brushes.toSpliced(2, 0, ...lines), ...starts];
}

interface Props {
  readonly tools: readonly MapTool[];
  readonly tool: MapTool;
  readonly settings: BrushSettings;
  onTool(name: string): void;
  onSettings(settings: BrushSettings): void;
}

export function Palette({ tools, tool, settings, onTool, onSettings }: Props): VNode {
  const set = (change: Partial<BrushSettings>): undefined => void onSettings({ ...settings, ...change });
  const isLine = tool.name === 'Thin wall' || tool.name === 'Door';
  return (
    <>
      <div class="palette" role="radiogroup" aria-label="Map tool">
        {tools.map(({ name, look }) => (
          <label key={name}>
            <input type="radio" name="tool" checked={name === tool.name} onChange={() => onTool(name)} />
            {look}
            {name}
          </label>
        ))}
      </div>
      <div class="tool-line">
        <span class="aside">{tool.hint}</span>
        {tool.takes === 'feet' && (
          <span class="inline">
            Feet
            <Stepper
              label="Feet"
              value={settings.feet}
              min={FEET_PER_SQUARE}
              max={HIGHEST_FEET}
              step={FEET_PER_SQUARE}
              onChange={(feet) => set({ feet })}
            />
          </span>
        )}
        {tool.takes === 'damage' && (
          <span class="inline">
            Damage
            <TextInput
              label="Damage"
              value={settings.damage}
              onCommit={(damage) => dice.safeParse(damage).error?.issues[0].message ?? set({ damage })}
            />
          </span>
        )}
        {tool.takes === 'facing' && (
          <span class="inline">
            <Choice
              label={isLine ? 'By keyboard' : 'Side'}
              value={settings.facing}
              options={FACINGS}
              onChange={(facing) => set({ facing })}
            />
          </span>
        )}
      </div>
    </>
  );
}
