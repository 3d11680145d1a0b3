// The end of a rescue: a scene at the beacon, which both trainers read. Whatever is tried there, it gets them out.

import type { SeatId } from '../../core/ruleset.ts';
import { yearOf } from '../calendar.ts';
import type { Beacon } from '../campaign.ts';
import { entryOf } from '../content/almanac.ts';
import type { Effect, Passage } from '../content/lore.ts';
import { payRank } from '../rewards.ts';
import { bringHome } from './aftermath.ts';
import { mayAnswer } from './beacons.ts';
import { fillScene } from './blanks.ts';
import { type ExpeditionContext, everyone } from './context.ts';
import { lookOf, meet } from './meeting.ts';
import { oneOf } from './tables.ts';

/** The beacon has gone out: somebody else got there first. */
export const isForestalled = ({ move, expedition: { goal } }: ExpeditionContext): boolean =>
  goal.kind === 'rescue' && !(goal.beacon in move.game.beacons);

function beaconOf({ move, expedition: { goal } }: ExpeditionContext): [id: string, beacon: Beacon] {
  if (goal.kind !== 'rescue') throw new Error('This is no rescue');
  return [goal.beacon, entryOf(move.game.beacons, goal.beacon)];
}

/** One that fits the plight, and that neither trainer has read, or else the one read longest ago. */
function drawRescue({ move, trainer }: ExpeditionContext, whom: SeatId | null): string {
  const stranded = whom === null ? null : move.trainer(whom);
  const readers = stranded ? [trainer, stranded] : [trainer];
  const all = Object.entries(move.before.lore.rescues);
  const fitting = all.filter(([, { cause }]) => cause === stranded?.plight?.cause);
  const ids = (fitting.length > 0 ? fitting : all).map(([id]) => id);
  const readIn = (id: string) => Math.max(...readers.map(({ knows }) => knows.met[`rescue:${id}`] ?? 0));
  const earliest = Math.min(...ids.map(readIn));
  const id = oneOf(
    move.unseen,
    ids.filter((each) => readIn(each) === earliest),
  );
  for (const { knows } of readers) knows.met[`rescue:${id}`] = move.game.month;
  return id;
}

/** The two names are left blank, since the rules never learn a player's own. */
export function reachBeacon(context: ExpeditionContext): void {
  const { lore, region } = context.move.before;
  const [, { seat: whom, name, place }] = beaconOf(context);
  const id = drawRescue(context, whom);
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
  const { move, seat, expedition } = context;
  const [id, { seat: whom, name }] = beaconOf(context);
  move.remove('beacons', id);
  expedition.hidden.achieved = true;
  move.tell('all', { type: 'answeredBeacon', seat, whom, name });
  for (const rescuer of everyone(context).filter(({ trainer }) => mayAnswer(trainer, whom, move.game.month))) {
    payRank(move, rescuer.seat, 'beacon');
    if (whom !== null) rescuer.trainer.rescued[whom] = yearOf(move.game.month);
  }
  if (whom !== null) bringHome(move, whom);
}
