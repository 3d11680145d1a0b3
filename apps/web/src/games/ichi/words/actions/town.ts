// What is done in town without spending an action: beginning, shopping, dealing with others and ending the month.
import { bundleOf, buyBackOf, type CommandOf, priceOf } from '@monster-trainer/engine/ichi';
import { named } from '../../../../ui/text.ts';
import { type CampaignContext, nameOf } from '../../screens/context.ts';
import { stopped, who } from '../events/voice.ts';
import { wordProposal } from '../proposals.ts';
import { placeName, speciesName, thingAbout, withArticle, wordMoney, wordThings } from '../terms.ts';
import type { Actions, Wording } from './action.ts';

function wordUnspent({ open, trainer }: CampaignContext): string[] {
  const unspent = (['major', 'minor'] as const).filter((kind) => !trainer?.took[kind]);
  if (unspent.length === 2)
    return [open.options.oneAction ? 'Your action is unspent' : 'Both your actions are unspent'];
  return open.options.oneAction ? [] : unspent.map((kind) => `Your ${kind} action is unspent`);
}

const shopButton =
  (verb: string, price: typeof priceOf) =>
  ({ thing, count }: CommandOf<'buy' | 'sell'>, { open: { almanac }, open }: CampaignContext): Wording => ({
    label: `${verb} ${wordThings(almanac, thing, count * bundleOf(thing))} for ${wordMoney(price(open, thing) * count)}`,
    picture: { thing },
    notes: [thingAbout(almanac, thing)],
  });

const storageButton =
  (verb: string) =>
  ({ thing, count }: CommandOf<'store' | 'fetch'>, { open }: CampaignContext): Wording => ({
    label: `${verb} ${wordThings(open.almanac, thing, count)}`,
    picture: { thing },
  });

const answerButton =
  (verb: string) =>
  (command: CommandOf<'accept' | 'decline'>, campaign: CampaignContext): Wording => {
    const proposal = campaign.own?.proposals[command.proposal];
    return {
      label: `${verb} the ${proposal?.kind ?? 'offer'}`,
      picture: { glyph: 'trade' },
      notes: proposal ? [wordProposal(campaign, proposal)] : [],
    };
  };

export const TOWN_ACTIONS = {
  create: {
    button: ({ starter, home }, { open }) => ({
      label: `Begin with ${speciesName(open.almanac, starter)} in ${placeName(open, home)}`,
    }),
    hint: 'Any start will do. Pick a starter and a Knack that help with different checks.',
    events: {
      created: {
        log: ({ seat, name, knack, home, starter, level }, t) =>
          `${name ? named(name) : who(t, seat)} took up training in ${placeName(t.open, home)}, with a level ${level} ${speciesName(t.open.almanac, starter)} and the ${t.open.almanac.knacks[knack]?.name ?? knack} Knack.`,
      },
    },
  },

  endMonth: {
    button: (_, campaign) => ({
      label: 'End my month',
      picture: { glyph: 'monthEnd' },
      notes: wordUnspent(campaign),
      risks: campaign.own?.ownPlans.plans.some(({ seat }) => seat === campaign.seat) ? ['Withdraws your plan'] : [],
    }),
    hint: 'There is nothing left that is worth doing this month. Everyone heals as it closes.',
    press: 'irreversible',
    events: { monthEnded: { log: ({ seat }, t) => `${who(t, seat)} called it a month.` } },
  },

  buy: {
    button: shopButton('Buy', priceOf),
    hint: 'You will want it for what comes next. Shopping costs no action.',
    events: {
      bought: {
        log: ({ seat, thing, count, money }, t) =>
          `${who(t, seat)} bought ${wordThings(t.open.almanac, thing, count)} for ${wordMoney(money)}.`,
      },
    },
  },

  sell: {
    button: shopButton('Sell', buyBackOf),
    hint: 'It frees a slot, and the money is more use.',
    events: {
      sold: {
        log: ({ seat, thing, count, money }, t) =>
          `${who(t, seat)} sold ${wordThings(t.open.almanac, thing, count)} for ${wordMoney(money)}.`,
      },
    },
  },

  store: { button: storageButton('Store'), hint: 'It frees a slot, and any settlement can hand it back.' },

  fetch: { button: storageButton('Fetch'), hint: 'You will want it for what comes next.' },

  clinic: {
    button: () => ({ label: 'Visit the clinic', picture: { glyph: 'clinic' }, notes: ['A full rest, free'] }),
    hint: 'It is free, and costs no action.',
    events: {
      healed: { log: ({ seat }, t) => `The clinic put ${who(t, seat)} and the team to rights, with a full rest.` },
    },
  },

  proposeTrade: {
    button: ({ to }, campaign) => ({
      label: `Offer ${named(nameOf(campaign, to))} a trade`,
      picture: { glyph: 'trade' },
    }),
  },

  proposeDuel: {
    button: ({ to }, campaign) => ({ label: `Challenge ${named(nameOf(campaign, to))}`, picture: { icon: 'duel' } }),
  },

  accept: { button: answerButton('Accept'), hint: 'It looks worth taking.', press: 'irreversible' },

  decline: {
    button: answerButton('Decline'),
    hint: 'The bot cannot judge a trade, so it keeps what it has. You may know better.',
    press: 'irreversible',
  },

  design: {
    button: ({ name }) => ({ label: `Submit ${named(name)}`, picture: { glyph: 'drafting' } }),
    events: {
      designed: { log: ({ seat, kind, name }, t) => `${who(t, seat)} designed ${withArticle(kind)}: ${stopped(name)}` },
    },
  },

  judge: {
    button: ({ design, approve }, { own }) => ({
      label: `${approve ? 'Approve' : 'Reject'} ${named(own?.designs[design]?.name ?? 'the design')}`,
      picture: { glyph: 'gavel' },
    }),
  },
} satisfies Partial<Actions>;
