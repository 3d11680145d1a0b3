// The forms of what is told: a scene, a place, a character and a quest.
import {
  type Bodies,
  type Effect,
  type Encounter,
  type Ending,
  type MadeKind,
  type Quest,
  type Role,
  SEASONS,
} from '@monster-trainer/engine/ichi';
import { ENDING_EFFECTS, LIMITS } from '@monster-trainer/engine/ichi/packs';
import type { ComponentChildren } from 'preact';
import { Button } from '../../../../../ui/Button.tsx';
import { Confirm } from '../../../../../ui/Confirm.tsx';
import { Select } from '../../../../../ui/fields.tsx';
import { FaceEditor } from '../../../../../ui/looks/FaceEditor.tsx';
import { FRONTIER } from '../../../art/folk.ts';
import { LAND_NAMES, SEASON_NAMES } from '../../../words/terms.ts';
import { Fold } from '../../papers/parts.tsx';
import { blankEnding, blankScene } from '../blanks.ts';
import { append, at, entriesOf, merge, type Part, removeAt, set, useEditing } from '../part.ts';
import { Effects } from './Effects.tsx';
import {
  Choice,
  Group,
  type Options,
  optionsOf,
  Problem,
  Range,
  Several,
  speciesOptions,
  TAG_OPTIONS,
  Text,
  Toggle,
} from './fields.tsx';
import { PictureField } from './PictureField.tsx';

export interface FormProps<Kind extends MadeKind> {
  part: Part<Bodies[Kind]>;
  /** The form of its scenes, if it has any. */
  scenes: ComponentChildren;
}

const ENCOUNTER_OPTIONS = optionsOf<Encounter['kind']>({
  obstacle: 'An obstacle',
  trap: 'A trap',
  homesteader: 'A homesteader',
  trainer: 'A trainer',
  bandits: 'Bandits',
  remnant: 'A remnant of the past',
});

export function EncounterForm({ part, scenes }: FormProps<'scene'>) {
  const { kind, seasons = [...SEASONS], plant } = part.value;
  const whenMet: Part<typeof seasons> = {
    value: seasons,
    path: ['seasons'],
    change(update) {
      const picked = update(seasons);
      merge(part, { seasons: picked.length === SEASONS.length ? undefined : picked });
    },
  };
  return (
    <>
      {scenes}
      <Group title="When it is met by chance">
        <Choice label="It counts as" part={at(part, 'kind')} options={ENCOUNTER_OPTIONS} />
        <Several label="Where" part={at(part, 'where')} options={optionsOf({ ...LAND_NAMES, ruin: 'Ruins' })} />
        <Several label="Seasons" part={whenMet} options={optionsOf(SEASON_NAMES)} />
        {(kind === 'obstacle' || kind === 'trap' || plant) && (
          <Toggle label="Weedkiller clears it" part={at(part, 'plant')} />
        )}
      </Group>
    </>
  );
}

function Natives({ part }: { part: Part<string[]> }) {
  const { almanac } = useEditing();
  const others = speciesOptions(almanac).filter(([id]) => !part.value.includes(id));
  return (
    <div class="stack">
      {part.value.length < LIMITS.natives && (
        <Select
          key={part.value.length}
          label="What lives there"
          options={[['', part.value.length > 0 ? 'Add another…' : 'The natives of its land, or add…'], ...others]}
          value=""
          onPick={(id) => id && append(part, id)}
        />
      )}
      {part.value.length > 0 && (
        <Several
          label="Lives there"
          part={part}
          options={speciesOptions(almanac).filter(([id]) => part.value.includes(id))}
        />
      )}
    </div>
  );
}

export function PlaceForm({ part, scenes }: FormProps<'place'>) {
  const arrival = at(part, 'scene');
  return (
    <>
      <Text label="Name" part={at(part, 'name')} limit={LIMITS.name} />
      <Text long label="What folk say of it" part={at(part, 'about')} limit={LIMITS.about} />
      <PictureField part={at(part, 'picture')} hint="It fills the place’s card on the map." />
      <Range label="Days deep" part={at(part, 'depths')} min={1} max={LIMITS.depths} />
      <Natives part={at(part, 'species')} />
      <Text long label="The secret at the bottom, if any" part={at(part, 'secret')} limit={LIMITS.text} />
      <Group title="On arriving">
        {scenes}
        {arrival.value ? (
          <Confirm
            text="Remove the scene"
            question="Every scene that it leads to goes with it."
            onConfirm={() => set(arrival, null)}
          />
        ) : (
          <Button onClick={() => set(arrival, blankScene())}>Add a scene</Button>
        )}
      </Group>
    </>
  );
}

function Portrait({ part }: { part: Part<{ look: number; picture?: string }> }) {
  const { look, picture } = part.value;
  return (
    <>
      {!picture && (
        <Fold title="Choose the face">
          <FaceEditor face={look} wardrobe={FRONTIER} onChange={(face) => merge(part, { look: face })} />
        </Fold>
      )}
      <PictureField part={at(part, 'picture')} hint="It takes the place of the drawn face." />
    </>
  );
}

const ROLE_OPTIONS: Options<Role> = [
  ['wanderer', 'A wanderer'],
  ['ranger', 'A ranger, who may find a stuck trainer'],
  ['baron', 'A cattle baron, who may post commissions'],
  ['tycoon', 'A tycoon, who may post commissions'],
];

export function CharacterForm({ part, scenes }: FormProps<'character'>) {
  const { openScene } = useEditing();
  const meetings = at(part, 'scenes');
  const { length } = meetings.value;
  function addMeeting(): void {
    append(meetings, blankScene());
    openScene(['scenes', length]);
  }
  return (
    <>
      <Text label="Name" part={at(part, 'name')} limit={LIMITS.title} />
      <Text long label="Who they are" part={at(part, 'about')} limit={LIMITS.about} />
      <Portrait part={part as Part<{ look: number }>} />
      <div class="pair">
        <Choice label="Role" part={at(part, 'role')} options={ROLE_OPTIONS} />
        <Choice
          label="Their friendship helps with"
          part={at(part, 'teaches')}
          options={[[undefined, 'No check'], ...TAG_OPTIONS]}
        />
      </div>
      {part.value.role !== 'wanderer' && (
        <Text label="What they say on duty" part={at(part, 'line')} limit={LIMITS.about} />
      )}
      <Group title="Meetings, in order">
        {scenes}
        <div class="row">
          {length < LIMITS.meetings && <Button onClick={addMeeting}>Add a later meeting</Button>}
          {length > 1 && (
            <Confirm
              text={`Remove meeting ${length}`}
              question="Every scene that it leads to goes with it."
              onConfirm={() => removeAt(meetings, length - 1)}
            />
          )}
        </div>
      </Group>
    </>
  );
}

/** What led to it leaves the quest unfinished, and the later endings move up. */
function withoutEnding(quest: Quest, gone: number): Quest {
  const renumbered = (effect: Effect): Effect[] => {
    if (effect.is !== 'ending' || effect.ending < gone) return [effect];
    return effect.ending === gone ? [] : [{ ...effect, ending: effect.ending - 1 }];
  };
  const scene = JSON.parse(JSON.stringify(quest.scene), (key, value) =>
    key === 'effects' ? value.flatMap(renumbered) : value,
  );
  return { ...quest, scene, endings: quest.endings.toSpliced(gone, 1) };
}

const EndingForm = ({ part, title, onRemove }: { part: Part<Ending>; title: string; onRemove?(): void }) => (
  <fieldset class="stack workshop-box" aria-label={title}>
    <div class="row spread">
      <h4>{title}</h4>
      {onRemove && (
        <Confirm
          look="quiet"
          text="Remove"
          label={`Remove ${title.toLowerCase()}`}
          question="Whatever led to it will leave the quest unfinished."
          onConfirm={onRemove}
        />
      )}
    </div>
    <Problem part={part} />
    <Text label="Ending’s name" part={at(part, 'name')} limit={LIMITS.title} />
    <Text long label="How it ends" part={at(part, 'text')} limit={LIMITS.text} />
    <Toggle label="The quest is won" part={at(part, 'won')} />
    <Effects part={at(part, 'effects')} allows={(is) => ENDING_EFFECTS.includes(is)} />
  </fieldset>
);

export function QuestForm({ part, scenes }: FormProps<'quest'>) {
  const endings = at(part, 'endings');
  const { length } = endings.value;
  return (
    <>
      <Text label="Title" part={at(part, 'title')} limit={LIMITS.title} />
      <Text long label="What its notice says" part={at(part, 'text')} limit={LIMITS.text} />
      <Text label="Who asks" part={at(part, 'giver')} limit={LIMITS.title} />
      <Portrait part={part as Part<{ look: number }>} />
      <Range label="Months open" part={at(part, 'months')} min={1} max={LIMITS.months} />
      <Toggle label="Only one party can finish it" part={at(part, 'single')} />
      <Group title="Scenes">{scenes}</Group>
      <Group title="Endings">
        {entriesOf(endings).map((ending, index) => (
          <EndingForm
            key={index}
            part={ending}
            title={`Ending ${index + 1}`}
            onRemove={length > 1 ? () => part.change((quest) => withoutEnding(quest, index)) : undefined}
          />
        ))}
        {length < LIMITS.endings && <Button onClick={() => append(endings, blankEnding())}>Add an ending</Button>}
      </Group>
    </>
  );
}
