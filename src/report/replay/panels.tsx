import type { VNode } from 'preact';
import type { Roll } from '../../engine/state/log.js';
import type { Beat, Pose } from '../../study/detail/recording.js';
import { isOnField } from './frames.js';
import type { Reel } from './reel.js';
import { healthOf, sideClass } from './stage.js';

/** What happened in one beat, each roll with its reasons. */
export function Narration({ reel: { cast }, beat }: { reel: Reel; beat: Beat }): VNode {
  return (
    <div class="beat">
      {beat.lines.map(({ creature, text, rule, roll }) => (
        <p title={rule}>
          <b>{cast[creature].name}</b> {text}
          {roll && <Reasons roll={roll} />}
        </p>
      ))}
      {beat.lines.length === 0 && (
        <p>{beat.when === 'Start' ? 'Everyone is in place. Press Play, or Step.' : beat.when}</p>
      )}
    </div>
  );
}

function Reasons({ roll: { natural, total, against, modifiers } }: { roll: Roll }): VNode {
  return (
    <span class="roll">
      <span>
        d20 <b>{natural}</b>
      </span>
      {modifiers.map(({ value, reason, rule }) => (
        <span title={rule}>
          <b>{value > 0 ? `+${value}` : value}</b> {reason}
        </span>
      ))}
      <span class="total">
        = <b>{total}</b> against {against}
      </span>
    </span>
  );
}

/** Everyone's hit points, height and conditions. */
export function Roster({ reel: { sides, cast, drawing }, poses }: { reel: Reel; poses: readonly Pose[] }): VNode {
  return (
    <div class="roster">
      {sides.map((name, side) => (
        <div>
          <h4>{name}</h4>
          {cast.map((actor, index) => {
            const pose = poses[index];
            return (
              actor.side === side && (
                <div class={`member ${isOnField(pose) ? pose.state : 'fled'}`}>
                  <i class={sideClass(actor)}>
                    <b>{actor.mark}</b>
                  </i>
                  <span>
                    {actor.name}{' '}
                    <small>
                      {[drawing && isOnField(pose) && heightText(pose), pose.conditions].filter(Boolean).join(', ')}
                    </small>
                  </span>
                  <span class={`health ${sideClass(actor)}`} style={{ '--left': `${100 * healthOf(pose)}%` }}>
                    <b>
                      {pose.hp}/{pose.maxHp}
                    </b>
                  </span>
                </div>
              )
            );
          })}
        </div>
      ))}
    </div>
  );
}

function heightText({ height, aloft }: Pose): string {
  if (aloft > 0) return `${aloft} ft up`;
  return height === 0 ? '' : `at ${height > 0 ? '+' : ''}${height} ft`;
}
