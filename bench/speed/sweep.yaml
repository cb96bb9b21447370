name: A sweep of 10,000 skirmishes
rules: 4e
sides:
  party:
    tactics: { target: first }
    creatures:
      fighter: { count: 4, hp: 30, ac: 17, initiative: 1, attacks: { longsword: { bonus: 6, damage: 1d8+4 } } }
  orcs:
    tactics: { target: first }
    creatures:
      orc: { count: 4, hp: 28, ac: 15, attacks: { greataxe: { bonus: 5, damage: 1d12+3 } } }
# About the skirmish's own numbers, so that a trial takes as long on average.
sweep:
  sides.party.creatures.fighter.hp: 21..40
  sides.orcs.creatures.orc.hp: 18..37
  sides.party.creatures.fighter.ac: 15..19
  sides.orcs.creatures.orc.ac: 13..17
