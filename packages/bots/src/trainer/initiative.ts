// The roll for who acts first in a battle.
import { actionOdds, type Battle, type Fighter, newBattle, type Rulings } from '@monster-trainer/engine/trainer';

/** The mean of `worthOf` over both ways that a new battle can begin. */
export function beforeInitiative(rulings: Rulings, battle: Battle, worthOf: (begun: Battle) => number): number {
  // The away side goes first only by winning outright, just as it would have to for an Escape.
  const awayFirst = actionOdds(rulings, battle, 'away', 'escape').chance;
  return (1 - awayFirst) * worthOf(battle) + awayFirst * worthOf({ ...battle, first: 'away', next: 'away' });
}

/** A battle that is only being weighed, so it has no place. The home side is always a player's. */
export function supposedBattle(home: Fighter, away: Fighter): Battle {
  if (home.seat === null) throw new Error('The home side has no seat');
  return newBattle(home.seat, 0, home, away);
}
