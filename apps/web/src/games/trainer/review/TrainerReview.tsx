import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import { useMemo } from 'preact/hooks';
import { FactsPanel, type ReplayAccess, ReviewPanel } from '../../../table/review/ReviewPanel.tsx';
import type { Review } from '../../../table/review/review.ts';
import { useLoaded } from '../../../ui/loading.tsx';
import { formerRanks } from './former-ranks.ts';
import { askHard } from './thread.ts';
import { reviewOf } from './trainer-review.ts';

type Frames = ReplayFrame<MonsterTrainer>[];

/** A replay's review is opened and closed many times. */
const known = new WeakMap<Frames, Review>();

async function workOut(frames: Frames): Promise<Review> {
  const games = frames.map(({ table }) => (table.formerRules ? null : table.game));
  const review = known.get(frames) ?? reviewOf(frames, await askHard((hard) => hard.winChances(games)));
  known.set(frames, review);
  return review;
}

interface Props {
  frames: Frames;
  watching: ReplayAccess;
}

function Chances({ frames, watching }: Props) {
  const { value: review = known.get(frames), error } = useLoaded(() => workOut(frames), [frames]);
  if (review) return <ReviewPanel review={review} watching={watching} />;
  return (
    <p class="aside review-wait" role="status">
      {error ? 'The chances could not be worked out. Reload to try again.' : 'Working out everyone’s chances…'}
    </p>
  );
}

export function TrainerReview({ frames, watching }: Props) {
  const former = useMemo(() => formerRanks(frames), [frames]);
  return (
    <>
      {former && <FactsPanel review={former} watching={watching} />}
      {!(former && frames.at(-1)?.table.formerRules) && <Chances frames={frames} watching={watching} />}
    </>
  );
}
