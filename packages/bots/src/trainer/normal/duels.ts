// Duels: whom to challenge, and with which Monster to defend.
import { chanceOfAtLeast, type SeatId } from '@monster-trainer/engine/core';
import {
  type Command,
  type Game,
  isAble,
  type Monster,
  matchUp,
  monsterOf,
  opponentsOf,
  optionPool,
  playerFighter,
  sizeOf,
  type Trainer,
  trainerOf,
  turnOf,
  upsetRank,
} from '@monster-trainer/engine/trainer';
import { best, bestOf } from '../../core/best.ts';
import { leadOver } from './might.ts';
import { plannedChance } from './plan.ts';

/** A duel takes a turn and a Seek about three, with its travel and healing, so these odds are as good. */
const WORTH_A_TURN = 0.4;
/** Once the turn is spent, only the wounds and the stake are left to lose. */
const WORTH_THE_WOUNDS = 0.15;
/** With no Rank to win, a duel is for the coins alone. */
const WORTH_THE_STAKE = 0.8;
/** This far behind in might, and with no edge in Type, a duel is not worth a forecast. */
const HOPELESS_LEAD = -3;

const mightOf = ({ skills }: Trainer, monster: Monster, rank: number): number =>
  leadOver(monster, skills.training, rank);

const strongest = (trainer: Trainer): Monster | undefined =>
  best(trainer.team.filter(isAble), (monster) => mightOf(trainer, monster, trainer.rank))?.item;

/** The challenger's chance, supposing that the defender picks their strongest Monster. */
function chanceInDuel(game: Game, challenger: Trainer, active: string | null, defender: Trainer): number {
  const monster = strongest(defender);
  if (!monster) return 0;
  const lead =
    mightOf(challenger, monsterOf(challenger, active), defender.rank) - mightOf(defender, monster, defender.rank);
  if (lead < HOPELESS_LEAD && matchUp(monsterOf(challenger, active).type, monster.type) <= 0) return 0;
  return plannedChance(game.rulings, playerFighter(challenger, active), playerFighter(defender, monster.id));
}

/** The Duel option, when a Rank is at stake and likely enough to be won. */
export function duelling(game: Game, trainer: Trainer): Command | undefined {
  const monster = strongest(trainer);
  if (!monster) return undefined;
  const dice = sizeOf(optionPool('duel', trainer, monster));
  const worthIt = opponentsOf(game, trainer.seat).some(({ seat, steps, shut }) => {
    const reach = chanceOfAtLeast(dice, steps);
    if (shut || reach < WORTH_A_TURN || upsetRank(game, trainer.seat, seat) === null) return false;
    return reach * chanceInDuel(game, trainer, monster.id, trainerOf(game, seat)) >= WORTH_A_TURN;
  });
  return worthIt ? { type: 'duel', monster: monster.id } : undefined;
}

export function challenging(game: Game, trainer: Trainer, reach: number): Command {
  const { active } = turnOf(game, trainer.seat);
  const near = opponentsOf(game, trainer.seat).filter(({ steps, shut }) => !shut && steps <= reach);
  const target = best(
    near.map(({ seat }) => seat),
    (seat) => {
      const defender = trainerOf(game, seat);
      const forRank = upsetRank(game, trainer.seat, seat) !== null;
      if (!forRank && defender.coins === 0) return 0;
      const chance = chanceInDuel(game, trainer, active, defender);
      return chance - (forRank ? WORTH_THE_WOUNDS : WORTH_THE_STAKE);
    },
  );
  return target && target.score > 0 ? { type: 'challenge', target: target.item } : { type: 'walkAway' };
}

export function defending(game: Game, trainer: Trainer, challenger: SeatId): Command {
  const home = playerFighter(trainerOf(game, challenger), turnOf(game, challenger).active);
  const { item } = bestOf(
    trainer.team.filter(isAble),
    ({ id }) => -plannedChance(game.rulings, home, playerFighter(trainer, id)),
  );
  return { type: 'defend', monster: item.id };
}
