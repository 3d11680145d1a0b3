// The bot's choice in a battle. It fights as the opposition does, and adds all that only a trainer can do.
import { bestPlan, type Command, type Sight } from '@monster-trainer/engine/ichi';
import { catching } from './catch.ts';
import { dosing } from './items.ts';
import { leaving } from './leave.ts';
import { type Manner, positionOf } from './position.ts';
import { fittest, switching } from './switch.ts';

/** For a seat that must decide. */
export function suggestInBattle(sight: Sight, manner: Manner): Command {
  const { battle } = sight.own;
  if (!battle) throw new Error(`${sight.seat} is not in a battle`);
  const position = positionOf(sight, battle, manner);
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
