# What do reserve points do for a party over a day of fights? Each day is played three times on the same dice: under the
# injury rules, under the same rules with no reserve, and under plain 3.5e.
name: What are reserve points worth?
kind: day
rules: [3.5e, injury]
runs: 1200
level: 5
sides:
  party:
    creatures:
      fighter: { use: fighter }
      rogue: { use: rogue }
      cleric: { use: cleric }
      wizard: { use: wizard }
rest_between: 60
# The party calls it a day once someone is dead or down for good, or half of its hit points are gone.
turn_back: { fallen: 1, hp_left: 0.5 }
# Six fights at the party's level, where 3.5e expects a party to manage four. With no map anyone can reach anyone, so
# the monsters choose at random, as if the frail kept out of their way well enough to be hit no more than the strong.
steps:
  brute: { sides: { monsters: { tactics: &any { target: random }, creatures: { brute: { use: brute } } } } }
  skirmisher: { sides: { monsters: { tactics: *any, creatures: { skirmisher: { use: skirmisher } } } } }
  artillery: { sides: { monsters: { tactics: *any, creatures: { artillery: { use: artillery } } } } }
  soldier: { sides: { monsters: { tactics: *any, creatures: { soldier: { use: soldier } } } } }
  lurker: { sides: { monsters: { tactics: *any, creatures: { lurker: { use: lurker } } } } }
  controller: { sides: { monsters: { tactics: *any, creatures: { controller: { use: controller } } } } }
variants:
  no reserve: { rules.reserve.convert: false, rules.reserve.overflow: false }
  no injury rules: { rules: 3.5e }
parts:
  With a cleric:
    sweep:
      level: [1, 3, 5, 10, 15]

  With a barbarian in the cleric's place:
    sides:
      party:
        creatures:
          fighter: { use: fighter }
          rogue: { use: rogue }
          barbarian: { use: barbarian }
          wizard: { use: wizard }
    sweep:
      level: [1, 3, 5, 10, 15]

  By the minutes of rest between fights, at level 5:
    sweep:
      rest_between: [0, 5, 15, 30, 60]
