// The orders that a player leaves for the bot that finishes their matches. Nobody else sees them.
import type { Rule } from '../move.ts';

/** The first of each is what the bot does unless told otherwise. */
export const ORDER_CHOICES = {
  attacks: ['cunning', 'hardest'],
  switches: ['freely', 'never'],
  /** Who comes out after a faint. */
  relief: ['bestMatch', 'inOrder'],
  items: ['keep', 'spend'],
} as const;

export type Orders = { [Key in keyof typeof ORDER_CHOICES]: (typeof ORDER_CHOICES)[Key][number] } & {
  /** The legamon to hold back until no other is able. */
  saved: string | null;
};

export const USUAL_ORDERS: Orders = {
  attacks: 'cunning',
  switches: 'freely',
  relief: 'bestMatch',
  items: 'keep',
  saved: null,
};

export const leaveOrders: Rule<'leaveOrders'> = {
  offer: ({ trainer }) => [
    {
      command: { type: 'leaveOrders', ...USUAL_ORDERS },
      ranges: {
        attacks: { kind: 'oneOf', values: ORDER_CHOICES.attacks },
        switches: { kind: 'oneOf', values: ORDER_CHOICES.switches },
        relief: { kind: 'oneOf', values: ORDER_CHOICES.relief },
        items: { kind: 'oneOf', values: ORDER_CHOICES.items },
        saved: { kind: 'oneOf', values: [null, ...trainer.team.map(({ id }) => id)] },
      },
      free: true,
    },
  ],
  resolve(move, seat, { attacks, switches, relief, items, saved }) {
    move.trainer(seat).orders = { attacks, switches, relief, items, saved };
  },
};
