import type { VNode } from 'preact';
import type { Beat, Pose } from '../../study/detail/recording.js';
import type { Spot } from './frames.js';
import { isOnField, ranksOf, spotsOf } from './frames.js';
import type { Actor, Reel } from './reel.js';
import { Rulers } from './rulers.js';

interface StageProps {
  readonly reel: Reel;
  readonly beat: Beat;
  readonly poses: readonly Pose[];
  readonly before: readonly Pose[];
}

const DEPTHS = ['dead', 'down', 'up'];

/** The map and everyone on it, with the move or the strike just made. */
export function Stage({ reel: { drawing, goal, cast }, beat, poses, before }: StageProps): VNode {
  const ranks = drawing ? null : ranksOf(cast);
  const { width, height } = drawing ?? ranks ?? { width: 1, height: 1 };
  const placed = (pose: Pose, index: number): Pose =>
    ranks ? { ...pose, ...ranks.places[index], span: 1, isRiding: false } : pose;
  const now = poses.map(placed);
  const spots = spotsOf(now);
  // The smaller goes on top, so that nobody is hidden under a larger one.
  const depth = (index: number): number =>
    -1e6 * spots[index].size + 1e3 * DEPTHS.indexOf(now[index].state) + Number(now[index].isRiding);
  const order = [...now.keys()]
    .filter((index) => isOnField(now[index]))
    .sort((one, other) => depth(one) - depth(other));
  const trails = before.map(placed).map((from, index) => (isOnField(from) ? lineBetween(from, now[index]) : ''));
  const [attacker, target] = beat.strike?.map((index) => now[index]) ?? [];
  return (
    <svg
      class="map"
      viewBox={`0 0 ${width} ${height}`}
      style={{ '--across': width, '--down': height }}
      role="img"
      aria-label="Where everyone is"
    >
      {drawing ? (
        <g dangerouslySetInnerHTML={{ __html: drawing.ground }} />
      ) : (
        <rect class="floor" width={width} height={height} />
      )}
      {goal?.map(([x, y]) => (
        <rect class="goal" x={x} y={y} width="1" height="1" style={{ fill: 'var(--s2)', opacity: 0.35 }}>
          <title>The goal</title>
        </rect>
      ))}
      {drawing && <Rulers width={width} height={height} />}
      <path class="trail" d={trails.join('')} />
      {attacker && <path class="strike" d={lineBetween(attacker, target)} />}
      {order.map((index) => (
        <Token
          key={index}
          actor={cast[index]}
          pose={now[index]}
          spot={spots[index]}
          change={now[index].hp - before[index].hp}
          isRidden={now.some(
            (other) =>
              other !== now[index] &&
              other.isRiding &&
              lineBetween({ ...other, span: now[index].span }, now[index]) === '',
          )}
          isActing={index === (beat.strike?.[0] ?? beat.lines[0]?.creature)}
        />
      ))}
    </svg>
  );
}

function lineBetween(from: Pose, to: Pose): string {
  const [start, end] = [from, to].map(({ x, y, span }) => `${x + span / 2} ${y + span / 2}`);
  return start === end ? '' : `M${start}L${end}`;
}

interface TokenProps {
  readonly actor: Actor;
  readonly pose: Pose;
  readonly spot: Spot;
  /** In hit points, over the last beat. */
  readonly change: number;
  readonly isActing: boolean;
  readonly isRidden: boolean;
}

function Token({ actor, pose, spot: { x, y, size }, change, isActing, isRidden }: TokenProps): VNode {
  const { hp, maxHp, aloft, state, isRiding, conditions } = pose;
  return (
    <g
      class={`token ${sideClass(actor)} ${state}${isActing ? ' acting' : ''}`}
      style={{ transform: `translate(${x}px,${y}px) scale(${size})`, '--size': size }}
    >
      <title>{`${actor.name}: ${hp} of ${maxHp} hit points${conditions && `, ${conditions}`}`}</title>
      <rect class="body" x=".07" y=".07" width=".86" height=".86" rx={actor.side === 0 ? 0.41 : 0.14} />
      <text class={isRidden ? 'ridden' : ''} x={isRidden ? 0.6 : 0.5} y={isRidden ? 0.65 : 0.47}>
        {actor.mark}
      </text>
      {state === 'dead' ? (
        <path class="cross" d="M.15 .15l.7.7m0-.7l-.7.7" />
      ) : (
        <>
          <path class="lost" d="M.1 .92h.8" />
          <path class="left" d={`M.1 .92h${0.8 * healthOf(pose)}`} />
        </>
      )}
      {aloft > 0 && !isRiding && (
        <text class="level" x=".5" y={1 + 0.25 / size}>
          ↑{aloft} ft
        </text>
      )}
      {change !== 0 && (
        <text class="level change" x=".5" y={-0.12 / size}>
          {change > 0 ? `+${change}` : change}
        </text>
      )}
    </g>
  );
}

export function healthOf({ hp, maxHp }: Pose): number {
  return Math.max(0, Math.min(1, hp / maxHp));
}

/** The first side is round and blue; its enemies are square. */
export function sideClass({ side }: Actor): string {
  return `s${side === 0 ? 0 : 1 + ((side - 1) % 5)}`;
}
