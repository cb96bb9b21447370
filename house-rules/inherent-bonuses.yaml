# Heroes gain +1 to attacks and damage at level 2, and to defences at level 4, and 1 more to each every five levels.
name: Inherent bonuses
rules: 4e
house:
  inherent_bonuses:
    for: heroes
    creature:
      modifiers:
        inherent: { attack: (level + 3) / 5, damage: (level + 3) / 5, defences: (level + 1) / 5, bonus_type: inherent }
