import { Cause } from '../program/condition.js';
import { Defence } from '../program/power.js';
import { Nobody } from '../program/program.js';

/** The roll, blow or fall that abilities are answering. It is scratch space: between two actions, none is open. */
export class Moment {
  damage = 0;
  types = 0;
  cause: Cause = Cause.None;
  /** The lowest roll is 1 and the highest 20, whatever the dice. */
  natural = 0;
  /** By how much the roll succeeds; below 0 if it fails. */
  margin = 0;
  /** Whether it is a save's 1, which fails whatever is added. */
  isBeyondNumbers = false;
  feet = 0;
  attacker: number = Nobody.Index;
  /** Whom an interrupted attack roll is aimed at, and at which defence. */
  defender: number = Nobody.Index;
  defence: Defence = Defence.Ac;
  /** The ally that it is about. */
  ally: number = Nobody.Index;
  /** The target, while an effect is falling on others. */
  target: number = Nobody.Index;
  /** What interrupts have made of it. */
  isCritical = false;
  isCancelled = false;
  isRerolled = false;
  bypassesHp = false;
  addedToRoll = 0;
  /** What new modifiers will do to the margin, once the roll is judged again. */
  marginShift = 0;
  /** Whoever takes the hit in its target's place. */
  substitute: number = Nobody.Index;

  /** A moment within another keeps the feet of a fall, and nothing else. */
  begin(feet: number): void {
    this.damage = 0;
    this.types = 0;
    this.cause = Cause.None;
    this.natural = 0;
    this.margin = 0;
    this.isBeyondNumbers = false;
    this.feet = feet;
    this.attacker = Nobody.Index;
    this.defender = Nobody.Index;
    this.ally = Nobody.Index;
    this.target = Nobody.Index;
    this.isCritical = false;
    this.isCancelled = false;
    this.isRerolled = false;
    this.bypassesHp = false;
    this.addedToRoll = 0;
    this.marginShift = 0;
    this.substitute = Nobody.Index;
  }
}

/** How deep moments can lie within each other. Nothing interrupts one that is deeper. */
export const DEEPEST_MOMENT = 64;
