// What the options share: choosing the Active Monster, rolling with its Special, and ending the turn.
import { successes } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice, Refusal } from '../commands.ts';
import { type Game, isCity, monsterOf, type Trainer, trainerOf } from '../game.ts';
import { cityKind } from '../map/cities.ts';
import { claim } from '../map/claims.ts';
import { isStanding } from '../map/finds.ts';
import { healed, isAble } from '../monster.ts';
import type { Move, Rule } from '../move.ts';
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

/** An option other than a leg of the title match. Taking it names the Active Monster, and gives up such a match. */
export const option = <C extends OptionCommand>(rule: Rule<C>): Rule<C> => ({
  offer: rule.offer,
  resolve(move, seat, command) {
    if (move.trainer(seat).legs.length > 0) {
      move.changeTrainer(seat, { legs: [] });
      move.tell({ type: 'titleForfeited', seat });
    }
    move.goTo(seat, { step: 'option' }, { active: command.monster });
    rule.resolve(move, seat, command);
  },
});

/** A team that is too large must first give a Monster to the ranch. */
export function openTurn(move: Move, seat: SeatId): void {
  const crowded = move.trainer(seat).team.length > move.game.rulings.teamSize;
  move.goTo(seat, { step: crowded ? 'ranch' : 'option' }, { active: null });
}

function recover(move: Move, seat: SeatId, spa: boolean): void {
  const before = move.trainer(seat).team;
  const team = before.map((monster) => (spa ? healed(monster) : healed(monster, move.game.rulings.endOfTurnHealing)));
  const gains = team
    .map(({ id, name, health }, index) => ({ id, name, health: health - (before[index]?.health ?? health) }))
    .filter(({ health }) => health > 0);
  if (gains.length === 0) return;
  move.changeTrainer(seat, { team });
  move.tell({ type: 'recovered', seat, spa, healed: gains });
}

export function endTurn(move: Move, seat: SeatId): void {
  const { map, rulings } = move.game;
  const { active, finds } = move.turn(seat);
  const city = cityKind(map, move.trainer(seat).place);
  recover(move, seat, city === 'spa');
  if (city === 'dojo' && active !== null) {
    move.addMarks(seat, active, rulings.dojoMarks);
    move.tell({ type: 'practised', seat, name: monsterOf(move.trainer(seat), active).name, marks: rulings.dojoMarks });
  }
  const sighted = finds.filter((find) => !find.rival && !isStanding(move.game, find));
  if (sighted.length > 0) claim(move, seat, { sighted });
  move.remove('turns', seat);
}
