// The skirmish in dnd-combat-simulator. It has no critical hits or dying, so it does a little less than the loop.
import peer from 'dnd-combat-simulator';
import { Turns } from './turns.mjs';

const FIGHTS_IN_A_TURN = 500;

const combat = new peer.Combat();
// Hit points, AC, initiative, attack bonus, then the damage's die, dice and bonus.
const SIDES = { fighter: [30, 17, 1, 6, 8, 1, 4], orc: [28, 15, 0, 5, 12, 1, 3] };
for (const [name, numbers] of Object.entries(SIDES)) {
  const party = new peer.Party();
  // As "target: first". It also spares the peer the sort that it would do for each attack.
  party.selectTarget = (opponents) => opponents[0];
  for (let count = 0; count < 4; count++) party.addMember(new peer.Combatant(name, ...numbers));
  combat.addParty(party, name);
}

const turns = new Turns(1);
let rates = null;
while (rates === null) {
  for (let fight = 0; fight < FIGHTS_IN_A_TURN; fight++) {
    combat.runFight();
    combat.reset();
  }
  rates = turns.take(FIGHTS_IN_A_TURN);
}
console.log(JSON.stringify(rates));
