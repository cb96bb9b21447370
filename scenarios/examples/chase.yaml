# A thief runs from a guard who is no faster, but has the wind to keep it up.
name: Does the guard catch the thief?
kind: travel
rules: [3.5e, dunya]
pace: run
time: 5 dakika
head_start: 600 ft
creature: { hero: true, hp: 14, con: 10, fort: 1, speed: 30 ft }
pursuer:
  creature: { hp: 16, con: 12, fort: 4, speed: 30 ft }
variants:
  guard has Endurance: { pursuer.creature.feats: [endurance] }
  thief has Run: { creature.feats: [run] }
  guard in plate: { pursuer.encumbered: true }
