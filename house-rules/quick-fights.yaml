# Monsters have half their hit points, rounded up, and deal double damage.
name: Quick fights
house:
  frail_monsters:
    for: monsters
    creature: { hp: ceil(hp / 2) }
  fierce_monsters:
    for: monsters
    when: would_deal
    effects: { set_damage: 2 * damage }
