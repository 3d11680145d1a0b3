// The end of a rescue: a scene at the beacon, which both trainers read. Whatever is tried there, it gets them out.
import { yearOf } from '../calendar.ts';
import type { Beacon } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Effect, Passage } from '../content/lore.ts';
import { payRank } from '../rewards.ts';
import { bringHome } from './aftermath.ts';
import { fillScene } from './blanks.ts';
import type { ExpeditionContext } from './context.ts';
import { deal } from './decks.ts';
import { lookOf, meet } from './meeting.ts';

/** The beacon has gone out: somebody else got there first. */
export const isForestalled = ({ move, expedition: { goal } }: ExpeditionContext): boolean =>
  goal.kind === 'rescue' && !(goal.beacon in move.game.beacons);

function beaconOf({ move, expedition: { goal } }: ExpeditionContext): [id: string, beacon: Beacon] {
  if (goal.kind !== 'rescue') throw new Error('This is no rescue');
  return [goal.beacon, entryOf(move.game.beacons, goal.beacon)];
}

/** The two names are left blank, since the rules never learn a player's own. */
export function reachBeacon(context: ExpeditionContext): void {
  const { move } = context;
  const { lore, region } = move.before;
  const [, { seat: whom, name, place }] = beaconOf(context);
  const plight = whom === null ? null : move.game.trainers[whom]?.plight;
  const id = deal(move, move.unseen, 'rescues', ({ cause }) => !plight || cause === plight.cause);
  const scene = fillScene(entryOf(lore.rescues, id), { place: entryOf(region.settlements, place).name });
  meet(context, 'rescue', id, scene, whom === null ? lookOf(name) : null);
}

export function withRescue({ expedition: { leg, hidden } }: ExpeditionContext, effects: Effect[]): Effect[] {
  const rescuing = leg.at === 'meeting' && leg.meeting.kind === 'rescue' && !hidden.achieved;
  return rescuing ? [{ is: 'rescued' }, ...effects] : effects;
}

export function tellRescue(context: ExpeditionContext, { title, text }: Passage, outcome: string): void {
  const { move, seat } = context;
  const [, { seat: whom, name }] = beaconOf(context);
  move.tell(whom === null ? [seat] : [seat, whom], { type: 'rescueTold', seat, whom, name, title, text, outcome });
}

export function completeRescue(context: ExpeditionContext): void {
  const { move, seat, trainer, expedition } = context;
  const [id, { seat: whom, name }] = beaconOf(context);
  move.remove('beacons', id);
  expedition.hidden.achieved = true;
  move.tell('all', { type: 'answeredBeacon', seat, whom, name });
  payRank(move, seat, 'beacon');
  if (whom === null) return;
  trainer.rescued[whom] = yearOf(move.game.month);
  bringHome(move, whom);
}
