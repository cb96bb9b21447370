# Half the gap between AC and touch AC, rounded down, leaves AC and comes off the damage of each weapon.
name: Armour as reduction
rules: 3.5e
house:
  armour_as_reduction:
    creature:
      ac: ac - floor(max(0, ac - touch_ac) / 2)
      armour: armour + floor(max(0, ac - touch_ac) / 2)
