import type { MonsterTrainer } from '@monster-trainer/engine/trainer';
import type { ReplayFrame } from '@monster-trainer/protocol/table';
import { type ReplayAccess, ReviewPanel } from '../../../table/review/ReviewPanel.tsx';
import type { Review } from '../../../table/review/review.ts';
import { useLoaded } from '../../../ui/loading.tsx';
import { askHard } from './thread.ts';
import { reviewOf } from './trainer-review.ts';

type Frames = ReplayFrame<MonsterTrainer>[];

/** A replay's review is opened and closed many times. */
const known = new WeakMap<Frames, Review>();

async function workOut(frames: Frames): Promise<Review> {
  const games = frames.map(({ table }) => table.game);
  const review = known.get(frames) ?? reviewOf(frames, await askHard((hard) => hard.winChances(games)));
  known.set(frames, review);
  return review;
}

export function TrainerReview({ frames, watching }: { frames: Frames; watching: ReplayAccess }) {
  const { value: review = known.get(frames), error } = useLoaded(() => workOut(frames), [frames]);
  if (review) return <ReviewPanel review={review} watching={watching} />;
  return (
    <p class="aside review-wait" role="status">
      {error ? 'The chances could not be worked out. Reload to try again.' : 'Working out everyone’s chances…'}
    </p>
  );
}
