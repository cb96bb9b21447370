# After a fall of 30 ft or more, a Fortitude save or death: DC 15, and 1 more for each further 10 ft.
name: Save or die from a fall
rules: 3.5e
house:
  fall_save_or_die:
    when: fall
    while: feet >= 30
    effects: { die: true, save: { vs: fort, dc: 15 + (feet - 30) / 10 } }
