// A scene on the trail: its telling, the help that would cost something, and the approaches with that help counted in.
import {
  type Command,
  type ExpeditionView,
  ITEMS,
  type ItemId,
  type Meeting as Met,
  type PlayerView,
  type Prospect,
} from '@monster-trainer/engine/ichi';
import { useState } from 'preact/hooks';
import { listOf, named } from '../../../../ui/text.ts';
import { Face } from '../../art/Face.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { tellRescue } from '../../words/events/expedition.ts';
import { TAG_NAMES } from '../../words/terms.ts';
import { isSame, type Option, refusalOf } from '../legal.ts';
import type { UiState } from '../ui-state.ts';
import { Offers } from './Offers.tsx';

type Aid = 'lead' | ItemId;

function aidsIn(suggestion: Command | null, prospects: Prospect[]): Aid[] {
  if (suggestion?.type !== 'approachWith') return [];
  const supply = suggestion.supply ? prospects[suggestion.index]?.aids.supply : null;
  return [...(suggestion.lead ? (['lead'] as const) : []), ...(supply ? [supply] : [])];
}

function commandFor({ aids }: Prospect, index: number, wanted: Aid[]): Command {
  const lead = aids.lead !== null && wanted.includes('lead');
  const supply = aids.supply !== null && wanted.includes(aids.supply);
  return lead || supply ? { type: 'approachWith', index, lead, supply } : { type: 'approach', index };
}

/** Each aid once, with the checks that it would help. */
function aidsOffered(prospects: Prospect[]): { aid: Aid; label: string; terms: string }[] {
  const helped = (fits: (prospect: Prospect) => unknown) =>
    listOf([...new Set(prospects.flatMap((each) => (each.check && fits(each) ? TAG_NAMES[each.check.tag] : [])))]);
  const lead = prospects.find(({ aids }) => aids.lead)?.aids.lead;
  const supplies = [...new Set(prospects.flatMap(({ aids }) => aids.supply ?? []))];
  const pitching = lead && {
    aid: 'lead' as const,
    label: `${named(lead.name)} pitches in`,
    terms: `+1 ${helped(({ aids }) => aids.lead)}, risks ${lead.hp} hp`,
  };
  return [
    ...(pitching ? [pitching] : []),
    ...supplies.map((aid) => ({
      aid,
      label: `Use up ${ITEMS[aid].name}`,
      terms: `+1 ${helped(({ aids }) => aids.supply === aid)}`,
    })),
  ];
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
  const { goal, threat } = expedition;
  const [picked, pick] = useState<Aid[] | null>(null);
  const wanted = picked ?? aidsIn(suggestion, prospects);
  const approaches = prospects.map((prospect, index) => {
    const command = commandFor(prospect, index, wanted);
    return { command, shut: refusalOf(campaign.choices, command) };
  });
  const options = [...approaches, ...others];
  const aids = aidsOffered(prospects.filter((_, index) => !approaches[index]?.shut));
  const beacon = meeting.kind === 'rescue' && goal.kind === 'rescue' ? open.beacons[goal.beacon] : null;
  const stranded = { seat, whom: beacon?.seat ?? null, name: beacon?.name ?? 'somebody' };
  return (
    <>
      <div class="scene-card">
        {look !== null && <Face look={look} />}
        {threat && <LegamonPicture almanac={open.almanac} species={threat.species} class="likeness" />}
        <p class="tale" dir="auto">
          {meeting.kind === 'rescue' ? tellRescue(meeting.text, stranded, campaign) : meeting.text}
        </p>
      </div>
      {beacon === undefined && (
        <p class="warning">Another trainer has got them out first. Any choice takes you home.</p>
      )}
      {aids.length > 0 && (
        <fieldset class="aids" aria-label="Help that has a price">
          {aids.map(({ aid, label, terms }) => (
            <label key={aid}>
              <input
                type="checkbox"
                checked={wanted.includes(aid)}
                onChange={() => pick(wanted.includes(aid) ? wanted.filter((each) => each !== aid) : [...wanted, aid])}
              />
              <span>
                <b>{label}</b> {terms}
              </span>
            </label>
          ))}
        </fieldset>
      )}
      <Offers
        ui={ui}
        options={options}
        suggestion={suggestion && options.some(({ command }) => isSame(command, suggestion)) ? suggestion : null}
      />
    </>
  );
}
