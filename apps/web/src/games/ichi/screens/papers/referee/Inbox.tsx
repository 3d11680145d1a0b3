// What awaits the referee: plans first, since a player is waiting on each, then letters home and designs.
import { tidyProse } from '@monster-trainer/engine/core';
import { inboxCount, type LetterHome, type RefereeView } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../../ui/Button.tsx';
import { useLastingDraft } from '../../../../../ui/draft.ts';
import { Form } from '../../../../../ui/fields.tsx';
import { Composer } from '../../../../../ui/prose/Composer.tsx';
import { named } from '../../../../../ui/text.ts';
import { placeName, wordMonth } from '../../../words/terms.ts';
import { type CampaignContext, nameThen } from '../../context.ts';
import { PlanToJudge } from '../../own-plan/PlanToJudge.tsx';
import { DesignList } from '../Designs.tsx';
import { Blank } from '../parts.tsx';
import { give } from './give.ts';

function LetterForm({ campaign, id, letter }: { campaign: CampaignContext; id: string; letter: LetterHome }) {
  const name = nameThen(campaign, letter);
  const [text, setText, clear] = useLastingDraft(
    `home:${id}`,
    letter.draft.replaceAll('{name}', () => name),
  );
  const send = async () => {
    if (await give(campaign, { type: 'writeHome', letter: id, text: tidyProse(text) }, 'The letter has gone.')) clear();
  };
  return (
    <Form class="stack" onSubmit={send}>
      <h3 class="paper-title">A letter home</h3>
      <p>
        {named(name)} never came back, and their people in {placeName(campaign.open, letter.home)} must be told.
        Everyone will read it. If you send none, the game’s own goes when {wordMonth(letter.until)} ends.
      </p>
      <Composer label={`The letter for ${named(name)}`} value={text} onInput={setText} />
      <Button submit look="main" icon="write" disabled={!tidyProse(text)}>
        Send the letter
      </Button>
    </Form>
  );
}

export function Inbox({ campaign, referee }: { campaign: CampaignContext; referee: RefereeView }) {
  const designs = Object.values(referee.designs);
  if (inboxCount(referee) === 0) return <Blank>Nothing awaits you. Plans, designs and letters home come here.</Blank>;
  return (
    <>
      {referee.ownPlans.map((plan) => (
        <PlanToJudge key={plan.id} campaign={campaign} plan={plan} />
      ))}
      {Object.entries(referee.lettersHome).map(([id, letter]) => (
        <LetterForm key={id} campaign={campaign} id={id} letter={letter} />
      ))}
      {designs.length > 0 && (
        <section class="stack">
          <h3 class="paper-title">Designs</h3>
          <DesignList campaign={campaign} designs={designs} onJudge={campaign.order} />
        </section>
      )}
    </>
  );
}
