// Who sees which part of a campaign. Every field is named here or is not sent.

import { REFEREE, type SeatId, type View } from '../core/ruleset.ts';
import { battleSeenBy, isPublic } from './battle/battle.ts';
import { plansKnown } from './battle/plans.ts';
import { battleOf, type Campaign, type Trainer } from './campaign.ts';
import { expeditionViewOf } from './expedition/view.ts';
import { folkViewOf } from './folk/folk.ts';
import { ownPlansOf, planViewOf } from './own-plan/view.ts';
import { invitationsOf, isBoundFor, partyViewOf } from './party/view.ts';
import { profileOf } from './profile.ts';
import { designRoom, judgesOf } from './referee/judges.ts';
import type { IchiPlains } from './shapes.ts';
import { cuesInTown } from './staging/waiting.ts';
import { ownStoryOf } from './story/view.ts';
import { faultIn } from './town/fault.ts';
import type { OwnTrainer, PrivateView, PublicView, RefereeView } from './view-types.ts';
import { waitingOn } from './waiting.ts';

/** The entries of a table that `shown` returns. */
function sift<From, To>(
  table: Record<string, From>,
  shown: (entry: From, id: string) => To | false,
): Record<string, To> {
  const kept: Record<string, To> = {};
  for (const [id, entry] of Object.entries(table)) {
    const seen = shown(entry, id);
    if (seen !== false) kept[id] = seen;
  }
  return kept;
}

/** A state never changes, so what is worked out from a part of it is worked out once. */
function once<From extends object, To>(work: (from: From) => To): (from: From) => To {
  const known = new WeakMap<From, To>();
  return (from) => {
    const result = known.get(from) ?? work(from);
    known.set(from, result);
    return result;
  };
}

const publicCalls = once((calls: Campaign['calls']) => sift(calls, (call) => call.only === null && call));
const publicBattles = once((battles: Campaign['battles']) => sift(battles, (battle) => isPublic(battle) && battle));

const publicViewOf = once(
  (game: Campaign): PublicView => ({
    rulings: game.rulings,
    options: game.options,
    almanac: game.almanac,
    pack: game.pack,
    region: game.region,
    story: game.story,
    phase: game.phase,
    month: game.month,
    closesAt: game.closesAt,
    closing: game.closing,
    officials: game.officials,
    seats: game.seats,
    beacons: game.beacons,
    news: game.news,
    bracket: game.bracket,
    champions: game.champions,
    trainers: sift(game.trainers, (trainer) => profileOf(trainer, battleOf(game.battles, trainer.seat))),
    battles: publicBattles(game.battles),
    calls: publicCalls(game.calls),
    waiting: waitingOn(game),
  }),
);

const ownTrainer = once(
  (trainer: Trainer): OwnTrainer => ({
    ...trainer,
    folk: folkViewOf(trainer.folk),
    expedition: trainer.expedition && expeditionViewOf(trainer.expedition),
  }),
);

function privateViewOf(game: Campaign, seat: SeatId): PrivateView {
  const trainer = game.trainers[seat];
  const battle = battleOf(game.battles, seat);
  return {
    role: 'player',
    trainer: trainer ? ownTrainer(trainer) : null,
    battle: battle ? battleSeenBy(battle, seat) : null,
    party: partyViewOf(game, seat),
    invitations: invitationsOf(game, seat),
    calls: sift(
      game.calls,
      (call, id) => call.only !== null && (call.only === seat || isBoundFor(game, seat, id)) && call,
    ),
    proposals: sift(
      game.proposals,
      (proposal) =>
        (proposal.from === seat || proposal.to === seat) && { ...proposal, fault: faultIn(game, proposal, seat) },
    ),
    designs: sift(
      game.designs,
      (design) => (design.author === seat || judgesOf(game, design.author).includes(seat)) && design,
    ),
    designRoom: designRoom(game, seat),
    gymPlans: plansKnown(game.wilds.gymPlans, trainer?.knows.gymTeams ?? {}),
    story: ownStoryOf(game, trainer),
    ownPlans: ownPlansOf(game, seat),
    cues: cuesInTown(game, trainer),
  };
}

function refereeViewOf(game: Campaign): RefereeView {
  const { wilds, script, trainers, battles, calls, designs, creations, cues, lettersHome } = game;
  return {
    role: 'referee',
    wilds,
    script,
    // A choice made unseen, and orders for a bot, are kept even from the referee.
    trainers: sift(trainers, ({ sealed: _sealed, orders: _orders, ...trainer }) => trainer),
    battles,
    parties: game.parties,
    calls,
    designs,
    creations,
    ownPlans: Object.values(game.ownPlans).map((plan) => planViewOf(game, plan)),
    cues,
    lettersHome,
  };
}

export function viewOf(game: Campaign, viewer: SeatId | null): View<IchiPlains> {
  const open = publicViewOf(game);
  if (viewer === REFEREE) return { open, seat: viewer, secret: refereeViewOf(game) };
  return {
    open,
    seat: viewer,
    secret: viewer !== null && game.seats.includes(viewer) ? privateViewOf(game, viewer) : null,
  };
}
