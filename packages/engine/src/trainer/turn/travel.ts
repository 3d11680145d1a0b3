// Travel: roll Country, then move up to that many steps.
import { pathBetween, stepsFrom } from '../../core/map.ts';
import type { CommandOf } from '../commands.ts';
import { trainerOf } from '../game.ts';
import type { Rule } from '../move.ts';
import { endTurn, offerOption, rollOption } from './option.ts';

export const travel: Rule<CommandOf<'travel'>> = {
  offer: (game, seat) => offerOption(game, seat, { type: 'travel' }),
  resolve(move, seat, command) {
    const { roll, hits } = rollOption(move, seat, command);
    const steps = Math.max(move.game.rulings.leastSteps, hits);
    move.tell({ type: 'setOut', seat, roll, steps });
    move.goTo(seat, { step: 'move', steps }, { active: command.monster });
  },
};

export const moveCounter: Rule<CommandOf<'move'>> = {
  offer(game, seat) {
    const turn = game.turns[seat];
    if (turn?.step !== 'move') return [];
    const { place } = trainerOf(game, seat);
    const reach = [...stepsFrom(game.map, place)].filter(([, steps]) => steps <= turn.steps).map(([to]) => to);
    return [{ command: { type: 'move', to: place }, ranges: { to: { kind: 'oneOf', values: reach } } }];
  },
  resolve(move, seat, { to }) {
    move.tell({ type: 'moved', seat, path: pathBetween(move.game.map, move.trainer(seat).place, to) });
    move.changeTrainer(seat, { place: to });
    endTurn(move, seat);
  },
};
