// The ranch: it takes a caught Monster for its Base Stat in coins, and any one Monster from a team that is too large.
import type { SeatId } from '../../core/ruleset.ts';
import type { CommandOf, Refusal } from '../commands.ts';
import { type Game, monsterOf, trainerOf } from '../game.ts';
import type { Monster } from '../monster.ts';
import type { Rule } from '../move.ts';
import { openTurn } from '../turn/option.ts';
import { offerFree } from './team.ts';

export const ranchPrice = (monster: Monster): number => monster.base ?? 0;

function whyNot(game: Game, seat: SeatId, monster: Monster): Refusal | undefined {
  if (trainerOf(game, seat).team.length === 1) return { code: 'lastMonster' };
  if (monster.base === null) return { code: 'notCaught' };
  if (trainerOf(game, seat).legs.length > 0) return { code: 'inTitleMatch' };
  return game.turns[seat]?.active === monster.id ? { code: 'activeMonster' } : undefined;
}

export const ranch: Rule<CommandOf<'ranch'>> = {
  offer(game, seat) {
    const turn = game.turns[seat];
    if (turn?.step === 'ranch') {
      return trainerOf(game, seat).team.map(({ id }) => ({
        command: { type: 'ranch', monster: id },
      }));
    }
    return offerFree(game, seat, (monster) => [
      { command: { type: 'ranch', monster: monster.id }, shut: whyNot(game, seat, monster) },
    ]);
  },
  resolve(move, seat, { monster: id }) {
    const turn = move.game.turns[seat];
    const trainer = move.trainer(seat);
    const monster = monsterOf(trainer, id);
    const coins = ranchPrice(monster);
    move.changeTrainer(seat, {
      team: trainer.team.filter((member) => member !== monster),
      coins: trainer.coins + coins,
    });
    move.tell({ type: 'ranched', seat, name: monster.name, coins });
    if (turn?.step === 'ranch') openTurn(move, seat);
  },
};
