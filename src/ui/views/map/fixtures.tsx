import type { VNode } from 'preact';
import { FEET_PER_SQUARE } from '../../../engine/grid/geometry/place.js';
import { counted } from '../../../report/words.js';
import { own } from '../../../scenario/data.js';
import { spoken } from '../../edits/choices.js';
import { feetOf, legendOf, type Rows, setElevation } from '../../edits/ground.js';
import { inTurn, mapAt } from '../../edits/paths.js';
import { withRoom } from '../../edits/placing.js';
import { DOOR_STATES, doorStateOf, setDoor } from '../../edits/walls.js';
import { Choice, StepperField } from '../controls.js';
import type { Editor } from '../editor.js';
import { HIGHEST_FEET } from './palette.js';

interface Props {
  readonly editor: Editor;
  readonly rows: Rows;
  /** The brushes take the last height that was chosen. */
  onFeet(feet: number): void;
}

const FEW_DOORS = 6;

/** The pits, ledges and doors that are on the map, to change without drawing them again. */
export function Fixtures({ editor: { scenario, edit }, rows, onFeet }: Props): VNode {
  const heights = Object.entries(legendOf(scenario)).flatMap(([symbol, entry]) => {
    const [feet, y] = [feetOf(own(entry, 'elevation')), rows.findIndex((row) => row.includes(symbol))];
    return feet === 0 || y < 0 ? [] : [{ symbol, feet, square: `${rows[y].indexOf(symbol)}, ${y}` }];
  });
  const doors = Object.entries(mapAt(scenario, ['map', 'doors']));
  return (
    <>
      <div class="fields fixtures">
        {heights.map(({ symbol, feet, square }) => {
          const isAlone = heights.filter((one) => one.feet < 0 === feet < 0).length === 1;
          const label = `${feet < 0 ? 'Pit depth' : 'Ledge height'}${isAlone ? '' : ` at ${square}`}, ft`;
          const set = (next: number): void => {
            edit(inTurn(setElevation(symbol, Math.sign(feet) * next), withRoom));
            onFeet(next);
          };
          return (
            <StepperField
              key={symbol}
              label={label}
              value={Math.abs(feet)}
              min={FEET_PER_SQUARE}
              max={HIGHEST_FEET}
              step={FEET_PER_SQUARE}
              onChange={set}
            />
          );
        })}
      </div>
      {doors.length > 0 && (
        <details open={doors.length <= FEW_DOORS}>
          <summary>{counted(doors.length, 'door')}</summary>
          <div class="fields fixtures">
            {doors.map(([name, door]) => (
              <Choice
                key={name}
                label={`${spoken(name)}, at ${[own(door, 'from')].flat().join(', ')}`}
                value={doorStateOf(door)}
                options={DOOR_STATES}
                onChange={(state) => edit(inTurn(setDoor(name, state), withRoom))}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
