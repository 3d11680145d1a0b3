// The magnates in person, in the move panel. The scene comes before the month's menu, and can be put off.

import type { Command } from '@monster-trainer/engine/ichi';
import { signal } from '@preact/signals';
import { Button } from '../../../../ui/Button.tsx';
import type { CampaignContext } from '../context.ts';
import { Offer } from '../move/Offers.tsx';
import { TryButton } from '../own-plan/TryButton.tsx';
import type { UiState } from '../ui-state.ts';
import { Sides } from './Sides.tsx';
import { Tug } from './Tug.tsx';

/** The scene that the player has put off. It comes forward again with the next month. */
const putOff = signal('');

const keyOf = ({ code, open, own }: CampaignContext): string =>
  `${code} ${open.month} ${own?.story.audiences.map(({ at }) => at).join()}`;

export function recallAudience(): void {
  putOff.value = '';
}

export function audienceInHand(campaign: CampaignContext) {
  const offered = campaign.choices.some(({ command }) => command.type === 'takeStance');
  return offered && putOff.value !== keyOf(campaign) ? campaign.own?.story.audiences[0] : undefined;
}

export function Audience({ ui, suggestion }: { ui: UiState; suggestion: Command | null }) {
  const { campaign } = ui;
  const { feud } = campaign.open.story;
  const audience = audienceInHand(campaign);
  if (!feud?.chapter || !audience) return null;
  const { chapter } = feud;
  const suggested = suggestion?.type === 'takeStance' ? suggestion : null;
  const later = () => {
    putOff.value = keyOf(campaign);
  };
  return (
    <>
      <Tug feud={feud} chapter={chapter} />
      <p class="tale">{audience.text}</p>
      {suggested && <Offer ui={ui} command={suggested} suggested />}
      <Sides ui={ui} feud={feud} chapter={chapter} audience={audience} except={suggested} brief />
      <TryButton ui={ui} at="audience" which={audience.at} />
      <p class="aside">It costs no action. The side with the most sway wins the chapter, and changes the map.</p>
      <div class="row">
        <Button onClick={later}>Later</Button>
        <Button look="quiet" onClick={() => ui.show({ is: 'story' })}>
          The whole story
        </Button>
      </div>
    </>
  );
}
