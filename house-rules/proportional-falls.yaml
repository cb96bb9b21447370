# A fall takes 2d10 percent of full hit points for each 10 ft.
name: Proportional falls
fall:
  damage: { dice: 2d10, harms: percent_of_hp }
