// The decision that the player owes, whatever it is, with the suggested choice first.
import { suggest } from '@monster-trainer/bots/ichi';
import { activeOf, type Battle, type Command, otherSide, type Place, sideOf } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { focusFirst, useFirstButtonFocus } from '../../../screens/play/focus.ts';
import { Prompt } from '../../../screens/play/Prompt.tsx';
import { Button } from '../../../ui/Button.tsx';
import { named } from '../../../words/terms.ts';
import { useCampaignHint } from '../../hint.ts';
import { nameOf, type Sitting } from '../../sitting.ts';
import { BattleMoves } from '../../stage/BattleMoves.tsx';
import { placeName } from '../../words/terms.ts';
import { TimeLeft } from '../Calendar.tsx';
import { type Desk, decisionOf, playerViewOf, type Step } from '../desk.ts';
import { ActionList } from './ActionList.tsx';
import { ACTIONS } from './actions.tsx';
import { Coach, CoachSwitch } from './Coach.tsx';
import { Create } from './Create.tsx';
import { wordCommand } from './commands.tsx';
import { wordHint } from './hints.ts';
import { lessonFor } from './lessons.ts';
import { Month } from './Month.tsx';
import { wordOuting } from './outings.ts';
import { Planner } from './Planner.tsx';
import { Stuck } from './Stuck.tsx';
import { Trail, titleOf } from './Trail.tsx';

interface YourMoveProps {
  desk: Desk;
  step: Step;
  /** The home chosen so far, while a character is being made. */
  home: Place;
  onHome(home: Place): void;
  /** A dialog is open over the panel. */
  covered: boolean;
}

function wordBattle(sitting: Sitting, battle: Battle): string {
  const foe = battle[otherSide(sideOf(battle, sitting.seat ?? ''))];
  const name = foe.seat ? nameOf(sitting, foe.seat) : foe.name || `a wild ${activeOf(foe).name}`;
  return `Battle with ${named(name)}`;
}

function promptFor(
  { desk, step, home, onHome }: YourMoveProps,
  suggestion: Command,
  hinted?: Command,
): [string, ComponentChildren] {
  const { sitting } = desk;
  const playerView = playerViewOf(sitting);
  if (!playerView) return ['Make your trainer', <Create key="create" sitting={sitting} home={home} onHome={onHome} />];
  const { battle } = playerView.own;
  const { expedition, plight, place } = playerView.trainer;
  const parts = { desk, playerView };
  if (battle) return [wordBattle(sitting, battle), <BattleMoves key="battle" sitting={sitting} hinted={hinted} />];
  if (expedition)
    return [titleOf(expedition), <Trail key="trail" {...parts} journey={expedition} suggestion={suggestion} />];
  if (plight) return ['Stuck and Helpless', <Stuck key="stuck" {...parts} plight={plight} />];
  if (step.at === 'plan')
    return [wordOuting(step.outing, sitting), <Planner key="plan" {...parts} outing={step.outing} />];
  if (step.at === 'action')
    return [ACTIONS[step.action].title, <ActionList key="list" {...parts} action={step.action} />];
  return [`In ${placeName(playerView.open, place)}`, <Month key="month" {...parts} suggestion={suggestion} />];
}

export function YourMove(props: YourMoveProps) {
  const { desk, step, covered } = props;
  const { sitting } = desk;
  const { open, seat, own } = sitting;
  const moment = `${open.month} ${decisionOf(sitting)} ${own?.battle?.id} ${JSON.stringify(step)}`;
  const hint = useCampaignHint(sitting, moment);
  const usual = useMemo(() => suggest({ open, seat, secret: own }), [open, own]);
  const suggestion = hint.command ?? usual;
  const group = useFirstButtonFocus(moment, covered);
  const [title, body] = promptFor(props, suggestion, hint.command);
  const advice = (
    <>
      {!own?.battle && <b>{wordCommand(suggestion, sitting).label}. </b>}
      {wordHint(suggestion)}
    </>
  );
  const due = own?.battle?.due ?? null;
  return (
    <>
      <Prompt moment={moment} hint={hint.command ? advice : hint.excuse} onAsk={hint.ask} underHint={<CoachSwitch />}>
        {step.at !== 'menu' && (
          <Button look="quiet" icon="previous" label="Back to the month" onClick={() => desk.goTo({ at: 'menu' })} />
        )}
        <h2 aria-live="polite">{title}</h2>
        {due !== null && <TimeLeft sitting={sitting} until={due} of="A bot takes over" />}
      </Prompt>
      <Coach lesson={lessonFor(sitting, step)} onDismiss={() => focusFirst(group.current)} />
      <fieldset ref={group} class="offers" aria-label="Your move">
        {body}
      </fieldset>
    </>
  );
}
