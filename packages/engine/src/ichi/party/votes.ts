// A party's decisions on the trail. Each is a vote, which is counted once nobody who is present has yet to cast one.
import { rollOne } from '../../core/dice.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { chanceOf } from '../check.ts';
import { contextOf } from '../expedition/context.ts';
import { isByPost } from '../month/deadline.ts';
import type { Move, Rule } from '../move.ts';
import type { Vote } from './commands.ts';
import { partyOut } from './party.ts';

/** Whoever chooses is present. In a live game, they are waited for from then on. */
export function takeLead(move: Move, seat: SeatId): void {
  const id = partyOut(move.game, seat)?.id;
  if (id === undefined) return;
  const party = move.edit('parties', id);
  party.lead = seat;
  party.due = null;
  if (party.parts[seat] === 'around' && !isByPost(move.game)) party.parts[seat] = 'asked';
}

export function castVote(move: Move, seat: SeatId, vote: Vote): void {
  const { hidden } = contextOf(move, seat).expedition;
  hidden.votes = { ...hidden.votes, [seat]: { ...vote } };
  takeLead(move, seat);
}

/** A rule that is carried out at once for a trainer alone, and is a vote in a party. */
export const voted = <Type extends Vote['type']>({ offer, resolve }: Rule<Type>): Rule<Type> => ({
  offer,
  resolve(move, seat, command) {
    if (partyOut(move.game, seat)) castVote(move, seat, command as Vote);
    else resolve(move, seat, command);
  },
});

/** A rule that is one member's own affair, and shows that they are present. */
export const personal = <Type extends 'engage' | 'passBy'>({ offer, resolve }: Rule<Type>): Rule<Type> => ({
  offer,
  resolve(move, seat, command) {
    takeLead(move, seat);
    resolve(move, seat, command);
  },
});

/** Votes for one approach agree, whatever help each voter would bring to it. So do all ways of making camp. */
const motionOf = (vote: Vote): string => ('index' in vote ? `approach ${vote.index}` : vote.type);

/** As the voter saw it before this move, since within one the members share a single expedition. */
function oddsOf({ before }: Move, seat: SeatId, vote: Vote): number {
  const leg = before.trainers[seat]?.expedition?.leg;
  const check = leg?.at === 'meeting' && 'index' in vote ? leg.meeting.prospects[vote.index]?.check : null;
  const aids = vote.type === 'approachWith' ? Number(vote.lead) + Number(vote.supply) : 0;
  return check ? chanceOf({ ...check, target: Math.min(5, check.target + aids) }) : 1;
}

/** The most votes win, and a die settles a tie. Of those who voted for it, whoever has the best odds carries it out. */
export function countVotes(move: Move, votes: [SeatId, Vote][]): [SeatId, Vote] | undefined {
  const motions = [...new Set(votes.map(([, vote]) => motionOf(vote)))];
  const camps = motions.map((motion) =>
    votes.filter(([, vote]) => motionOf(vote) === motion).sort((a, b) => oddsOf(move, ...b) - oddsOf(move, ...a)),
  );
  const most = Math.max(...camps.map(({ length }) => length));
  const tied = camps.filter(({ length }) => length === most).flatMap((camp) => camp.slice(0, 1));
  const [first] = tied;
  if (!first || motions.length === 1) return first;
  const face = tied.length > 1 ? rollOne(move.shownTo(first[0]), tied.length) : null;
  const winner = tied[(face ?? 1) - 1] ?? first;
  const roll = face === null ? null : { sides: tied.length, faces: [face] };
  move.tell([winner[0]], { type: 'partyChose', seat: winner[0], roll });
  return winner;
}
