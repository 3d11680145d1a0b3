// Leaving standing orders, and beginning a month on them. The bot that stands in for the player takes its actions.
import { choiceFor, objection } from '../../core/choice.ts';
import { copyOf } from '../../core/draft.ts';
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign } from '../campaign.ts';
import type { Choice } from '../commands.ts';
import { planFor } from '../expedition/plan.ts';
import { EXPEDITION_RULES } from '../expedition/rules.ts';
import { countOf } from '../inventory.ts';
import { ITEMS } from '../items.ts';
import { gossip } from '../month/gossip.ts';
import { job } from '../month/job.ts';
import { train } from '../month/train.ts';
import type { Rule, Rules } from '../move.ts';
import { challengeGym } from '../town/gym.ts';
import { viewOf } from '../view.ts';
import { inTown, type PlayerView } from '../view-types.ts';
import { STANDING_LIMITS, type StandingStop } from './commands.ts';
import { hasOrdersDue, majorsFrom, type PlacedOrders, placed, type StandingOrders } from './standing.ts';

function seenBy(game: Campaign, seat: SeatId): PlayerView {
  const { open, secret: own } = viewOf(game, seat);
  if (own?.role !== 'player' || !own.trainer) throw new Error(`Seat ${seat} has no trainer`);
  return { open, seat, own, trainer: own.trainer };
}

const legamonOf = ({ trainer }: PlayerView): string[] => [...trainer.team, ...trainer.boarded].map(({ id }) => id);

/** Those that other players have lit. */
const beaconsSeen = ({ open, seat }: PlayerView): string[] =>
  Object.entries(open.beacons).flatMap(([id, beacon]) => (beacon.seat !== null && beacon.seat !== seat ? id : []));

function canOrder(playerView: PlayerView, { major, minor, at }: PlacedOrders): boolean {
  const majors = majorsFrom(playerView, at).map((command) => ({ command }));
  if (major && (!choiceFor(majors, major) || (minor && playerView.open.options.oneAction))) return false;
  return minor?.type !== 'train' || playerView.trainer.team.some(({ id }) => id === minor.legamon);
}

const setStanding: Rule<'setStanding'> = {
  offer: ({ open }) => [
    {
      command: { type: 'setStanding', months: [], budget: 0 },
      ranges: {
        months: { kind: 'list', max: STANDING_LIMITS.months },
        budget: { kind: 'integer', min: 0, max: STANDING_LIMITS.budget },
      },
      free: true,
      // Or orders left after the deadline would win the month back.
      ...(open.closing && { shut: { code: 'notNow' } }),
    },
  ],
  veto(game, { months }, seat) {
    const playerView = seenBy(game, seat);
    const at = placed(playerView, months).findIndex((orders) => !canOrder(playerView, orders));
    return at < 0 ? null : { code: 'cannotOrder', month: at + 1 };
  },
  resolve(move, seat, { months, budget }) {
    const trainer = move.trainer(seat);
    if (months.length === 0) {
      delete trainer.standing;
      return;
    }
    const playerView = seenBy(move.before, seat);
    const { scars, beaconsSent } = trainer;
    trainer.standing = {
      months: copyOf(placed(playerView, months)),
      budget,
      begun: [],
      stopped: null,
      known: { scars, beaconsSent, legamon: legamonOf(playerView), beacons: beaconsSeen(playerView) },
    };
  },
};

function isOpen(playerView: PlayerView, { major, minor }: PlacedOrders): boolean {
  const { travel, visitRuin, track } = EXPEDITION_RULES;
  const rules = { travel, visitRuin, track, challengeGym, job, gossip, train };
  // As if time were not up, since orders are carried out after it is.
  const inTime = { ...playerView, open: { ...playerView.open, closing: false } };
  return [major, minor].every((command) => {
    const choice = command && choiceFor<Choice>(rules[command.type].offer(inTime), command);
    return !command || (!!choice && !objection(choice, command));
  });
}

function lacksFood(playerView: PlayerView, { major }: PlacedOrders, budget: number): boolean {
  const { pack, stored, money, routine } = playerView.trainer;
  if (!major || major.type === 'challengeGym' || routine.supper === 'forage') return false;
  const short = planFor(playerView, major).nights.least - countOf(pack, 'kebble') - countOf(stored, 'kebble');
  return short * ITEMS.kebble.price > Math.min(budget, money);
}

/** What has changed so that the player would want to think again, the gravest first. */
function whyStop(
  playerView: PlayerView,
  { known, begun, budget }: StandingOrders,
  next: PlacedOrders,
): StandingStop | null {
  const { trainer } = playerView;
  const last = begun.at(-1);
  const legamon = legamonOf(playerView);
  if (trainer.beaconsSent > known.beaconsSent) return 'stuck';
  if (trainer.scars > known.scars) return 'scarred';
  if (known.legamon.some((id) => !legamon.includes(id))) return 'legamonGone';
  if (last?.major?.type === 'challengeGym' && !trainer.badges.includes(last.at)) return 'gymLost';
  if (trainer.place !== next.at) return 'elsewhere';
  if (beaconsSeen(playerView).some((id) => !known.beacons.includes(id))) return 'beacon';
  if (!isOpen(playerView, next)) return 'shut';
  return lacksFood(playerView, next, budget) ? 'food' : null;
}

const followStanding: Rule<'followStanding'> = {
  offer(playerView) {
    const { open, trainer } = playerView;
    const due = open.phase === 'month' && inTown(playerView) && hasOrdersDue(trainer, open.month);
    return due ? [{ command: { type: 'followStanding' }, free: true }] : [];
  },
  resolve(move, seat) {
    const { month, closing } = move.game;
    const { standing, money } = move.trainer(seat);
    const next = standing?.months[0];
    if (!standing || !next) throw new Error(`Seat ${seat} has left no orders`);
    const why = whyStop(seenBy(move.before, seat), standing, next);
    if (why) {
      standing.stopped = { month, why };
      move.tell([seat], { type: 'standingStopped', seat, why });
      if (closing) move.tell('all', { type: 'stayedPut', seat });
    } else {
      standing.months.shift();
      standing.begun.push({ ...next, month, purse: money });
      move.tell([seat], { type: 'standingFollowed', seat });
    }
  },
};

export const STANDING_RULES: Rules<'setStanding' | 'followStanding'> = { setStanding, followStanding };
