// Answering an offer of a trade.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Command, type Game, type Offer, trainerOf, whyNotTrade } from '@monster-trainer/engine/trainer';
import { marksPerTurn, outlookOf, worthOfMonster } from './outlook.ts';
import { HARD } from './style.ts';

/** The turns that a trade would save one of its two sides. */
function gainOf(game: Game, { from, target, give, take, coins }: Offer, seat: SeatId): number {
  const [own, other] = seat === from ? [from, target] : [target, from];
  const [out, into] = seat === from ? [give, take] : [take, give];
  const { team, rank } = trainerOf(game, own);
  const after = [
    ...team.filter(({ id }) => id !== out),
    ...trainerOf(game, other).team.filter(({ id }) => id === into),
  ];
  const turns = (monsters: typeof team) =>
    outlookOf(
      game,
      HARD,
      rank,
      monsters.map((monster) => worthOfMonster(game.rulings, monster)),
    ).turns;
  return turns(team) - turns(after) + (seat === from ? -coins : coins) / game.rulings.coinsPerMark / marksPerTurn(HARD);
}

/** It is a race, so a bot wants at least this share of what the other player gains. */
const FAIR_SHARE = 0.4;

/** The answer to an offer made to a seat. It waits while a battle or a turn is all that stands in the way. */
export function answerOffer(game: Game, seat: SeatId): Command | null {
  for (const offer of Object.values(game.offers)) {
    if (offer.target !== seat) continue;
    const shut = whyNotTrade(game, offer);
    if (shut?.code === 'inBattle' || shut?.code === 'activeMonster') continue;
    const accept = !shut && gainOf(game, offer, seat) > Math.max(0, FAIR_SHARE * gainOf(game, offer, offer.from));
    return { type: 'answerTrade', from: offer.from, offer: offer.number, accept };
  }
  return null;
}
