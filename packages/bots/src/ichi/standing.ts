// A month in town on the standing orders of an absent player: supplies, the major action, and then the minor one.
import { type Command, countOf, ITEMS, ordersInHand, type PlayerView } from '@monster-trainer/engine/ichi';
import { firstAllowed } from './allowed.ts';
import type { Major } from './town/major.ts';
import { provisions } from './town/shopping.ts';

/** Only what the journey needs, from storage if it is there. Nothing is sold or put away. */
function nextSupply(playerView: PlayerView, major: Major, allowance: number): Command | null {
  const { pack, stored } = playerView.trainer;
  const errands = provisions(playerView, major).flatMap(([thing, wanted]): (Command | false)[] => {
    const short = wanted - countOf(pack, thing);
    const count = Math.min(short, Math.floor(allowance / ITEMS[thing].price));
    return [
      { type: 'fetch', thing, count: Math.min(short, countOf(stored, thing)) },
      { type: 'buy', thing, count },
      count > 0 && { type: 'buy', thing, count: 1 },
    ];
  });
  return firstAllowed(playerView, errands);
}

/** Null ends the month. With no orders to follow, it takes a job. */
export function followOrders(playerView: PlayerView): Command | null {
  const { open, trainer } = playerView;
  const orders = ordersInHand(trainer, open.month);
  if (!orders) return firstAllowed(playerView, [{ type: 'followStanding' }, { type: 'job' }]);
  const { major, minor, purse } = orders;
  if (!major || !firstAllowed(playerView, [major])) return firstAllowed(playerView, [minor]);
  const allowance = (trainer.standing?.budget ?? 0) - (purse - trainer.money);
  return firstAllowed(playerView, [{ type: 'clinic' }]) ?? nextSupply(playerView, major, allowance) ?? major;
}
