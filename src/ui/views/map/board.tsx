import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { FEET_PER_SQUARE } from '../../../engine/grid/geometry/place.js';
import { Rulers } from '../../../report/replay/rulers.js';
import type { LayeredRules } from '../../../scenario/load/rule-layers.js';
import { describeEntry } from '../../edits/brushes.js';
import { legendOf, marksOf, type Rows, rowsOf, type Square, WALL } from '../../edits/ground.js';
import { type Edit, inTurn, mapAt } from '../../edits/paths.js';
import { movePiece, withRoom } from '../../edits/placing.js';
import { goalLetterOf } from '../../edits/set-piece.js';
import { sidesOf } from '../../edits/troops.js';
import { arrivalWords } from '../../wording.js';
import { type Editor, initialsOf, sideClass } from '../editor.js';
import type { MapTool } from './palette.js';
import { pictureOf } from './picture.js';
import { covers, idOf, piecesNow, type Standing } from './pieces.js';
import { type Point, pointFacing, STEPS, squareAt, squaresAlong } from './strokes.js';

interface Props {
  readonly editor: Editor;
  readonly rules: LayeredRules;
  readonly rows: Rows;
  readonly tool: MapTool;
  /** Which side of the cursor's square the keyboard builds on. */
  readonly facing: string;
  readonly isZoomed: boolean;
}

/** From where the pointer went down to where it is. */
interface Gesture {
  readonly points: readonly Point[];
  readonly piece?: string;
}

/** A larger map is not drawn again until a stroke ends. */
const LIVE_SQUARES = 2500;

export function Board({ editor, rules, rows, tool, facing, isZoomed }: Props): VNode {
  const { scenario, edit, forecast } = editor;
  const [width, height] = [rows[0].length, rows.length];
  const board = useRef<HTMLDivElement>(null);
  const [gesture, showGesture] = useState<Gesture | null>(null);
  const latest = useRef(gesture);
  const [chosen, setChosen] = useState<string | null>(null);
  const [pointed, setPointed] = useState<Square | null>(null);
  const cursor: Square = [Math.min(pointed?.[0] ?? 0, width - 1), Math.min(pointed?.[1] ?? 0, height - 1)];
  const pieces = useMemo(
    () => piecesNow(scenario, forecast.stage).filter(({ x, y }) => x < width && y < height),
    [scenario, forecast.stage],
  );
  const pieceOf = (id: string | null | undefined): Standing | undefined => pieces.find((piece) => idOf(piece) === id);

  const strokeOf = (points: readonly Point[]): Edit =>
    tool.stroke?.(points, (x, y) => !pieces.some((piece) => covers(piece, x, y))) ?? ((same) => same);
  const stroke = gesture && tool.stroke ? gesture.points : null;
  const isLive = width * height <= LIVE_SQUARES;
  const shown = stroke && isLive ? strokeOf(stroke)(scenario) : scenario;
  const mapText = useMemo(() => JSON.stringify(shown.map), [shown.map]);
  const picture = useMemo(() => pictureOf(shown.map, rules, sidesOf(scenario)), [mapText, rules]);
  const starts = useMemo(() => startsOf(rowsOf(shown) ?? rows, marksOf(shown)), [shown]);
  const goalLetter = goalLetterOf(scenario);
  const [goal] = useMemo(() => startsOf(rowsOf(shown) ?? rows, goalLetter ? [goalLetter] : []), [shown]);

  const fits = (piece: Standing, [left, top]: Square): boolean =>
    Array.from({ length: piece.span ** 2 }, (_, nth) => [
      left + (nth % piece.span),
      top + Math.floor(nth / piece.span),
    ]).every(
      ([x, y]) =>
        rows[y]?.[x] !== undefined &&
        rows[y][x] !== WALL &&
        mapAt(legendOf(scenario), [rows[y][x]]).terrain !== 'blocking' &&
        !pieces.some((other) => other !== piece && covers(other, x, y)),
    );
  const move = (piece: Standing | undefined, to: Square): boolean => {
    const isMove = piece !== undefined && (to[0] !== piece.x || to[1] !== piece.y) && fits(piece, to);
    if (isMove) edit((data) => withRoom(movePiece(pieces, piece, to)(data), piece));
    return isMove;
  };
  const draggedTo = ({ x, y }: Standing, { points }: Gesture): Point => {
    const [from, to] = [points[0], points[points.length - 1]];
    return [x + to[0] - from[0], y + to[1] - from[1]];
  };
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const box = (board.current as HTMLElement).getBoundingClientRect();
    const within = (share: number, size: number): number => Math.max(0, Math.min(size - 0.01, share * size));
    return [within((clientX - box.left) / box.width, width), within((clientY - box.top) / box.height, height)];
  };
  const setGesture = (next: Gesture | null): void => {
    latest.current = next;
    showGesture(next);
  };

  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    const piece = (event.target as HTMLElement).dataset.piece;
    if (tool.stroke || piece) board.current?.setPointerCapture(event.pointerId);
    setPointed(squareAt(pointOf(event)));
    setGesture({ points: [pointOf(event)], piece });
  };
  const drag = (event: PointerEvent): void => {
    if (!event.isPrimary) return;
    const [point, now] = [pointOf(event), latest.current];
    if (now) setGesture({ ...now, points: [...now.points, point] });
    if (squareAt(point).join() !== cursor.join()) setPointed(squareAt(point));
  };
  const release = (event: PointerEvent): void => {
    const done = latest.current;
    if (done === null || !event.isPrimary) return;
    setGesture(null);
    const piece = pieceOf(done.piece);
    if (tool.stroke) edit(inTurn(strokeOf(done.points), withRoom));
    else if (piece === undefined) {
      if (move(pieceOf(chosen), squareAt(pointOf(event)))) setChosen(null);
    } else {
      const [x, y] = draggedTo(piece, done).map(Math.round);
      setChosen(x === piece.x && y === piece.y && chosen !== done.piece ? idOf(piece) : null);
      move(piece, [x, y]);
    }
  };
  const onKey = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    const piece = pieceOf((event.target as HTMLElement).dataset.piece);
    const isPress = event.key === ' ' || event.key === 'Enter';
    if (event.key === 'Escape') setChosen(null);
    if (!step && !isPress) return;
    event.preventDefault();
    if (step && piece) {
      // It hops over whatever is in the way.
      for (let far = 1; far < Math.max(width, height); far++)
        if (move(piece, [piece.x + step[0] * far, piece.y + step[1] * far])) break;
    } else if (step) setPointed([Math.max(0, cursor[0] + step[0]), Math.max(0, cursor[1] + step[1])]);
    else if (tool.stroke) edit(inTurn(strokeOf([pointFacing(cursor, facing)]), withRoom));
    else if (move(pieceOf(chosen), cursor)) setChosen(null);
    else {
      const under = piece ?? pieces.find((one) => covers(one, ...cursor));
      setChosen(under ? idOf(under) : null);
    }
  };

  const boxOf = ([x, y]: Point, span: number): Record<string, string | number> => ({
    '--x': x,
    '--y': y,
    '--span': span,
  });
  const dragged = gesture && pieceOf(gesture.piece);
  const [landingX, landingY] = dragged ? draggedTo(dragged, gesture).map(Math.round) : [];
  const symbol = rows[cursor[1]][cursor[0]];
  const there = [
    symbol === WALL ? 'Wall' : describeEntry(mapAt(legendOf(scenario), [symbol])),
    ...(symbol === goalLetter ? ['the goal'] : []),
    ...pieces.filter((piece) => covers(piece, ...cursor)).map(describePiece),
  ];
  const readout = pointed ? `[${cursor.join(', ')}] ${there.join(', ')}` : `A square is ${FEET_PER_SQUARE} ft.`;
  return (
    <>
      <div class={`board-frame${isZoomed ? ' zoomed' : ''}`}>
        <div
          ref={board}
          class={`board${tool.stroke ? ' painting' : ''}`}
          style={{ '--across': width, '--down': height }}
          role="application"
          aria-label="Map. Arrow keys move the cursor, and Space uses the tool."
          // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
          tabIndex={0}
          onPointerDown={press}
          onPointerMove={drag}
          onPointerUp={release}
          onPointerCancel={() => setGesture(null)}
          onKeyDown={onKey}
        >
          <svg class="map" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <g dangerouslySetInnerHTML={{ __html: picture?.ground ?? '' }} />
            {starts.map((squares, side) => (
              <path key={side} class={`start ${sideClass(side)}`} d={outlineOf(squares)} />
            ))}
            {goal && <path class="goal" d={outlineOf(goal)} />}
            <Rulers width={width} height={height} />
            {stroke && !isLive && <path class="stroke" d={outlineOf(squaresAlong(stroke))} />}
          </svg>
          <span class="cursor" style={boxOf(cursor, 1)} />
          {dragged && fits(dragged, [landingX, landingY]) && (
            <span class="landing" style={boxOf([landingX, landingY], dragged.span)} />
          )}
          {pieces.map((piece) => (
            <button
              key={idOf(piece)}
              type="button"
              class={`piece ${sideClass(piece.sideIndex)}${piece === dragged ? ' held' : ''}${piece.arrives ? ' awaited' : ''}`}
              style={boxOf(gesture && piece === dragged ? draggedTo(piece, gesture) : [piece.x, piece.y], piece.span)}
              data-piece={idOf(piece)}
              title={describePiece(piece)}
              aria-label={`${describePiece(piece)}, at ${piece.x}, ${piece.y}`}
              aria-pressed={chosen === idOf(piece)}
              disabled={tool.stroke !== undefined}
            >
              {initialsOf(piece.name, piece.isOneOfMany ? piece.copy : undefined)}
            </button>
          ))}
          {pieces
            .filter((piece) => piece !== dragged && (piece.mount || piece.aloft > 0 || piece.arrives))
            .map(({ x, y, span, mount, aloft, arrives }, index) => (
              <span key={index} class="tag" style={boxOf([x, y], span)} aria-hidden="true">
                {[
                  arrives && (typeof arrives === 'number' ? `rd ${arrives}` : 'later'),
                  mount && `on ${mount}`,
                  aloft > 0 && `↑${aloft} ft`,
                ]
                  .filter(Boolean)
                  .join(' ')}
              </span>
            ))}
        </div>
      </div>
      <p class="aside readout" role="status">
        {picture ? readout : 'This map cannot be drawn until its fault is mended.'}
      </p>
    </>
  );
}

function describePiece({ label, mount, aloft, arrives }: Standing): string {
  const who = mount ? `${label} on a ${mount}` : label;
  return [who, aloft > 0 && `${aloft} ft up`, arrivalWords(arrives)].filter(Boolean).join(', ');
}

function startsOf(rows: Rows, marks: readonly string[]): Square[][] {
  return marks.map((mark) =>
    rows.flatMap((row, y) => row.flatMap((one, x): Square[] => (one === mark ? [[x, y]] : []))),
  );
}

function outlineOf(squares: readonly Square[]): string {
  return squares.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join('');
}
