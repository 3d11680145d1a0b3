// After every act, a party goes on for as long as nobody who is present has anything to decide.
import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import { battleOf } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import { carryOn } from '../expedition/carry-on.ts';
import { comeHome, contextOf, type ExpeditionContext, sendHome } from '../expedition/context.ts';
import { endEncounter } from '../expedition/day.ts';
import { weighMeeting } from '../expedition/prospects.ts';
import { DECISIONS } from '../expedition/rules.ts';
import { engage, passBy } from '../expedition/sighting.ts';
import { isByPost } from '../month/deadline.ts';
import type { Move, Rule } from '../move.ts';
import { windPartyClock } from './clock.ts';
import type { Vote } from './commands.ts';
import { fellowsOf } from './fellows.ts';
import { fightAlone, fightTogether } from './fights.ts';
import { disband } from './membership.ts';
import { afoot, decidersOf, type Party, presentIn, termsOf } from './party.ts';
import { engages } from './stand-in.ts';
import { countVotes } from './votes.ts';

function fight(move: Move, party: Party, present: SeatId[]): boolean {
  for (const seat of party.members) {
    const battle = battleOf(move.game.battles, seat);
    if (!battle || (!battle.allies && present.includes(seat))) continue;
    move.turnTo(seat);
    if (battle.allies) return fightTogether(move, party, battle.id);
    fightAlone(move, seat);
    return true;
  }
  return false;
}

/** Each member has a legamon of the herd to themselves, and the day goes on when all have done with theirs. */
function mindHerd(context: ExpeditionContext, present: SeatId[], fighting: boolean): boolean {
  const { move, seat, expedition } = context;
  const undecided = Object.keys(expedition.hidden.herd ?? {});
  const absent = undecided.find((each) => !present.includes(each));
  if (absent !== undefined) {
    move.turnTo(absent);
    if (engages(move.trainer(absent))) engage.resolve(move, absent, { type: 'engage' });
    else passBy.resolve(move, absent, { type: 'passBy' });
    return true;
  }
  if (undecided.length > 0 || fighting) return false;
  move.turnTo(seat);
  delete expedition.hidden.herd;
  endEncounter(context);
  carryOn(move, seat);
  return true;
}

/** The dice have been rolled for a member's own plan, and no vote cast before that may take the party past them. */
const awaitsPlan = ({ game }: Move, { members }: Party): boolean =>
  members.some((seat) => game.ownPlans[seat]?.ruling && game.ownPlans[seat].situation.at === 'trail');

/** By post, one who only meant to follow and has nobody left to. A bot would take them on alone, at any risk. */
function strayOf({ game }: Move, party: Party): SeatId | undefined {
  const isLed = party.members.some((seat) => seat === party.lead || party.parts[seat] !== 'following');
  if (isLed || !isByPost(game)) return undefined;
  return afoot(party).length < party.members.length
    ? undefined
    : party.members.find((seat) => termsOf(entryOf(game.trainers, seat)).fights !== 'bold');
}

function decide({ move, expedition: { hidden } }: ExpeditionContext, party: Party, present: SeatId[]): boolean {
  if (awaitsPlan(move, party)) delete hidden.votes;
  const { votes = {} } = hidden;
  if (present.some((seat) => !votes[seat])) return false;
  delete hidden.votes;
  const cast = afoot(party).flatMap((seat): [SeatId, Vote][] => (votes[seat] ? [[seat, votes[seat]]] : []));
  const winner = countVotes(move, cast);
  if (!winner) return false;
  const [seat, vote] = winner;
  move.turnTo(seat);
  weighMeeting(contextOf(move, seat));
  move.edit('parties', party.id).lead = seat;
  if (vote.type === 'carryHome') comeHome(contextOf(move, seat));
  // The compiler cannot follow that the rule looked up by a vote's type takes that vote.
  else (DECISIONS[vote.type] as Rule<Vote['type']>).resolve(move, seat, vote);
  return true;
}

function steer(move: Move, party: Party): boolean {
  const { closing, battles } = move.game;
  const present = presentIn(party, closing);
  if (fight(move, party, present)) return true;
  const fighting = party.members.some((seat) => battleOf(battles, seat));
  const [guide = party.founder] = [...present, ...afoot(party), ...party.members];
  const context = contextOf(move, guide);
  if (context.expedition.hidden.herd) return mindHerd(context, present, fighting);
  if (fighting) return false;
  if (decide(context, party, present)) return true;
  const stray = strayOf(move, party);
  if (decidersOf(party, closing).length === 0) comeHome(context);
  else if (stray !== undefined) sendHome(move, stray);
  else if (party.members.length === 1 && present.length === 1) disband(move, party);
  else return false;
  return true;
}

function isTouched({ game, before, concerned }: Move, { id, members }: Party): boolean {
  const hasChanged = (seat: SeatId) =>
    concerned.has(seat) || battleOf(game.battles, seat) !== battleOf(before.battles, seat);
  return game.closing || game.parties[id] !== before.parties[id] || members.some(hasChanged);
}

const partiesTouched = (move: Move): Party[] =>
  Object.values(move.game.parties).filter((party) => party.out && isTouched(move, party));

/** Takes one step, and returns whether there was one to take. A battle that it ends is for the caller to clear away. */
export const steerParties = (move: Move): boolean => partiesTouched(move).some((party) => steer(move, party));

/** As a move ends, each member gets a copy of the expedition again, in which to see their own odds. */
export function settleParties(move: Move): void {
  for (const party of partiesTouched(move)) {
    const { expedition } = contextOf(move, party.members[0] ?? party.founder);
    const { herd } = expedition.hidden;
    expedition.fellows = fellowsOf(move.game, party);
    for (const seat of party.members) {
      const legamon = herd?.[seat];
      const leg = legamon
        ? ({ at: 'sighting', legamon } as const)
        : herd
          ? ({ at: 'battle' } as const)
          : expedition.leg;
      move.trainer(seat).expedition = copyOf({ ...expedition, leg });
    }
    windPartyClock(move, party);
  }
}
