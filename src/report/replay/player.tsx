import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { framesOf, momentsOf } from './frames.js';
import { Narration, Roster } from './panels.js';
import type { Reel, Showing } from './reel.js';
import { Stage } from './stage.js';

const SPEEDS = [1, 2, 4];
const BEAT_MILLISECONDS = 1100;
const EARLIER_BEATS = 3;
const MOST_MOMENTS = 12;

/** Where the viewer was. Whoever hides a player and shows it again holds this meanwhile. */
export interface Bookmark {
  title?: string;
  /** The showing that `at` is a beat of, by how it was chosen. */
  choice?: string;
  at?: number;
}

/** Replays a reel's fights. Its styles are in FIGHT_STYLE. */
export function ReplayPlayer({ reel, bookmark = {} }: { reel: Reel; bookmark?: Bookmark }): VNode {
  const [title, choose] = useState(bookmark.title);
  const showing = reel.showings.find((one) => one.title === title) ?? reel.showings[0];
  return (
    <div class="player">
      <div class="showings">
        {reel.showings.map((one) => (
          <button type="button" aria-pressed={one === showing} onClick={() => choose(one.title)}>
            <b>{one.title}</b> <small>{one.outcome}</small>
          </button>
        ))}
      </div>
      <Screen key={showing.choice} reel={reel} showing={showing} bookmark={bookmark} />
    </div>
  );
}

function Screen({ reel, showing, bookmark }: { reel: Reel; showing: Showing; bookmark: Bookmark }): VNode {
  const { beats } = showing;
  const last = beats.length - 1;
  const frames = useMemo(() => framesOf(beats), [beats]);
  const moments = useMemo(() => momentsOf(beats, reel.cast).slice(0, MOST_MOMENTS), [beats, reel]);
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const [{ at, isPlaying }, setPosition] = useState({
    at: bookmark.choice === showing.choice ? Math.min(last, bookmark.at ?? 0) : 0,
    isPlaying: false,
  });
  const go = (to: number, plays = false): void =>
    setPosition({ at: Math.max(0, Math.min(last, to)), isPlaying: plays && to < last });
  Object.assign(bookmark, { title: showing.title, choice: showing.choice, at });

  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => go(at + 1, true), BEAT_MILLISECONDS / speed) : undefined;
    return () => clearTimeout(timer);
  }, [showing, at, isPlaying, speed]);

  return (
    <>
      <Stage reel={reel} beat={beats[at]} poses={frames[at]} before={frames[Math.max(0, at - 1)]} />
      <div class="controls">
        <button type="button" class="play" onClick={() => (isPlaying ? go(at) : go(at === last ? 0 : at + 1, true))}>
          {isPlaying ? 'Pause' : 'Play'}
        </button>
        <button type="button" aria-disabled={at === 0} onClick={() => go(at - 1)}>
          Back
        </button>
        <button type="button" aria-disabled={at === last} onClick={() => go(at + 1)}>
          Step
        </button>
        <button
          type="button"
          aria-label={`Speed ${speed}`}
          onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
        >
          {speed}×
        </button>
        <input
          type="range"
          aria-label="Moment of the fight"
          aria-valuetext={`${beats[at].when}, step ${at} of ${last}`}
          min={0}
          max={last}
          value={at}
          onInput={(event) => go(Number(event.currentTarget.value))}
        />
        <output>{beats[at].when}</output>
      </div>
      <div class="moments">
        {moments.map(({ beat, text }) => (
          <button type="button" onClick={() => go(beat)}>
            {text}
          </button>
        ))}
      </div>
      <div class="telling">
        <div class="beats">
          <div aria-live={isPlaying ? 'off' : 'polite'}>
            <Narration reel={reel} beat={beats[at]} />
          </div>
          {beats
            .slice(Math.max(1, at - EARLIER_BEATS), at)
            .reverse()
            .map((beat) => (
              <Narration reel={reel} beat={beat} />
            ))}
        </div>
        <Roster reel={reel} poses={frames[at]} />
      </div>
      {reel.drawing && <div class="legend aside" dangerouslySetInnerHTML={{ __html: reel.drawing.legend }} />}
      <p class="aside">
        {showing.choice}
        {!reel.drawing && ' This fight has no map, so the ranks show only who strikes whom.'}
      </p>
    </>
  );
}
