// The bot's choice in a battle. It weighs its attacks as the opposition does, and adds all that only a trainer can do.
import type { Random } from '@monster-trainer/engine/core';
import { bestOfAll, type Command, type PlayerView, weighActions } from '@monster-trainer/engine/ichi';
import { catching } from './catch.ts';
import { hardestAttack } from './hardest.ts';
import { dosing } from './items.ts';
import { leaving } from './leave.ts';
import { type Manner, type Position, positionOf } from './position.ts';
import { reliefFor, rescuing, switchesWeighed } from './switch.ts';

/** Choices within so many hp of the best are as good as it, for all that the bot can tell. */
const AS_GOOD = 0.25;

/** A bot that is given chance picks among its best choices, so that a rival who chooses at the same time cannot read it. */
function bestAction(position: Position, sparing: boolean, random?: Random): Command {
  const { side, outlook, keen, cautious, orders, battle } = position;
  const onTrail = battle.scenery !== 'gym' && battle.scenery !== 'arena';
  const reads = battle.home.intent !== null || battle.away.intent !== null;
  const wits = { thinks: true, clashes: keen || cautious || reads, sparing };
  const weighed: { action: Command; worth: number }[] = weighActions(position, side, wits, outlook);
  if ((keen || (cautious && !onTrail)) && orders.switches === 'freely') weighed.push(...switchesWeighed(position));
  const best = bestOfAll(weighed);
  if (!random) return best.action;
  const good = weighed.filter(({ worth }) => worth >= best.worth - AS_GOOD);
  return (good[Math.floor(random() * good.length)] ?? best).action;
}

/** For a seat that must decide. */
export function suggestInBattle(playerView: PlayerView, manner: Manner, random?: Random): Command {
  const { battle } = playerView.own;
  if (!battle) throw new Error(`${playerView.seat} is not in a battle`);
  const position = positionOf(playerView, battle, manner);
  if (battle.replacing) return { type: 'sendOut', legamon: reliefFor(position).id };

  const block = catching(position);
  if (block && block !== 'weaken') return { type: 'throwBlock', item: block };
  const weaken = block === 'weaken';
  return (
    leaving(position, weaken) ??
    rescuing(position) ??
    dosing(position) ??
    (position.orders.attacks === 'hardest' ? hardestAttack(position) : null) ??
    bestAction(position, weaken, random)
  );
}
