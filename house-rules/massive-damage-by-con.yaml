# The threshold for massive damage is the creature's Constitution score.
name: Massive damage by Constitution
rules: 3.5e
damage:
  massive: { threshold: con_left }
