// The commands of a party.
import { listOf, named } from '../../../../ui/text.ts';
import { nameOf } from '../../screens/context.ts';
import { placeName } from '../terms.ts';
import type { Actions } from './action.ts';

const PART_LABELS = {
  asked: 'Wait for me',
  around: 'Go on without me',
  following: 'Just follow',
};

export const PARTY_ACTIONS = {
  setOutTogether: {
    button(_, campaign) {
      const { members = [], invited = [] } = campaign.own?.party ?? {};
      const names = (seats: string[]) => listOf(seats.map((seat) => named(nameOf(campaign, seat))));
      const friends = members.map(({ seat }) => seat).filter((seat) => seat !== campaign.seat);
      return {
        label: 'Set out together',
        picture: { icon: 'people' },
        notes: [`With ${names(friends)}`],
        risks: invited.length > 0 ? [`leaves ${names(invited)} behind`] : [],
      };
    },
    hint: 'Your party is ready, and going together is safer.',
    press: 'irreversible',
  },

  carryHome: {
    trail: 'decision',
    button(_, campaign) {
      const { open, own, trainer, seat } = campaign;
      const fallen = (own?.party?.members ?? []).filter(({ doing }) => doing === 'carried').map((each) => each.seat);
      const whom = listOf(fallen.map((each) => named(nameOf(campaign, each))));
      return {
        label: fallen.includes(seat ?? '') ? 'Ask to be carried home' : `Carry ${whom} home`,
        picture: { glyph: 'clinic' },
        notes: [`The whole party goes safely back to ${trainer ? placeName(open, trainer.place) : 'town'}`],
      };
    },
    hint: 'It gets everyone home, with no beacon and no lasting harm.',
    press: 'irreversible',
  },

  invite: { button: ({ to }, campaign) => ({ label: `Invite ${named(nameOf(campaign, to))}` }) },

  joinParty: {
    button: () => ({ label: 'Join the party', picture: { icon: 'people' } }),
    hint: 'Going together is safer.',
    press: 'costly',
  },

  declineParty: { button: () => ({ label: 'Decline' }) },

  leaveParty: {
    button: (_, { own }) => ({ label: own?.party?.out ? 'Split off and go on alone' : 'Leave the party' }),
    press: 'irreversible',
  },

  takePart: { button: ({ part }) => ({ label: PART_LABELS[part] }) },

  leadOn: {
    button: () => ({
      label: 'Lead on',
      picture: { icon: 'travel' },
      notes: ['Whatever the others left unfinished is played by their terms'],
    }),
  },

  setTerms: { button: () => ({ label: 'Change your terms' }) },
} satisfies Partial<Actions>;
