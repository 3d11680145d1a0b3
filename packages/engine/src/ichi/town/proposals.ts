// Answering a proposal. Its maker withdraws one by declining it.
import { entryOf } from '../content/almanac.ts';
import type { Rule } from '../move.ts';
import { beginDuel } from './duel.ts';
import { exchange } from './trade.ts';

export const accept: Rule<'accept'> = {
  offer: ({ own, seat }) =>
    Object.entries(own.proposals)
      .filter(([, { to }]) => to === seat)
      .map(([proposal, { fault }]) => ({
        command: { type: 'accept', proposal },
        free: true,
        ...(fault && { shut: fault }),
      })),
  resolve(move, _seat, command) {
    const proposal = entryOf(move.before.proposals, command.proposal);
    move.remove('proposals', command.proposal);
    if (proposal.kind === 'trade') exchange(move, proposal);
    else beginDuel(move, proposal);
  },
};

export const decline: Rule<'decline'> = {
  offer: ({ own }) =>
    Object.keys(own.proposals).map((proposal) => ({ command: { type: 'decline', proposal }, free: true })),
  resolve(move, seat, command) {
    const { from, to, kind } = entryOf(move.before.proposals, command.proposal);
    move.remove('proposals', command.proposal);
    move.tell([from, to], { type: 'declined', seat, to: seat === to ? from : to, kind });
  },
};
