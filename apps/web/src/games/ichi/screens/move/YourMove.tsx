// The decision that the player owes, whatever it is. The coach, or a hint, puts a suggested choice first.

import { suggest } from '@monster-trainer/bots/ichi';
import type { SeatId } from '@monster-trainer/engine/core';
import {
  activeOf,
  awaitsOutcome,
  type Battle,
  type Command,
  otherSide,
  type Place,
  sideOf,
} from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { useCoach } from '../../../../table/coach/coach.ts';
import { focusFirst, useFirstButtonFocus } from '../../../../table/play/focus.ts';
import { Prompt } from '../../../../table/play/Prompt.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { capital, named } from '../../../../ui/text.ts';
import { useCampaignHint } from '../../review/hint.ts';
import { menuEntryOf, wordCommand, wordHint } from '../../words/actions/index.ts';
import { fieldNow } from '../../words/league.ts';
import { placeName, roundName } from '../../words/terms.ts';
import { TimeLeft } from '../Calendar.tsx';
import { type CampaignContext, nameOf, playerViewOf } from '../context.ts';
import { Audience, audienceInHand } from '../story/Audience.tsx';
import { decisionOf, type MenuStep, type UiState } from '../ui-state.ts';
import { ActionList } from './ActionList.tsx';
import { BattleMoves } from './battle/BattleMoves.tsx';
import { Create } from './Create.tsx';
import { lessonFor } from './lessons.ts';
import { Month } from './Month.tsx';
import { Offer } from './Offers.tsx';
import { Planner } from './Planner.tsx';
import { Stuck } from './Stuck.tsx';
import { Tip, TipsSwitch } from './Tip.tsx';
import { Trail, titleOf } from './Trail.tsx';
import { Callers, Visit, visitInHand } from './Visit.tsx';

interface YourMoveProps {
  ui: UiState;
  step: MenuStep;
  /** The home chosen so far, while a character is being made. */
  home: Place;
  onHome(home: Place): void;
  /** A dialog is open over the panel. */
  covered: boolean;
}

function wordBattle(campaign: CampaignContext, battle: Battle, seat: SeatId): string {
  const foe = battle[otherSide(sideOf(battle, seat))];
  const name = foe.seat ? nameOf(campaign, foe.seat) : foe.name || `a wild ${activeOf(foe).name}`;
  const field = battle.kind === 'league' && fieldNow(campaign.open);
  return `${field ? `${capital(roundName(field))} against` : 'Battle with'} ${named(name)}`;
}

function promptFor(
  { ui, step, home, onHome }: YourMoveProps,
  suggestion: Command | null,
  hinted?: Command,
): [string, ComponentChildren] {
  const { campaign } = ui;
  const playerView = playerViewOf(campaign);
  if (!playerView)
    return ['Make your trainer', <Create key="create" campaign={campaign} home={home} onHome={onHome} />];
  const { battle } = playerView.own;
  const { expedition, plight, place } = playerView.trainer;
  const parts = { ui, playerView };
  if (battle)
    return [
      wordBattle(campaign, battle, playerView.seat),
      <BattleMoves key="battle" campaign={campaign} hinted={hinted} />,
    ];
  if (awaitsOutcome(playerView))
    return ['The dice are rolled', <Offer key="outcome" ui={ui} command={{ type: 'takeOutcome' }} />];
  if (expedition)
    return [titleOf(expedition), <Trail key="trail" {...parts} expedition={expedition} suggestion={suggestion} />];
  if (plight) return ['Stuck and Helpless', <Stuck key="stuck" {...parts} plight={plight} />];
  if (step.at === 'plan')
    return [wordCommand(step.setOut, campaign).label, <Planner key="plan" {...parts} setOut={step.setOut} />];
  if (step.at === 'action') {
    const { list } = menuEntryOf(step.action);
    if (list) return [list.title, <ActionList key="list" {...parts} action={step.action} about={list.about} />];
  }
  const visit = visitInHand(campaign);
  if (visit) return [visit.title, <Visit key={visit.id} {...parts} id={visit.id} coached={suggestion !== null} />];
  const audience = suggestion?.type !== 'reply' && audienceInHand(campaign);
  if (audience) return [audience.title, <Audience key={audience.title} ui={ui} suggestion={suggestion} />];
  const replying = suggestion?.type === 'reply';
  return [
    `In ${placeName(playerView.open, place)}`,
    <>
      <Callers ui={ui} suggested={replying} />
      <Month {...parts} suggestion={replying ? null : suggestion} />
    </>,
  ];
}

export function YourMove(props: YourMoveProps) {
  const { ui, step, covered } = props;
  const { campaign } = ui;
  const { open, seat, own } = campaign;
  const moment = `${open.month} ${decisionOf(campaign)} ${own?.battle?.id} ${own?.party && [own.battle?.round, own.trainer?.expedition?.day, own.trainer?.expedition?.leg.at]} ${visitInHand(campaign)?.id} ${audienceInHand(campaign)?.at} ${JSON.stringify(step)}`;
  const hint = useCampaignHint(campaign, moment);
  const coached = useCoach();
  const usual = useMemo(() => (coached ? suggest({ open, seat, secret: own }) : null), [open, own, coached]);
  const suggestion = hint.command ?? usual;
  const group = useFirstButtonFocus(moment, covered);
  const [title, body] = promptFor(props, suggestion, hint.command);
  const advice = hint.command && (
    <>
      {!own?.battle && <b>{wordCommand(hint.command, campaign).label}. </b>}
      {wordHint(hint.command)}
    </>
  );
  const due = own?.battle?.due ?? null;
  return (
    <>
      <Prompt moment={moment} hint={advice ?? hint.excuse} onAsk={hint.ask} underHint={<TipsSwitch />}>
        {step.at !== 'menu' && (
          <Button look="quiet" icon="previous" label="Back to the month" onClick={() => ui.goTo({ at: 'menu' })} />
        )}
        <h2 aria-live="polite">{title}</h2>
        {due !== null && <TimeLeft campaign={campaign} until={due} of="A bot takes over" />}
      </Prompt>
      <Tip
        lesson={visitInHand(campaign) || audienceInHand(campaign) ? null : lessonFor(campaign, step, suggestion)}
        decision={decisionOf(campaign)}
        onDismiss={() => focusFirst(group.current)}
      />
      <fieldset ref={group} class="offers" aria-label="Your move">
        {body}
      </fieldset>
    </>
  );
}
