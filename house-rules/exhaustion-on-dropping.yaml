# Each drop gives -1 to attacks and saves. A night's rest removes one.
name: Exhaustion on dropping
house:
  exhaustion:
    counter: { of: creature }
  dropping_exhausts: { when: dropped, effects: { count: exhaustion } }
  exhausted: { attack: -exhaustion, saves: -exhaustion }
  sleep_restores: { when: long_rest, effects: { count: exhaustion, by: -1 } }
