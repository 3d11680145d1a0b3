// The bot's choice in a battle. It fights as the opposition does, and adds all that only a trainer can do.
import { bestPlan, type Command, type PlayerView } from '@monster-trainer/engine/ichi';
import { catching } from './catch.ts';
import { dosing } from './items.ts';
import { leaving } from './leave.ts';
import { type Manner, positionOf } from './position.ts';
import { fittest, switching } from './switch.ts';

/** For a seat that must decide. */
export function suggestInBattle(playerView: PlayerView, manner: Manner): Command {
  const { battle } = playerView.own;
  if (!battle) throw new Error(`${playerView.seat} is not in a battle`);
  const position = positionOf(playerView, battle, manner);
  if (battle.replacing) return { type: 'sendOut', legamon: fittest(position, position.able).id };

  const block = catching(position);
  // A Clash might faint the catch.
  if (block && block !== 'weaken') return { type: 'throwBlock', item: block, guard: 'evade' };
  const weaken = block === 'weaken';
  return (
    leaving(position, weaken) ??
    switching(position) ??
    dosing(position) ??
    bestPlan(position, position.side, weaken).action
  );
}
