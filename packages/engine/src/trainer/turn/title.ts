// The title match: a leg a turn against each of the Titleholder's Monsters, each with a different Monster of your own.
import { findFighter, playerFighter } from '../battle/battle.ts';
import { beginBattle } from '../battle/flow.ts';
import type { CommandOf } from '../commands.ts';
import { type Game, type Trainer, trainerOf } from '../game.ts';
import { isAble, type Monster } from '../monster.ts';
import type { Rule } from '../move.ts';
import { aCity } from './option.ts';
import { awaitsTitle, titleLegs } from './standing.ts';

/** A Trainer's Monsters that have not won a leg of the match under way. */
export const unusedInTitle = ({ team, legs }: Trainer): Monster[] =>
  team.filter(({ id }) => !legs.some(({ monster }) => monster === id));

/** The Titleholder's Monsters that a Trainer has yet to beat. */
export const unbeatenInTitle = (game: Game, { legs }: Trainer): Monster[] =>
  game.titleholder?.team.filter(({ id }) => !legs.some(({ foe }) => foe === id)) ?? [];

export const title: Rule<CommandOf<'title'>> = {
  offer(game, seat) {
    if (game.turns[seat]?.step !== 'option') return [];
    const trainer = trainerOf(game, seat);
    if (!awaitsTitle(game, trainer)) return [];
    const fresh = unusedInTitle(trainer).flatMap((monster) => (isAble(monster) ? monster.id : []));
    const short = trainer.team.length < titleLegs(game) ? ({ code: 'needsTeam' } as const) : undefined;
    const shut = short ?? aCity(trainer, game) ?? (fresh.length === 0 ? { code: 'needsFreshMonster' } : undefined);
    return unbeatenInTitle(game, trainer).map(({ id }) => ({
      command: { type: 'title', monster: fresh[0] ?? null, foe: id },
      ranges: { monster: { kind: 'oneOf', values: fresh.length > 0 ? fresh : [null] } },
      shut,
    }));
  },
  resolve(move, seat, { monster: active, foe }) {
    const { titleholder } = move.game;
    const monster = titleholder?.team.find(({ id }) => id === foe);
    if (!titleholder || !monster) throw new Error(`The Titleholder has no Monster ${foe}`);
    const { rival, team } = titleholder;
    const trainer = move.trainer(seat);
    move.tell({ type: 'legBegan', seat, rival: rival.name, leg: trainer.legs.length + 1, legs: team.length });
    beginBattle(move, seat, 'title', playerFighter(trainer, active), findFighter({ monster, rival }));
  },
};
