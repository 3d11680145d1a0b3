// Over the move panel: a plan that waits for its judge, and what came of the last.
import type { PlanVerdict, PlanView } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { Prose } from '../../../../ui/prose/Prose.tsx';
import { named } from '../../../../ui/text.ts';
import { Glyph } from '../../art/Glyph.tsx';
import { type CampaignContext, nameOf } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { optionsOf } from '../legal.ts';
import { PlanWords, RollResult, StakeTags, wordSituation } from './parts.tsx';

const whose = (campaign: CampaignContext, seat: string): string =>
  seat === campaign.seat ? 'Your plan' : `${named(nameOf(campaign, seat))}’s plan`;

const judgeOf = (campaign: CampaignContext, by: string | null): string =>
  by ? named(nameOf(campaign, by)) : 'the referee';

export function PendingPlan({ campaign, plan }: { campaign: CampaignContext; plan: PlanView }) {
  const { seat, text, ruling, situation } = plan;
  const judge = campaign.open.officials.referee ? 'the referee' : 'another player';
  const forMonth = situation.at === 'major' || situation.at === 'minor';
  const free =
    optionsOf(campaign.choices, 'takeOutcome').length > 0 && !campaign.open.waiting.includes(campaign.seat ?? '');
  return (
    <section class="plan-card" aria-label={whose(campaign, seat)}>
      <h2>
        <Icon name="timer" />
        {ruling ? `Rolled: ${judgeOf(campaign, ruling.by)} is writing` : `${whose(campaign, seat)} is with ${judge}`}
      </h2>
      <PlanWords text={text} />
      {ruling && <RollResult {...ruling} />}
      {free && (
        <Deed campaign={campaign} command={{ type: 'takeOutcome' }}>
          Go on without the telling
        </Deed>
      )}
      {!ruling && (
        <div class="plan-foot">
          <p class="aside">
            {forMonth ? `Spending the ${situation.at} action, or ending the month,` : 'A listed choice'} withdraws it
            {campaign.open.closesAt === null ? '.' : ', and it lapses at the deadline.'}
          </p>
          {seat === campaign.seat && (
            <Deed campaign={campaign} command={{ type: 'withdrawPlan' }} label="Withdraw the plan" terse>
              Withdraw
            </Deed>
          )}
        </div>
      )}
    </section>
  );
}

export function Verdict({ campaign, verdict }: { campaign: CampaignContext; verdict: PlanVerdict }) {
  const [read, setRead] = useDraft('plan:read', '');
  const { id, seat, how, by, check, text, stakes } = verdict;
  if (read === id) return null;
  const plan = whose(campaign, seat);
  const titles = {
    passed: `${plan}, as ${judgeOf(campaign, by)} ruled`,
    failed: `${plan}, as ${judgeOf(campaign, by)} ruled`,
    returned: `${plan} was sent back by ${judgeOf(campaign, by)}`,
    lapsed: `${plan} lapsed, as time ran out`,
  };
  return (
    <section class="plan-card" aria-label="The ruling" aria-live="polite">
      <h2>
        <Glyph name="gavel" />
        {titles[how]}
      </h2>
      <p class="aside">{wordSituation(verdict)}</p>
      {(how === 'passed' || how === 'failed') && <RollResult check={check} passed={how === 'passed'} />}
      {text && <Prose class="plan-telling" text={text} />}
      <div class="plan-foot">
        <p class="row">
          <StakeTags stakes={stakes} />
        </p>
        <Button label="Put the ruling away" onClick={() => setRead(id)}>
          Put away
        </Button>
      </div>
    </section>
  );
}
