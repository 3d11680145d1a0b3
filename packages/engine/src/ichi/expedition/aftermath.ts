// After any rescue: home to a settlement and its clinic, and a roll on the Stuck and Helpless table.
import { rollOne } from '../../core/dice.ts';
import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { INJURY_SLOTS, type Trainer } from '../campaign.ts';
import { STATS } from '../content/almanac.ts';
import type { EventOf } from '../events.ts';
import { fullRest, type Legamon } from '../legamon.ts';
import type { Move } from '../move.ts';
import { AFTERMATHS, type Aftermath } from './commands.ts';
import { loseOneItem } from './finds.ts';
import { routeNear } from './ground.ts';
import { anyOf, oneOf } from './tables.ts';

type Toll = Partial<Pick<EventOf<'aftermath'>, 'name' | 'stat' | 'lost'>>;

/** Pools keep 1 die. */
const spareStats = ({ stats }: Legamon) => STATS.filter((stat) => stats[stat] > 1);

/** Null if the row cannot befall this trainer, and so is rolled again. */
function exact(move: Move, trainer: Trainer, aftermath: Aftermath): Toll | null {
  // The sides of these dice would count the trainer's pack and a legamon's pools.
  const roller = move.unseenBy(trainer.seat);
  const { team } = trainer;
  switch (aftermath) {
    case 'strengthened':
      for (const legamon of team) legamon.bond++;
      return {};
    case 'hardship':
      return {
        lost: Array.from({ length: rollOne(roller, 6) }).flatMap(() => loseOneItem(roller, trainer.pack) ?? []),
      };
    case 'scar': {
      const legamon = anyOf(
        roller,
        team.filter((each) => spareStats(each).length > 0),
      );
      if (!legamon) return null;
      const stat = oneOf(roller, spareStats(legamon));
      legamon.stats[stat]--;
      fullRest(legamon);
      return { name: legamon.name, stat };
    }
    case 'lingering':
      if (trainer.scars + 1 >= INJURY_SLOTS) return null;
      trainer.scars++;
      return {};
    case 'fallingOut': {
      const legamon = oneOf(roller, team);
      legamon.bond = 1;
      return { name: legamon.name };
    }
    case 'parted': {
      if (team.length < 2) return null;
      const legamon = copyOf(oneOf(roller, team));
      trainer.team = team.filter(({ id }) => id !== legamon.id);
      trainer.parted.push({ legamon, route: trainer.plight?.route ?? routeNear(move.game, trainer.place) });
      return { name: legamon.name };
    }
  }
}

export function bringHome(move: Move, seat: SeatId): void {
  const trainer = move.trainer(seat);
  trainer.injuries = 0;
  trainer.restless = 0;
  for (const legamon of trainer.team) fullRest(legamon);
  while (trainer.plight) {
    const face = rollOne(move.table, AFTERMATHS.length);
    const aftermath = AFTERMATHS[face - 1] as Aftermath;
    const toll = exact(move, trainer, aftermath);
    if (!toll) continue;
    trainer.plight = null;
    const roll = { sides: AFTERMATHS.length, faces: [face] };
    move.tell('all', { type: 'aftermath', seat, roll, aftermath, name: null, stat: null, lost: [], ...toll });
  }
}
