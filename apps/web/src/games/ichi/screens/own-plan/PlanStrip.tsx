// Whatever plans have to say over the move panel, to their writer, a player who may judge, or the referee.
import { inboxCount, plansToJudge, sharedPlans } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { lazily } from '../../../../ui/loading.tsx';
import { count, listOf, named } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { nameOf, playerViewOf } from '../context.ts';
import type { UiState } from '../ui-state.ts';

const PendingPlan = lazily(async () => (await import('./PlanCards.tsx')).PendingPlan);
const Verdict = lazily(async () => (await import('./PlanCards.tsx')).Verdict);

export function PlanStrip({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const { referee, own, seat, open } = campaign;
  if (open.phase === 'over') return null;
  if (referee) {
    const waiting = inboxCount(referee);
    return (
      <Button look={waiting > 0 ? 'main' : 'plain'} onClick={() => ui.show({ is: 'referee' })}>
        <Glyph name="gavel" />
        {waiting > 0 ? `Your desk: ${count(waiting, 'thing')} waiting` : 'Your desk'}
      </Button>
    );
  }
  if (!own || !seat || own.battle) return null;
  const { plans, verdict } = own.ownPlans;
  const playerView = playerViewOf(campaign);
  const writers = (playerView ? plansToJudge(playerView) : []).map((each) => `${named(nameOf(campaign, each.seat))}’s`);
  return (
    <>
      {verdict && <Verdict campaign={campaign} verdict={verdict} />}
      {sharedPlans(plans, seat).map((plan) => (
        <PendingPlan key={plan.id} campaign={campaign} plan={plan} />
      ))}
      {own.cues.length > 0 && own.trainer?.done && (
        <p class="warning">Something is waiting for you in town next month.</p>
      )}
      {writers.length > 0 && (
        <Button onClick={() => ui.show({ is: 'judging' })}>
          <Glyph name="gavel" />
          {`Judge ${listOf(writers)} ${writers.length > 1 ? 'plans' : 'plan'}…`}
        </Button>
      )}
    </>
  );
}
