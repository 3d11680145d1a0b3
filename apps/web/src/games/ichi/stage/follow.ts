// Which battle is shown to a viewer who has nothing of their own to do, and has asked for nothing in particular.
import type { Battle, Event, PublicView } from '@monster-trainer/engine/ichi';
import { isOfBattle } from './reveal.ts';
import { type CampaignView, stageFor } from './staging.ts';

export interface Followed {
  battle: string;
  /** When something last happened in it. */
  stirred: number;
}

/** A battle in which nobody has moved for this long gives way to any other that moves. */
export const STALLED_MS = 15_000;

/** IPRIC before a duel, and two players before one. */
const billing = ({ kind, home, away }: Battle): number =>
  (kind === 'league' ? 2 : 0) + (home.seat !== null && away.seat !== null ? 1 : 0);

export function isOccupied(view: CampaignView): boolean {
  const { battle, trail } = stageFor(view, null);
  return battle !== null || trail !== null;
}

export const isOnlooker = (view: CampaignView): boolean =>
  !isOccupied(view) && !(view.seat !== null && view.open.waiting.includes(view.seat));

/**
 * Only public battles are candidates, even for a referee, whose screen may be the television. One is kept until it ends,
 * stalls, or is outshone. `events` are those that are about to be played.
 */
export function followedIn(
  { battles }: Pick<PublicView, 'battles'>,
  followed: Followed | null,
  events: readonly Event[],
  now: number,
): Followed | null {
  const moving = new Set(events.filter(isOfBattle).map(({ battle }) => battle));
  const kept = followed && battles[followed.battle];
  const [best] = Object.values(battles)
    .filter(({ id }) => !kept || moving.has(id))
    .sort((one, other) => billing(other) - billing(one));
  if (!best) return kept ? followed : null;
  const stays = kept && billing(kept) >= billing(best) && now - followed.stirred < STALLED_MS;
  return stays && !moving.has(kept.id) ? followed : { battle: stays ? kept.id : best.id, stirred: now };
}
