// What the free actions share: they are open whenever their Trainer is not in a battle.
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice, Command } from '../commands.ts';
import { battleOf, challengerOf, type Game } from '../game.ts';
import type { Monster } from '../monster.ts';

/** A challenged Trainer counts as in the battle already, and so cannot dodge it by giving Monsters away. */
export const isBusy = (game: Game, seat: SeatId): boolean => !!(battleOf(game, seat) ?? challengerOf(game, seat));

export function offerFree<C extends Command>(
  game: Game,
  seat: SeatId,
  offer: (monster: Monster) => Choice<C>[],
): Choice<C>[] {
  const busy = isBusy(game, seat);
  const choices: Choice<C>[] = [];
  for (const monster of game.trainers[seat]?.team ?? []) {
    for (const { command, ranges, shut } of offer(monster)) {
      choices.push({ command, ranges, free: true, shut: busy ? { code: 'inBattle' } : shut });
    }
  }
  return choices;
}
