// Trades: a Monster for a Monster or for coins, between any two players. An offer holds nobody up.
import type { SeatId } from '../../core/ruleset.ts';
import type { Choice, CommandOf, Refusal } from '../commands.ts';
import { type Game, type Trainer, trainerOf, trainersOf } from '../game.ts';
import type { Move, Rule } from '../move.ts';
import { openTurn } from '../turn/option.ts';
import type { Offer } from './commands.ts';
import { isBusy } from './team.ts';

const memberOf = ({ team }: Trainer, id: string | null) => team.find((monster) => monster.id === id);

/** Why a team cannot lose the Monster `out` and gain the Monster `into`. */
function whyNotFit({ rulings }: Game, { team }: Trainer, out: string | null, into: string | null): Refusal | undefined {
  if (into === null && team.length === 1) return { code: 'lastMonster' };
  return out === null && team.length >= rulings.teamSize ? { code: 'teamFull' } : undefined;
}

function whyNotPart(game: Game, trainer: Trainer, out: string | null, into: string | null, pays: number) {
  const turn = game.turns[trainer.seat];
  const whyNot = (): Refusal | undefined => {
    if (out !== null && !memberOf(trainer, out)) return { code: 'offerStale' };
    if (isBusy(game, trainer.seat)) return { code: 'inBattle' };
    if (trainer.legs.length > 0) return { code: 'inTitleMatch' };
    if (out !== null && turn?.active === out) return { code: 'activeMonster' };
    return pays > trainer.coins ? { code: 'needsCoins', cost: pays } : undefined;
  };
  return whyNot() ?? whyNotFit(game, trainer, out, into);
}

/** Why an offer cannot be accepted just now. */
export const whyNotTrade = (game: Game, { from, target, give, take, coins }: Offer): Refusal | undefined =>
  whyNotPart(game, trainerOf(game, from), give, take, coins) ??
  whyNotPart(game, trainerOf(game, target), take, give, -coins);

function termsOf(game: Game, { from, target, give, take, coins }: Offer) {
  const nameOf = (seat: SeatId, id: string | null) => memberOf(trainerOf(game, seat), id)?.name ?? null;
  return { seat: from, target, give: nameOf(from, give), take: nameOf(target, take), coins };
}

function endOffer(move: Move, { from, target }: Offer, how: 'declined' | 'withdrawn' | 'lapsed'): void {
  move.remove('offers', from);
  move.tell({ type: 'tradeEnded', seat: from, target, how });
}

export function lapseOffers(move: Move): void {
  const { offers, round } = move.game;
  for (const offer of Object.values(offers)) if (offer.until < round) endOffer(move, offer, 'lapsed');
}

function offersTo(game: Game, own: Trainer, other: Trainer): Choice<CommandOf<'offerTrade'>>[] {
  const theirs = other.team.map(({ id }) => id);
  return [...own.team.map(({ id }) => id), null].map((give) => {
    const canSell = give !== null && !whyNotFit(game, own, give, null) && !whyNotFit(game, other, null, give);
    const cannotBuy = give === null ? (whyNotFit(game, own, null, '') ?? whyNotFit(game, other, '', null)) : undefined;
    return {
      command: { type: 'offerTrade', target: other.seat, give, take: theirs[0] ?? null, coins: 0 },
      ranges: {
        take: { kind: 'oneOf', values: canSell ? [...theirs, null] : theirs },
        coins: { kind: 'integer', min: 0 - other.coins, max: own.coins },
      },
      free: true,
      shut: cannotBuy,
    };
  });
}

/** A new offer takes the place of the seat's last. */
export const offerTrade: Rule<CommandOf<'offerTrade'>> = {
  offer(game, seat) {
    const own = game.trainers[seat];
    if (!own || game.phase !== 'playing' || isBusy(game, seat)) return [];
    return trainersOf(game).flatMap((other) => (other === own ? [] : offersTo(game, own, other)));
  },
  resolve(move, seat, { target, give, take, coins }) {
    const number = move.trainer(seat).offered + 1;
    const offer = { from: seat, target, number, give, take, coins, until: move.game.round + 1 };
    const earlier = move.game.offers[seat];
    if (earlier && earlier.target !== target) endOffer(move, earlier, 'withdrawn');
    move.changeTrainer(seat, { offered: number });
    move.set('offers', seat, offer);
    move.tell({ type: 'offeredTrade', ...termsOf(move.game, offer) });
  },
};

export const withdrawTrade: Rule<CommandOf<'withdrawTrade'>> = {
  offer: (game, seat) => (game.offers[seat] ? [{ command: { type: 'withdrawTrade' }, free: true }] : []),
  resolve(move, seat) {
    const offer = move.game.offers[seat];
    if (offer) endOffer(move, offer, 'withdrawn');
  },
};

function exchange(move: Move, offer: Offer): void {
  const [from, target] = [move.trainer(offer.from), move.trainer(offer.target)];
  move.tell({ type: 'traded', ...termsOf(move.game, offer), giveId: offer.give, takeId: offer.take });
  const settle = (own: Trainer, out: string | null, other: Trainer, into: string | null, pays: number) =>
    move.changeTrainer(own.seat, {
      team: [...own.team.filter(({ id }) => id !== out), ...other.team.filter(({ id }) => id === into)],
      coins: own.coins - pays,
    });
  settle(from, offer.give, target, offer.take, offer.coins);
  settle(target, offer.take, from, offer.give, -offer.coins);
  move.remove('offers', offer.from);
  for (const { seat } of [from, target]) {
    if (move.game.turns[seat]?.step === 'ranch') openTurn(move, seat);
  }
}

export const answerTrade: Rule<CommandOf<'answerTrade'>> = {
  offer: (game, seat) =>
    Object.values(game.offers)
      .filter(({ target }) => target === seat)
      .flatMap((offer) =>
        [true, false].map((accept) => ({
          command: { type: 'answerTrade', from: offer.from, offer: offer.number, accept },
          free: true,
          shut: accept ? whyNotTrade(game, offer) : undefined,
        })),
      ),
  expired: (game, { from, offer }) => (game.offers[from]?.number === offer ? null : { code: 'offerStale' }),
  resolve(move, _, { from, accept }) {
    const offer = move.game.offers[from];
    if (!offer) throw new Error(`Seat ${from} has offered nothing`);
    if (accept) exchange(move, offer);
    else endOffer(move, offer, 'declined');
  },
};
