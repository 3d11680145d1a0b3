// What the stage is showing at this moment. The playback writes it; the picture, the captions and the sound all read it.
import type { SeatId } from '@monster-trainer/engine/core';
import { type Event, type Profile, rollsIn } from '@monster-trainer/engine/ichi';
import type { TimeSpan } from '../../../stage/animation.ts';
import type { DealAnimation } from '../../../stage/deal.ts';
import type { Beat } from '../../../stage/playback.ts';
import type { RevealedChoice } from './reveal.ts';
import { type CampaignView, type StageContent, THE_MAP } from './staging.ts';

export type CampaignBeat = Beat<Event>;

export interface RevealBeat extends TimeSpan {
  choices: RevealedChoice[];
}

export type Whereabouts = Pick<Profile, 'place' | 'route' | 'ruin'>;

export interface TrailHop extends TimeSpan {
  from: Whereabouts;
}

export interface CampaignDisplay extends StageContent {
  beat: CampaignBeat | null;
  /** There is no other beat meanwhile. */
  reveal: RevealBeat | null;
  /** The last beat that had dice. They stay on the table after it, to be read. */
  dice: CampaignBeat | null;
  hops: Record<SeatId, TrailHop>;
  deal: DealAnimation;
}

export const EMPTY_DISPLAY: CampaignDisplay = {
  ...THE_MAP,
  beat: null,
  reveal: null,
  dice: null,
  hops: {},
  deal: null,
};

const sceneName = ({ battle, trail }: StageContent): string => battle?.id ?? (trail ? 'trail' : 'map');

/** Dice belong to the scene that they were thrown in. */
export const withStage = (display: CampaignDisplay, stage: StageContent): CampaignDisplay => ({
  ...display,
  ...stage,
  dice: sceneName(stage) === sceneName(display) ? display.dice : null,
});

/** These follow from the roll before them, which is left in sight. */
const SEQUELS: Event['type'][] = ['affected', 'fainted', 'battleEnded', 'injured', 'delayed', 'shortcut', 'stuck'];

export function withBeat(display: CampaignDisplay, beat: CampaignBeat): CampaignDisplay {
  const kept = SEQUELS.includes(beat.event.type) ? display.dice : null;
  return { ...display, beat, reveal: null, dice: rollsIn(beat.event).length > 0 ? beat : kept };
}

/** Whoever stands somewhere else now. The viewer, who was watching the trail, hops the whole way. */
export function hopsBetween(before: CampaignView, view: CampaignView, span: TimeSpan): CampaignDisplay['hops'] {
  const moved = Object.values(view.open.trainers).flatMap(({ seat, place, route, ruin }) => {
    const was = before.open.trainers[seat];
    if (!was || (was.place === place && was.route === route && was.ruin === ruin)) return [];
    const whole = seat === view.seat && was.place !== place;
    return [[seat, { ...span, from: { place: was.place, route: whole ? null : was.route, ruin: was.ruin } }] as const];
  });
  return Object.fromEntries(moved);
}
