// Writing a plan of one's own.
import { tidyProse } from '@monster-trainer/engine/core';
import { PEER_BOUNDS, PLAN_LIMITS, type Setting, situationsOf } from '@monster-trainer/engine/ichi';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Form, Picks } from '../../../../ui/fields.tsx';
import { Composer } from '../../../../ui/prose/Composer.tsx';
import { capital } from '../../../../ui/text.ts';
import { type CampaignContext, playerViewOf } from '../context.ts';
import type { PlanSubject, UiState } from '../ui-state.ts';
import { SceneRecap } from './parts.tsx';
import { proposalsFor } from './TryButton.tsx';

const EXAMPLES: Record<Setting, string> = {
  trail: 'What do you do, and what do you use?',
  visit: 'What do you say, or do?',
  audience: 'What do you say, or do?',
  major: 'What do you spend the month on, and what do you hope for?',
  minor: 'What do you get up to in town, and what do you hope for?',
  stuck: 'How do you get yourself out?',
};

/** Null if there is nobody but bots. */
function wordJudge({ open, players, seat }: CampaignContext): string | null {
  if (open.officials.referee) return 'The referee sets the check and the stakes, and the dice decide.';
  if (!open.seats.some((other) => other !== seat && players[other]?.person)) return null;
  const { bestTarget, rollsAMonth } = PEER_BOUNDS;
  return `With no referee, any other player may judge it, and so may read it. They can give you up to ${bestTarget} in 6, for no more than a listed choice brings, ${rollsAMonth} times a month.`;
}

export function PlanDialog({ ui, subject }: { ui: UiState; subject: PlanSubject }) {
  const { campaign } = ui;
  const commands = proposalsFor(campaign, subject).map(({ command }) => command);
  const [picked, pick] = useState<Setting | null>(null);
  const command = commands.find(({ at }) => at === picked) ?? commands[0];
  const playerView = playerViewOf(campaign);
  const situation =
    playerView && situationsOf(playerView).find(({ at, which }) => at === command?.at && which === command.which);
  // It outlives the sending, so that a plan that comes back can be mended.
  const [text, setText] = useDraft(`plan:${subject.at}:${situation?.moment}:${situation?.title}`, '');
  const close = () => ui.show(null);
  useEffect(() => {
    if (!command) close();
  }, [!command]);
  if (!command || !situation) return null;
  const judge = wordJudge(campaign);
  const plan = tidyProse(text);
  const send = async () => {
    if (plan && judge && (await campaign.play({ ...command, text: plan }))) close();
  };
  return (
    <Dialog title={situation.title ? `Your plan: ${situation.title}` : 'Try something else'} onClose={close}>
      <Form class="stack" onSubmit={send}>
        <SceneRecap campaign={campaign} seat={playerView.seat} situation={situation} />
        {!judge && (
          <p class="warning">
            A plan needs a person to judge it, and bots cannot. Invite a friend to play or to referee, and it will go to
            them.
          </p>
        )}
        <Composer
          label="Your plan"
          value={text}
          limit={PLAN_LIMITS.text}
          placeholder={EXAMPLES[command.at]}
          onInput={setText}
        />
        {commands.length > 1 && (
          <Picks
            label="It takes your"
            picks={commands.map(({ at }) => ({ value: at, content: `${capital(at)} action` }))}
            value={command.at}
            onPick={pick}
          />
        )}
        {judge && (
          <p class="aside">
            {judge} {!situation.title && `It takes your ${command.at === 'major' ? 'major' : 'minor'} action. `}
            Until the dice are rolled, you may withdraw it at no cost. Once the campaign ends, it is in the replay.
          </p>
        )}
        <Button submit look="main" icon="write" disabled={!plan || !judge || campaign.sending}>
          Send the plan
        </Button>
      </Form>
    </Dialog>
  );
}
