name: Mobs against giants
# Numbers bring flanks, and size brings hit points but also room for more attackers.
rules: hdd
runs: 1500
sides:
  mob:
    creatures:
      villager: { use: skirmisher, level: 1 }
  giant:
    creatures:
      giant: { use: brute, level: 20 }
sweep:
  sides.mob.creatures.villager.count: [8, 10, 12, 14, 16]
  sides.giant.creatures.giant.size: [medium, large, huge]
variants:
  no_crowding: { rules.size.crowding: false }
  no_flanking: { rules.attack.flanking: false }
