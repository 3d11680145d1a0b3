// Who sees which part of a campaign. Every field is named here or is not sent.

import { REFEREE, type SeatId, type View } from '../core/ruleset.ts';
import { unlessSameItems, unlessUnchanged } from '../core/unchanged.ts';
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
  for (const id in table) {
    const seen = shown(table[id] as From, id);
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

interface Shown {
  game: Campaign;
  open: PublicView;
}

/**
 * Each campaign's latest public view, under its map, which never changes. Most moves change little or nothing in public,
 * and the next view shares all the rest with it.
 */
const latest = new WeakMap<object, Shown>();

function profilesOf(game: Campaign, last?: Shown): PublicView['trainers'] {
  const before = last?.open.trainers;
  const sameBattles = game.battles === last?.game.battles;
  if (before && sameBattles && game.trainers === last.game.trainers) return before;
  const profiles = sift(game.trainers, (trainer, seat) => {
    const was = before?.[seat];
    const untouched = was && trainer === last?.game.trainers[seat];
    if (untouched && sameBattles) return was;
    const battle = battleOf(game.battles, seat);
    return untouched && battle === battleOf(last.game.battles, seat) ? was : profileOf(trainer, battle, was);
  });
  return unlessUnchanged(before, profiles);
}

const publicViewOf = once((game: Campaign): PublicView => {
  const last = latest.get(game.region.map);
  const publicPart = <Field extends 'battles' | 'calls'>(field: Field, sifted: () => PublicView[Field]) =>
    game[field] === last?.game[field] ? last.open[field] : unlessUnchanged(last?.open[field], sifted());
  const open = unlessUnchanged(last?.open, {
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
    trainers: profilesOf(game, last),
    battles: publicPart('battles', () => sift(game.battles, (battle) => isPublic(battle) && battle)),
    calls: publicPart('calls', () => sift(game.calls, (call) => call.only === null && call)),
    waiting: unlessSameItems(last?.open.waiting, waitingOn(game)),
  });
  latest.set(game.region.map, { game, open });
  return open;
});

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
