// A scene on the trail: its telling, and each approach with the help that would cost something.

import {
  type Asked,
  type Command,
  type ExpeditionView,
  ITEMS,
  type Meeting as Met,
  type PlayerView,
  type Prospect,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { named } from '../../../../ui/text.ts';
import { tellRescue } from '../../words/events/expedition.ts';
import { isSame, type Option, optionsOf } from '../legal.ts';
import { TryButton } from '../own-plan/TryButton.tsx';
import type { UiState } from '../ui-state.ts';
import { Offer, Offers } from './Offers.tsx';
import { SceneCard } from './SceneCard.tsx';

interface ApproachProps {
  ui: UiState;
  index: number;
  prospect: Prospect;
  /** The suggestion, if it is this approach. */
  suggestion: Command | null;
}

function Approach({ ui, index, prospect: { label, aids }, suggestion }: ApproachProps) {
  const [picked, pick] = useState<Asked | null>(null);
  const asked = picked ?? (suggestion?.type === 'approachWith' ? suggestion : { lead: false, supply: false });
  const [lead, supply] = [asked.lead && aids.lead !== null, asked.supply && aids.supply !== null];
  const command: Command = lead || supply ? { type: 'approachWith', index, lead, supply } : { type: 'approach', index };
  const aid = (which: keyof Asked, name: string, terms: string) => (
    <label>
      <input type="checkbox" checked={asked[which]} onChange={() => pick({ lead, supply, [which]: !asked[which] })} />
      <span>
        <b>{name}</b> {terms}
      </span>
    </label>
  );
  return (
    <>
      <Offer ui={ui} command={command} suggested={suggestion !== null && isSame(command, suggestion)} />
      {(aids.lead || aids.supply) && (
        <fieldset class="aids" aria-label={`Help with: ${label}`}>
          {aids.lead && aid('lead', `${named(aids.lead.name)} pitches in`, `+1, risks ${aids.lead.hp} hp`)}
          {aids.supply && aid('supply', `Use up ${ITEMS[aids.supply].name}`, '+1')}
        </fieldset>
      )}
    </>
  );
}

interface MeetingProps {
  ui: UiState;
  playerView: PlayerView;
  expedition: ExpeditionView;
  meeting: Met;
  /** The choices beside its approaches. */
  others: Option[];
  suggestion: Command | null;
}

export function Meeting({ ui, playerView: { open, seat }, expedition, meeting, others, suggestion }: MeetingProps) {
  const { campaign } = ui;
  const { prospects, look } = meeting;
  const { goal } = expedition;
  const advised = suggestion?.type === 'approach' || suggestion?.type === 'approachWith' ? suggestion.index : null;
  const approaches = optionsOf(campaign.choices, 'approach');
  const indexes = approaches
    .flatMap(({ command, shut }) => (shut ? [] : command.index))
    .sort((a, b) => Number(b === advised) - Number(a === advised));
  const otherwise = advised === null ? suggestion : null;
  const rest = [...others, ...approaches.filter(({ shut }) => shut)];
  const beacon = meeting.kind === 'rescue' && goal.kind === 'rescue' ? open.beacons[goal.beacon] : null;
  const stranded = { seat, whom: beacon?.seat ?? null, name: beacon?.name ?? 'somebody' };
  return (
    <>
      <SceneCard title={meeting.title} look={look} picture={meeting.picture}>
        {meeting.kind === 'rescue' ? tellRescue(meeting.text, stranded, campaign) : meeting.text}
      </SceneCard>
      {beacon === undefined && (
        <p class="warning">Another trainer has got them out first. Any choice takes you home.</p>
      )}
      {otherwise && <Offer ui={ui} command={otherwise} suggested />}
      {indexes.map((index) => {
        const prospect = prospects[index];
        return (
          prospect && (
            <Approach key={index} {...{ ui, index, prospect }} suggestion={index === advised ? suggestion : null} />
          )
        );
      })}
      <TryButton ui={ui} at="trail" />
      <Offers ui={ui} options={rest.filter(({ command }) => !(otherwise && isSame(command, otherwise)))} />
    </>
  );
}
