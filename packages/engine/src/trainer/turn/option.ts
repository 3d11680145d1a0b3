// What the eight options share: choosing the Active Monster, rolling with its Special, and ending the turn.
import { successes } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice, Refusal } from '../commands.ts';
import { type Game, isCity, type Trainer, trainerOf } from '../game.ts';
import { healed, isAble } from '../monster.ts';
import type { Move } from '../move.ts';
import { optionPool, type Roll } from '../pool.ts';
import type { OptionCommand, RolledOption } from './commands.ts';

/** Gives the reason an option is shut, if it is. */
export type Need = (trainer: Trainer, game: Game) => Refusal | undefined;

export const aCity: Need = ({ place }, { map }) => (isCity(map, place) ? undefined : { code: 'needsCity' });
export const wilderness: Need = ({ place }, { map }) => (isCity(map, place) ? { code: 'needsWilderness' } : undefined);
export const anAbleMonster: Need = ({ team }) => (team.some(isAble) ? undefined : { code: 'needsAbleMonster' });

export function offerOption<C extends OptionCommand>(
  game: Game,
  seat: SeatId,
  option: Omit<C, 'monster'>,
  ...needs: Need[]
): Choice<C>[] {
  if (game.turns[seat]?.step !== 'option') return [];
  const trainer = trainerOf(game, seat);
  const able = trainer.team.filter(isAble).map((monster) => monster.id);
  return [
    {
      command: Object.assign({}, option, { monster: able[0] ?? null }) as C,
      ranges: { monster: { kind: 'oneOf', values: able.length > 0 ? able : [null] } },
      shut: needs.reduce<Refusal | undefined>((reason, need) => reason ?? need(trainer, game), undefined),
    },
  ];
}

export function rollOption(
  move: Move,
  seat: SeatId,
  command: { type: RolledOption; monster: string | null },
): { roll: Roll; hits: number } {
  const trainer = move.trainer(seat);
  const active = trainer.team.find((monster) => monster.id === command.monster);
  const roll = move.roll(seat, optionPool(command.type, trainer, active));
  return { roll, hits: successes(roll.faces) };
}

export function endTurn(move: Move, seat: SeatId): void {
  const { battled } = move.turn(seat);
  const { endOfTurnHealing } = move.game.rulings;
  move.changeTeam(seat, (monster) => (battled.includes(monster.id) ? monster : healed(monster, endOfTurnHealing)));
  move.remove('turns', seat);
}
