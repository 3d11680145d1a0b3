// Every rule of parties, by the type of its command.
import { comeHome, contextOf, expeditionAt } from '../expedition/context.ts';
import type { Rule, Rules } from '../move.ts';
import type { PlayerView } from '../view-types.ts';
import type { PartyCommand } from './commands.ts';
import { declineParty, invite, joinParty, leaveInTown, setOutTogether } from './gather.ts';
import { dropMember } from './membership.ts';
import { PARTS, partyOf, TERM_CHOICES, termsOf } from './party.ts';
import type { Member } from './view.ts';
import { castVote, takeLead } from './votes.ts';

const selfIn = ({ own, seat }: PlayerView): Member | undefined =>
  own.party?.members.find((member) => member.seat === seat);

const othersIn = ({ own, seat }: PlayerView): Member[] =>
  own.party?.members.filter((member) => member.seat !== seat) ?? [];

const isCarried = ({ doing }: Member): boolean => doing === 'carried';

/** On the trail, the one who leaves goes on alone from where the party stands. */
const leaveParty: Rule<'leaveParty'> = {
  offer(playerView) {
    const { own, trainer } = playerView;
    const self = selfIn(playerView);
    if (!self || isCarried(self) || (own.party?.out && (own.battle || trainer.expedition?.leg.at === 'battle')))
      return [];
    const others = othersIn(playerView);
    const bearer = others.length > 0 && others.every(isCarried);
    return [{ command: { type: 'leaveParty' }, free: true, ...(bearer && { shut: { code: 'carrying' } }) }];
  },
  resolve(move, seat) {
    const party = partyOf(move.game, seat);
    if (!party) return;
    if (!party.out) return leaveInTown(move, party, seat);
    contextOf(move, seat);
    move.tell([seat], { type: 'partyLeft', seat, how: 'alone' });
    dropMember(move, seat);
  },
};

/** The one who is carried may call for it alone, unless somebody who is present has a say. */
const carryHome: Rule<'carryHome'> = {
  offer(playerView) {
    const { own, trainer } = playerView;
    const self = selfIn(playerView);
    const command = { type: 'carryHome' } as const;
    if (!self || !trainer.expedition?.fellows?.carrying) return [];
    if (!isCarried(self)) return expeditionAt(playerView, 'camp', 'crossroads', 'meeting') ? [{ command }] : [];
    const isBusy = ({ part, doing }: Member) => doing === 'fighting' || (part === 'asked' && doing !== 'carried');
    return own.battle || othersIn(playerView).some(isBusy) ? [] : [{ command, free: true }];
  },
  resolve(move, seat, command) {
    if (partyOf(move.game, seat)?.carried[seat]) comeHome(contextOf(move, seat));
    else castVote(move, seat, command);
  },
};

const takePart: Rule<'takePart'> = {
  offer(playerView) {
    const self = selfIn(playerView);
    if (!self || playerView.open.closing) return [];
    return PARTS.filter((part) => part !== self.part).map((part) => ({
      command: { type: 'takePart', part },
      free: true,
    }));
  },
  resolve(move, seat, { part }) {
    move.edit('parties', move.trainer(seat).party ?? '').parts[seat] = part;
  },
};

/** For one who finds the party held up by a lead who has left in the middle of something. */
const leadOn: Rule<'leadOn'> = {
  offer(playerView) {
    const { open, seat, own } = playerView;
    const self = selfIn(playerView);
    const idle = self && self.part !== 'following' && !isCarried(self) && !open.waiting.includes(seat);
    const lead = othersIn(playerView).find((member) => member.seat === own.party?.lead);
    return idle && lead?.part === 'around' && !open.closing ? [{ command: { type: 'leadOn' }, free: true }] : [];
  },
  resolve: takeLead,
};

const setTerms: Rule<'setTerms'> = {
  offer: ({ trainer }) => [
    {
      command: { type: 'setTerms', ...termsOf(trainer) },
      ranges: Object.fromEntries(
        Object.entries(TERM_CHOICES).map(([field, values]) => [field, { kind: 'oneOf', values }]),
      ),
      free: true,
    },
  ],
  resolve(move, seat, { fights, wild, food, joins }) {
    move.trainer(seat).terms = { fights, wild, food, joins };
  },
};

export const PARTY_RULES: Rules<PartyCommand['type']> = {
  setOutTogether,
  carryHome,
  invite,
  joinParty,
  declineParty,
  leaveParty,
  takePart,
  leadOn,
  setTerms,
};
