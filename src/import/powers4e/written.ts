// The parts of a creature as a scenario file writes them. Distances are bare numbers, which 4e takes as squares.

export interface Guard {
  if?: string[];
  unless?: string[];
  if_target?: string[];
  unless_target?: string[];
  if_self?: string[];
  in_stance?: string;
  within?: number;
  if_tagged?: string[];
  unless_tagged?: string[];
  if_self_tagged?: string[];
  unless_self_tagged?: string[];
  up_to_size?: string;
  if_type?: string[];
  unless_type?: string[];
  if_cause?: string[];
  if_rank?: string[];
  while?: string;
}

export type Modifiers = Partial<
  Record<
    'attack' | 'damage' | 'defences' | 'ac' | 'fort' | 'ref' | 'will' | 'saves' | 'speed' | 'regeneration' | 'checks',
    number
  >
>;

export interface Effect extends Guard {
  damage?: string;
  heal?: string;
  temporary_hp?: string;
  condition?: string;
  ongoing?: number | string;
  resist?: number;
  vulnerable?: number;
  teleport?: number;
  grant_save?: number;
  end?: string[];
  extra_action?: string;
  ally_attacks?: true | 'any';
  zone?: Zone;
  summon?: string;
  from_the_slain?: true;
  swallow?: number;
  reroll?: true;
  add_to_roll?: number;
  critical?: true;
  cancel?: true;
  set_damage?: string;
  modifier?: Modifiers;
  push?: number;
  pull?: number;
  slide?: number;
  shift?: number;
  grab?: true | number;
  die?: true;
  halt?: true;
  tag?: string;
  untag?: string;
  by?: number | string;
  one_of?: Effect[];
  all_of?: Effect[];
  become?: string;
  hp?: string;
  lose_action?: string[];
  release?: true;
  split?: true;
  unhealable?: string;
  swap?: true;
  away?: true;
  drags?: true;
  spend?: true;
  chance?: number;
  rounds?: number;
  save?: { dc: number };
  ends_on?: { dc: number };
  check?: { bonus: number; dc: string };
  stance?: string;
  lose_surge?: number;
  attack?: string;
  recharge?: string;
  type?: string[];
  surge?: true;
  magical?: false;
  on?: 'self' | 'target' | 'attacker' | 'ally' | 'self_or_ally' | 'allies' | 'enemy' | 'enemies' | 'anyone';
  range?: number;
  from?: 'target';
  sustain?: string;
  until?: string;
  or_until?: string[];
  grows?: number;
  if_stopped?: Effect[];
  with?: Effect[];
  after?: Effect[];
  worsens_to?: Effect[];
}

export interface Zone {
  radius?: number;
  effects?: Effect[];
  when?: string[];
  affects?: Aura['affects'];
  conceals?: true;
}

export interface Use {
  action?: string;
  use?: 'encounter' | 'daily';
  uses?: number;
  recharge?: number;
  cooldown?: number;
}

export interface Shape {
  reach?: number;
  range?: number | number[];
  min_range?: number;
  burst?: number;
  blast?: number;
  wall?: number;
  spares_allies?: true;
  charge?: true;
}

export interface Move {
  up_to: number;
  by?: 'shift' | 'fly';
  attack?: 'in_passing' | 'trampling' | 'each_in_reach';
}

export interface Attack extends Use, Shape, Guard {
  move?: Move;
  bonus?: number;
  vs?: string;
  automatic?: true;
  damage?: string;
  type?: string[];
  damage_if?: Guard & { damage: string };
  critical_damage?: string;
  miss?: 'half';
  basic?: true;
  group?: string;
  provokes?: false;
  advantage?: true;
  keywords?: string[];
  hit?: Effect[];
  on_miss?: Effect[];
  effects?: Effect[];
  routine?: (string | { attack: string; bonus: number })[];
  spread?: true;
  all_hit?: Effect[];
}

export interface Support extends Use {
  target?: 'ally' | 'allies';
  range?: number;
  provokes?: true;
  effects: Effect[];
}

export interface Trait extends Guard {
  when?: string;
  limit?: 'round' | 'encounter';
  immediate?: true;
  attack?: number | string;
  against?: string[];
  damage?: string;
  defences?: number;
  ac?: number;
  fort?: number;
  ref?: number;
  will?: number;
  uses?: number;
  attack_roll?: 'better';
  saves?: number;
  advantage?: true;
  lends_advantage?: number;
  recharge?: number;
  effects?: Effect[];
}

export interface Aura {
  radius: number;
  affects: 'enemies' | 'allies' | 'all';
  when: 'start_of_turn' | 'end_of_turn' | 'always' | 'miss' | 'failed_save' | 'healed' | 'dies';
  effects: Effect[];
}

/** Without the keys that say nothing. */
export function trimmed<Map extends object>(map: Map): Map {
  const says = (value: unknown): boolean =>
    value !== undefined && (typeof value !== 'object' || Object.keys(value ?? {}).length > 0);
  return Object.fromEntries(Object.entries(map).filter(([, value]) => says(value))) as Map;
}
