// A plan before its judge: first the ruling, and after the roll the telling.

import { tidyProse } from '@monster-trainer/engine/core';
import { PLAN_LIMITS, type PlanRuling, type PlanView, plansToJudge } from '@monster-trainer/engine/ichi';
import { useEffect, useState } from 'preact/hooks';
import { ThreadButton } from '../../../../table/writing/ThreadButton.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Form } from '../../../../ui/fields.tsx';
import { Composer } from '../../../../ui/prose/Composer.tsx';
import { named } from '../../../../ui/text.ts';
import { toast } from '../../../../ui/toasts.tsx';
import { wordDoing } from '../../words/terms.ts';
import { type CampaignContext, nameOf, playerViewOf } from '../context.ts';
import { TrainerName } from '../papers/parts.tsx';
import type { UiState } from '../ui-state.ts';
import { PlanWords, RollResult, SceneRecap, wordSituation } from './parts.tsx';
import { RulingForm } from './RulingForm.tsx';
import { StakesField } from './StakesField.tsx';

interface PlanProps {
  campaign: CampaignContext;
  plan: PlanView;
}

function TellingForm({ campaign, plan, ruling }: PlanProps & { ruling: PlanRuling }) {
  const { id, situation } = plan;
  const { passed } = ruling;
  const [text, setText, clear] = useDraft(`telling:${id}`, '');
  const [effects, setEffects] = useState(ruling.effects);
  const tell = async () => {
    const telling = { type: 'narratePlan', plan: id, text: tidyProse(text) } as const;
    if (!(await (campaign.referee ? campaign.order({ ...telling, effects }) : campaign.play(telling)))) return;
    clear();
    toast('Told, and applied.');
  };
  return (
    <Form class="stack" onSubmit={tell}>
      <div role="status">
        <RollResult {...ruling} />
      </div>
      <div class="ruling">
        <Composer
          label="What happens"
          value={text}
          limit={PLAN_LIMITS.text}
          placeholder={passed ? 'Tell how it works.' : 'Tell how it goes wrong.'}
          onInput={setText}
        />
        <StakesField
          {...{ campaign, plan, passed, effects }}
          label="What it brings"
          listed={situation.listed[ruling.listed ?? -1]?.[passed ? 'pass' : 'fail'] ?? []}
          onChange={campaign.referee ? setEffects : undefined}
        />
      </div>
      <div class="ruling-bar">
        <Button submit look="main" icon="write" irreversible>
          Tell it and apply
        </Button>
      </div>
    </Form>
  );
}

function ReturnForm({ campaign, plan, onCancel }: PlanProps & { onCancel(): void }) {
  const [text, setText] = useDraft(`return:${plan.id}`, '');
  const give = campaign.referee ? campaign.order : campaign.play;
  const send = async () => {
    if (await give({ type: 'returnPlan', plan: plan.id, text: tidyProse(text) }))
      toast('Sent back, at no cost to them.');
  };
  return (
    <Dialog title="Send the plan back" onClose={onCancel}>
      <Form class="stack" onSubmit={send}>
        <PlanWords text={plan.text} />
        <Composer
          label="Why, or what you need to know"
          rows={2}
          value={text}
          limit={PLAN_LIMITS.text}
          onInput={setText}
        />
        <Button submit look="main">
          Send it back
        </Button>
      </Form>
    </Dialog>
  );
}

export function PlanToJudge({ campaign, plan }: PlanProps) {
  const { seat, party, situation, text, ruling } = plan;
  const [returning, setReturning] = useState(false);
  const profile = campaign.open.trainers[seat];
  const where = situation.text ? profile && wordDoing(campaign.open, profile) : wordSituation(situation);
  return (
    <article class="plan-to-judge stack" aria-label={`${named(nameOf(campaign, seat))}’s plan`}>
      <h3 class="row">
        {party.map((each) => (
          <TrainerName key={each} campaign={campaign} seat={each} />
        ))}
        <span class="aside">{where}</span>
      </h3>
      <SceneRecap campaign={campaign} seat={seat} situation={situation} />
      <PlanWords text={text} />
      <ThreadButton seat={seat} kind={situation.text && campaign.referee ? 'scene' : 'letter'} />
      {ruling && <TellingForm campaign={campaign} plan={plan} ruling={ruling} />}
      {!ruling && returning && <ReturnForm campaign={campaign} plan={plan} onCancel={() => setReturning(false)} />}
      {!ruling && <RulingForm campaign={campaign} plan={plan} onReturn={() => setReturning(true)} />}
    </article>
  );
}

/** For a player, where there is no referee. It closes once nothing is left to judge. */
export function JudgingDialog({ ui }: { ui: UiState }) {
  const { campaign } = ui;
  const playerView = playerViewOf(campaign);
  const plans = playerView ? plansToJudge(playerView) : [];
  const close = () => ui.show(null);
  useEffect(() => {
    if (plans.length === 0) close();
  }, [plans.length]);
  return (
    <Dialog title="Judge a plan" wide onClose={close}>
      <div class="papers">
        {plans.map((plan) => (
          <PlanToJudge key={plan.id} campaign={campaign} plan={plan} />
        ))}
      </div>
    </Dialog>
  );
}
