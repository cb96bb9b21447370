import type { VNode } from 'preact';
import { capitalised } from '../../report/words.js';
import { LIMITS } from '../../scenario/limits.js';
import type { CreatureSpec } from '../../scenario/schema/creature.js';
import { isAtStake } from '../edits/objective.js';
import { countOf, pathOf, removeTroop, setCount, stockLevelOf, troopKey, type WrittenTroop } from '../edits/troops.js';
import { arrivalWords } from '../wording.js';
import { StatCard } from './card/stat-card.js';
import { once, Stepper } from './controls.js';
import { type Editor, initialsOf, sideClass } from './editor.js';
import { Icon } from './icon.js';

interface Props {
  readonly editor: Editor;
  readonly troop: WrittenTroop;
  readonly sideIndex: number;
  readonly isOpen: boolean;
  onOpen(isOpen: boolean): void;
}

/** One line of the roster, which opens into its stat card. */
export function Troop({ editor, troop, sideIndex, isOpen, onOpen }: Props): VNode {
  const { edit, forecast } = editor;
  const { name, written } = troop;
  const block = editor.blocks[troopKey(troop)];
  const count = countOf(written);
  const hasCount = sideIndex > 0 || count !== 1;
  const isAtFault = forecast.problems.some(({ cause }) =>
    ['.', ':'].some((next) => cause.startsWith(pathOf(troop).join('.') + next)),
  );
  const unplayed = written.unmodelled === undefined ? 0 : (block?.unmodelled.length ?? 0);
  const isNamed = isAtStake(editor.scenario, troop);
  const part = [isNamed && (sideIndex === 0 ? 'Must be protected' : 'Must be killed'), arrivalWords(block?.arrives)];
  const remove = (): void => {
    onOpen(false);
    if (isNamed) editor.say([`With ${name} gone, the objective is to beat every foe.`]);
    edit(removeTroop(troop));
  };
  return (
    <li class={`troop${isAtFault ? ' at-fault' : ''}${count === 0 ? ' absent' : ''}`}>
      <div class="line">
        <button type="button" class="who" aria-expanded={isOpen} onClick={() => onOpen(!isOpen)}>
          <span class={`badge ${sideClass(sideIndex)}`} aria-hidden="true">
            {initialsOf(name)}
          </span>
          <span>
            <b>
              {name} <Icon name="down" />
            </b>
            <small>
              {isAtFault
                ? 'Needs fixing'
                : block &&
                  summaryOf(
                    name,
                    { ...block, level: stockLevelOf(editor.scenario, troop) ?? block.level },
                    hasCount ? '\n' : ' · ',
                  )}
            </small>
            {part.map((words) => words && <small key={words}>{capitalised(words)}</small>)}
            {unplayed > 0 && <small class="caution">{unplayed} not played</small>}
          </span>
        </button>
        {hasCount ? (
          <Stepper
            label={`Number of ${name}`}
            value={count}
            min={isNamed ? 1 : 0}
            max={LIMITS.creatures}
            onChange={(value) => edit(setCount(troop, value))}
          />
        ) : (
          <button type="button" class="quiet" aria-label={`Remove ${name}`} onClick={once(remove)}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {isOpen && <StatCard editor={editor} troop={troop} block={block} onRemove={remove} />}
    </li>
  );
}

function summaryOf(name: string, { level, rank, use, hp, ac, mount }: CreatureSpec, joiner: string): string {
  const what = [level && `Level ${level}`, rank !== 'standard' && rank, use !== name && use].filter(Boolean).join(' ');
  const numbers = [`${hp}\u00a0hp`, ac !== undefined && `AC\u00a0${ac}`, mount && 'mounted'];
  return [what, numbers.filter(Boolean).join(' · ')].filter(Boolean).join(joiner);
}
