// Trades between players.
import { type Game, type Offer, trainerOf } from '@monster-trainer/engine/trainer';
import { count, listOf, named } from '../../../../ui/text.ts';
import type { Actions } from './action.ts';

type Terms = Pick<Offer, 'give' | 'take' | 'coins'>;

/** One side of a trade: a Monster's name, coins, both or neither. */
const wordGoods = (name: string | null, coins: number): string =>
  listOf([name === null ? [] : named(name), coins > 0 ? count(coins, 'coin') : []].flat()) || 'nothing';

/** "Pip and 3 coins for Grub", from the offerer's side. Here `give` and `take` are names. */
const wordTerms = ({ give, take, coins }: Terms): string => `${wordGoods(give, coins)} for ${wordGoods(take, -coins)}`;

/** The same for an offer, which holds ids. A Monster may have left its team since. */
export function wordOffer(game: Game, { from, target, give, take, coins }: Omit<Offer, 'number' | 'until'>): string {
  const nameIn = (seat: string, id: string | null) =>
    id && (trainerOf(game, seat).team.find((monster) => monster.id === id)?.name ?? 'a Monster that has gone');
  return wordTerms({ give: nameIn(from, give), take: nameIn(target, take), coins });
}

export const TRADE_ACTIONS = {
  offerTrade: {
    button: (command, { game, seat, nameOf }) => ({
      label: `Offer ${nameOf(command.target)} ${wordOffer(game, { ...command, from: seat })}`,
      icon: 'link',
      effect: 'Your turn goes on',
    }),
    hint: 'Each team would be the better for it.',
    events: {
      offeredTrade: { log: (event, who, { nameOf }) => `${who} offers ${nameOf(event.target)} ${wordTerms(event)}.` },
    },
  },

  withdrawTrade: {
    button: () => ({ label: 'Withdraw my offer', icon: 'exit' }),
    hint: 'That trade no longer suits you.',
  },

  answerTrade: {
    button({ from, accept }, { game, nameOf }) {
      const offer = game.offers[from];
      return {
        label: `${accept ? 'Accept' : 'Decline'} ${nameOf(from)}’s trade`,
        icon: accept ? 'tick' : 'exit',
        effect: offer && `Their ${wordOffer(game, offer)}`,
      };
    },
    hint: ({ accept }) => (accept ? 'You gain more than you give.' : 'You would give more than you gain.'),
    irreversible: true,
    events: {
      traded: {
        log: (event, who, { nameOf }) => `${who} trades with ${nameOf(event.target)}: ${wordTerms(event)}.`,
        sound: () => 'good',
        review: { kind: 'aside' },
      },
      tradeEnded: {
        log: ({ target, how }, who, { nameOf }) =>
          ({
            declined: `${nameOf(target)} declines ${who}’s trade.`,
            withdrawn: `${who} withdraws the offer to ${nameOf(target)}.`,
            lapsed: `${who}’s offer to ${nameOf(target)} lapses.`,
          })[how],
      },
    },
  },
} satisfies Partial<Actions>;
