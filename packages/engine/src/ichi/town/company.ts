// The other trainers, to whom a trade or a duel may be proposed.
import type { Proposal } from '../campaign.ts';
import type { Refusal } from '../commands.ts';
import type { Move } from '../move.ts';
import { inTown, type PlayerView, type Profile } from '../view-types.ts';

/** Each, with why it cannot be asked. One who is busy can be: the proposal waits for them. */
export function companyOf(playerView: PlayerView, kind: Proposal['kind']): { other: Profile; shut: Refusal | null }[] {
  const { open, seat, own, trainer } = playerView;
  if (!inTown(playerView) || open.phase !== 'month' || open.closing) return [];
  const asked = Object.values(own.proposals).flatMap((made) =>
    made.from === seat && made.kind === kind ? made.to : [],
  );
  return Object.values(open.trainers)
    .filter((other) => other.seat !== seat)
    .map((other) => {
      if (other.place !== trainer.place) return { other, shut: { code: 'notTogether' } };
      return { other, shut: asked.includes(other.seat) ? { code: 'proposedAlready' } : null };
    });
}

export function propose(move: Move, proposal: Proposal): void {
  const { from, to, kind } = proposal;
  move.set('proposals', move.newId(), proposal);
  move.tell([from, to], { type: 'proposed', seat: from, to, kind });
}
