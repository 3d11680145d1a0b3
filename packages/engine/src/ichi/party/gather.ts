// Gathering a party in a settlement, and setting out with it.

import type { SeatId } from '../../core/ruleset.ts';
import { battleOf, type Campaign, type Trainer } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import { entryOf } from '../content/almanac.ts';
import { answerCall } from '../expedition/call.ts';
import { carryOn } from '../expedition/carry-on.ts';
import type { SetOutCommand } from '../expedition/commands.ts';
import { contextOf } from '../expedition/context.ts';
import { beginDay } from '../expedition/day.ts';
import { threatFury, threatLevel } from '../expedition/quarry.ts';
import { rescue } from '../expedition/rescue.ts';
import { visitRuin } from '../expedition/ruin.ts';
import { track } from '../expedition/track.ts';
import { travel } from '../expedition/travel.ts';
import { isByPost } from '../month/deadline.ts';
import type { Move, Rule, Rules } from '../move.ts';
import { whyNotQuest } from '../staging/quests.ts';
import { hasAction, type PlayerView } from '../view-types.ts';
import { admitTo, disband, dropMember, towardsOf } from './membership.ts';
import { PARTY_SIZE, type Part, type Party, partyOf, planKey, termsOf } from './party.ts';
import { isFreeToGo, whyNotJoin } from './view.ts';

const WAYS: Rules<SetOutCommand['type']> = { travel, visitRuin, track, rescue, answerCall };

function plansOpen(playerView: PlayerView): SetOutCommand[] {
  const { party } = playerView.own;
  if (party) return [party.plan];
  return Object.values(WAYS).flatMap((way) =>
    way.offer(playerView).flatMap(({ command, shut }): SetOutCommand[] => (shut ? [] : [command])),
  );
}

/** The inverse of `planKey`. */
function planOf(key: string): SetOutCommand {
  const [type, fields] = JSON.parse(key) as [SetOutCommand['type'], [string, unknown][]];
  return { type, ...Object.fromEntries(fields) } as SetOutCommand;
}

const usualPart = (game: Campaign): Part => (isByPost(game) ? 'around' : 'asked');

function found(move: Move, founder: SeatId, plan: SetOutCommand): Party {
  const { month, rosters } = move.game;
  let count = 1;
  while (`party-${month}-${founder}-${count}` in rosters) count++;
  const id = `party-${month}-${founder}-${count}`;
  const empty = { members: [], parts: {}, invited: [], lead: null, carried: {}, due: null };
  move.set('parties', id, { id, founder, plan, out: false, ...empty });
  admitTo(move, id, founder, usualPart(move.game));
  return move.edit('parties', id);
}

/** The plan is the founder's, so the party does not outlast them in town. */
export function leaveInTown(move: Move, party: Party, seat: SeatId): void {
  const { members, invited, founder } = party;
  if (seat === founder) {
    move.tell([...members, ...invited], { type: 'partyDisbanded', seat });
    disband(move, party);
    return;
  }
  move.tell([...members], { type: 'partyLeft', seat, how: 'town' });
  dropMember(move, seat);
}

function join(move: Move, id: string, seat: SeatId, part: Part): void {
  const former = partyOf(move.game, seat);
  if (former) leaveInTown(move, former, seat);
  admitTo(move, id, seat, part);
  const { members, founder } = entryOf(move.game.parties, id);
  move.tell([...members], { type: 'partyJoined', seat, to: founder });
}

export const invite: Rule<'invite'> = {
  offer(playerView) {
    const { open, seat, own, trainer } = playerView;
    if (!hasAction(playerView, 'major')) return [];
    const asked = own.party ? [...own.party.members.map((member) => member.seat), ...own.party.invited] : [seat];
    const others = Object.values(open.trainers).filter(
      (other) => other.place === trainer.place && !asked.includes(other.seat),
    );
    const values = others.length > 0 ? plansOpen(playerView).map(planKey) : [];
    const [plan] = values;
    if (plan === undefined) return [];
    return others.map(({ seat: to, took, doing }) => {
      const spent = took.major || (open.options.oneAction && took.minor) || (doing !== 'town' && doing !== 'duel');
      const code = spent ? 'actionSpent' : asked.length >= PARTY_SIZE ? 'partyFull' : null;
      return {
        command: { type: 'invite', to, plan },
        ranges: { plan: { kind: 'oneOf', values } },
        free: true,
        ...(code && { shut: { code } }),
      };
    });
  },
  resolve(move, seat, { to, plan }) {
    const { id } = partyOf(move.game, seat) ?? found(move, seat, planOf(plan));
    const party = move.edit('parties', id);
    party.invited.push(to);
    move.tell([...party.members, to], { type: 'invited', seat, to, towards: towardsOf(move.game, party) });
    const guest = entryOf(move.game.trainers, to);
    if (termsOf(guest).joins === 'always' && !guest.party && !whyNotJoin(move.game, party, to))
      join(move, id, to, usualPart(move.game));
  },
};

export const joinParty: Rule<'joinParty'> = {
  offer: ({ own }) =>
    own.invitations.flatMap(({ id, fault }) =>
      [false, true].map((follow) => ({
        command: { type: 'joinParty', party: id, follow },
        free: true,
        ...(fault && { shut: fault }),
      })),
    ),
  resolve: (move, seat, { party, follow }) => join(move, party, seat, follow ? 'following' : usualPart(move.game)),
};

export const declineParty: Rule<'declineParty'> = {
  offer: ({ own }) => own.invitations.map(({ id }) => ({ command: { type: 'declineParty', party: id }, free: true })),
  resolve(move, seat, command) {
    const party = move.edit('parties', command.party);
    party.invited = party.invited.filter((each) => each !== seat);
    move.tell([...party.members, seat], { type: 'partyDeclined', seat, to: party.founder });
  },
};

function whyNotSetOut({ members }: NonNullable<PlayerView['own']['party']>): Refusal | null {
  if (members.length < 2) return { code: 'nobodyJoined' };
  return members.some(({ doing }) => doing === 'fighting') ? { code: 'partyBusy' } : null;
}

/** A wild threat is a match for the strongest of those who answer the call. */
function bringAlong(move: Move, { plan }: Party, founder: Trainer, friend: Trainer): void {
  const { rulings } = move.before;
  const threat = founder.expedition?.threat;
  friend.took.major = true;
  friend.expedition = founder.expedition;
  if (plan.type === 'answerCall') move.edit('calls', plan.call).answered.push(friend.seat);
  if (!threat) return;
  threat.level = Math.max(threat.level, threatLevel(rulings, friend));
  threat.fury = Math.max(threat.fury, threatFury(rulings, friend));
}

/** Any member may give the word, and whoever has been invited and has not joined is left behind. */
export const setOutTogether: Rule<'setOutTogether'> = {
  offer(playerView) {
    const { party } = playerView.own;
    const part = party?.members.find(({ seat }) => seat === playerView.seat)?.part;
    if (!party || part === 'following' || !hasAction(playerView, 'major')) return [];
    const shut = whyNotSetOut(party);
    return [{ command: { type: 'setOutTogether' }, ...(shut && { shut }) }];
  },
  resolve(move, seat) {
    const party = move.edit('parties', move.trainer(seat).party ?? '');
    const { founder, plan, members } = Object.assign(party, { out: true, lead: seat, invited: [] });
    // The compiler cannot follow that the rule looked up by a plan's type takes that plan.
    (WAYS[plan.type] as Rule<SetOutCommand['type']>).resolve(move, founder, plan);
    for (const friend of members.filter((each) => each !== founder))
      bringAlong(move, party, move.trainer(founder), move.trainer(friend));
    beginDay(contextOf(move, seat));
    carryOn(move, seat);
  },
};

function isPlanOpen({ calls, beacons, story }: Campaign, { plan }: Party): boolean {
  if (plan.type === 'answerCall') return plan.call in calls && !whyNotQuest(entryOf(calls, plan.call));
  if (plan.type === 'rescue') return plan.beacon in beacons;
  return plan.type === 'track' || !((plan.type === 'travel' ? plan.route : plan.ruin) in story.closures);
}

/** Somebody could still set out with somebody else. Without this, those who follow would wait out the month. */
function isAlive({ trainers }: Campaign, { members, invited, parts }: Party): boolean {
  const leaders = [...members.filter((seat) => parts[seat] !== 'following'), ...invited];
  return members.length + invited.length > 1 && leaders.some((seat) => !trainers[seat]?.done);
}

/** Whoever has gone elsewhere, or spent their action, is no longer of a party that is gathering. */
function mindGathering(move: Move, { id, founder, members, invited }: Party): void {
  const { game } = move;
  const place = move.before.trainers[founder]?.place;
  const hasGone = (seat: SeatId) => !isFreeToGo(game, seat) || game.trainers[seat]?.place !== place;
  if (invited.some(hasGone)) move.edit('parties', id).invited = invited.filter((seat) => !hasGone(seat));
  for (const seat of members.filter(hasGone)) {
    const party = game.parties[id];
    if (party) leaveInTown(move, party, seat);
  }
  const party = game.parties[id];
  if (party && (game.closing || !isPlanOpen(game, party) || !isAlive(game, party))) leaveInTown(move, party, founder);
}

/** After every act. */
export function mindGatherings(move: Move): void {
  for (const [id, { out }] of Object.entries(move.game.parties)) {
    if (!out) mindGathering(move, entryOf(move.game.parties, id));
  }
}

/** Those whom one of `people` could still invite and has not, and those who have joined and wait for the word. */
export function lingering(game: Campaign, people: SeatId[]): SeatId[] {
  if (game.phase !== 'month' || game.closing) return [];
  const isIdle = ({ seat, done }: Trainer) => !done && isFreeToGo(game, seat);
  const idle = Object.values(game.trainers).filter(isIdle);
  const places = idle.filter(({ seat }) => people.includes(seat)).map(({ place }) => place);
  const invited = Object.values(game.parties).flatMap((party) => party.invited);
  const asked = [...invited, ...Object.values(game.proposals).map(({ to }) => to)];
  return idle
    .filter(({ seat, place, party }) => !people.includes(seat) && (party !== undefined || places.includes(place)))
    .filter(({ seat }) => !asked.includes(seat) && !battleOf(game.battles, seat))
    .map(({ seat }) => seat);
}
