import type { Key } from '../../engine/dice/keyed.js';
import { FEET_PER_SQUARE, spanOf, xOf, yOf, zOf } from '../../engine/grid/geometry/place.js';
import type { Creature } from '../../engine/state/creature.js';
import type { Fight } from '../../engine/state/fight.js';
import { Log, type LogEvent, type Roll } from '../../engine/state/log.js';
import type { Arm } from '../../trials/job.js';
import { trialPlayer } from '../../trials/player.js';
import { isStill, type Token, type TokenState, tokenOf, tokenStateOf } from '../replay/scene.js';
import { type Ending, endingOf } from './examples.js';

/** A longer fight is shown this far, and then as it ends. */
export const MOST_LINES = 3000;
/** Events of these rules announce something new, though they roll nothing. */
const OPENING_RULES = ['attack.charge', 'attack.opportunity', 'attack.area'];

/** One creature at one moment. Its place is in squares, and means nothing without a map. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly span: number;
  /** In feet: above elevation 0, and above the ground beneath it. */
  readonly height: number;
  readonly aloft: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly state: 'up' | 'down' | 'dead' | 'fled' | 'away';
  readonly isRiding: boolean;
  readonly conditions: string;
}

export interface Line {
  readonly creature: number;
  readonly text: string;
  readonly rule: string;
  readonly roll?: Roll;
}

/** One step of a replay: a move, or a roll with all that follows from it. */
export interface Beat {
  readonly when: string;
  readonly lines: readonly Line[];
  /** The attacker and its target. */
  readonly strike?: readonly [number, number];
  /** What is different afterwards. The first beat holds everything. */
  readonly changes: readonly (Partial<Pose> & { readonly creature: number })[];
}

export interface Recording {
  readonly ending: Ending;
  readonly beats: readonly Beat[];
  /** Lines past the most that are kept. */
  readonly cut: number;
}

/** Plays one trial of an encounter on the dice that it has in a run, and keeps all that a player draws. */
export function recordTrial(arm: Arm, seed: Key, trial: number): Recording {
  const log = new Log();

  const recorder = new Recorder(log);
  const observed = trialPlayer(arm, seed, log)(trial);
  return { ending: endingOf(trial, observed), ...recorder.finish() };
}

interface OpenBeat {
  readonly when: string;
  readonly lines: Line[];
  strike?: readonly [number, number];
  readonly changes: Map<number, Partial<Pose>>;
}

class Recorder {
  private readonly beats: OpenBeat[] = [];
  private readonly poses: Partial<Pose>[] = [];
  /** What each pose was made from. An event changes few of them, and a pose is slow to make. */
  private readonly states: (TokenState | undefined)[] = [];
  private fight: Fight | null = null;
  private strike: readonly [number, number] | null = null;
  private isSupporting = false;
  private turn = -1;
  private lines = 0;

  constructor(log: Log) {
    log.watcher = {
      onLull: (fight) => this.rest(fight),
      onTime: () => this.capture(),
      onStrike: (_, attacker, __, target) => {
        this.strike = [attacker.index, target.index];
      },
      onSupport: () => {
        this.isSupporting = true;
      },
      onEvent: (event, creature) => this.see(event, creature),
    };
  }

  finish(): Omit<Recording, 'ending'> {
    const cut = Math.max(0, this.lines - MOST_LINES);
    if (cut > 0) this.open('The end');
    this.lines = 0;
    this.capture();
    const beats = this.beats.map(({ changes, ...beat }) => ({
      ...beat,
      changes: [...changes].map(([creature, pose]) => ({ creature, ...pose })),
    }));
    return { beats, cut };
  }

  private rest(fight: Fight): void {
    if (this.fight === null) this.open('Start');
    this.fight = fight;
    this.capture();
  }

  private see(event: LogEvent, creature: Creature): void {
    if (this.fight === null || ++this.lines > MOST_LINES) return;
    const { when, text, rule, roll } = event;
    if (this.opensBeat(this.fight, event, creature)) {
      // A move is told once it is made, and a roll before anything comes of it.
      this.capture(roll ? [] : [creature.index, creature.sheet.partner]);
      this.open(when);
    }
    const beat = this.beats[this.beats.length - 1];
    if (this.strike !== null) beat.strike = this.strike;
    beat.lines.push({ creature: creature.index, text, rule, ...(roll && { roll }) });
    [this.strike, this.isSupporting, this.turn] = [null, false, this.fight.turn];
    this.capture();
  }

  private opensBeat(fight: Fight, { when, rule, roll }: LogEvent, creature: Creature): boolean {
    if (when !== this.beats[this.beats.length - 1].when || fight.turn !== this.turn) return true;
    if (roll || this.strike !== null || this.isSupporting || OPENING_RULES.includes(rule)) return true;
    const { x, y } = this.poses[creature.index];
    return !rule.startsWith('forced.') && (x !== xOf(creature.place) || y !== yOf(creature.place));
  }

  private open(when: string): void {
    this.beats.push({ when, lines: [], changes: new Map() });
  }

  /** Adds to the last beat whatever has changed since the last look. */
  private capture(except: readonly number[] = []): void {
    if (this.fight === null || this.lines > MOST_LINES) return;
    const { changes } = this.beats[this.beats.length - 1];
    for (const creature of this.fight.creatures) {
      const { index } = creature;
      const state = this.states[index];
      if ((state && isStill(creature, state)) || except.includes(index)) continue;
      this.states[index] = tokenStateOf(creature);
      const [before, pose] = [this.poses[index], poseOf(tokenOf(this.fight, creature))];
      const changed = Object.entries(pose).filter(([key, value]) => before?.[key as keyof Pose] !== value);
      if (changed.length > 0) changes.set(index, { ...changes.get(index), ...Object.fromEntries(changed) });
      this.poses[index] = pose;
    }
  }
}

function poseOf({ place, aloft, hp, maxHp, isUp, isDead, hasFled, isAway, isRiding, conditions }: Token): Pose {
  return {
    x: xOf(place),
    y: yOf(place),
    span: spanOf(place),
    height: zOf(place) * FEET_PER_SQUARE,
    aloft: aloft * FEET_PER_SQUARE,
    hp,
    maxHp,
    state: isDead ? 'dead' : isAway ? 'away' : hasFled ? 'fled' : isUp ? 'up' : 'down',
    isRiding,
    conditions: conditions.join(', '),
  };
}
