import type { IchiPlains } from '@monster-trainer/engine/ichi';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import { useMemo } from 'preact/hooks';
import { type ReplayAccess, ReviewPanel } from '../../../table/review/ReviewPanel.tsx';
import { reviewOfCampaign } from './review.ts';

export function CampaignReview({ frames, watching }: { frames: ReplayFrame<IchiPlains>[]; watching: ReplayAccess }) {
  return <ReviewPanel review={useMemo(() => reviewOfCampaign(frames), [frames])} watching={watching} />;
}
