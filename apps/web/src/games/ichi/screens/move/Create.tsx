// Making a character: a name, a home, a starter and a Knack.

import { surpriseCharacter } from '@monster-trainer/bots/ichi';
import { sameName, tidy } from '@monster-trainer/engine/core';
import { type CommandOf, entryOf, objectionToName, type Place, TEXT_LIMITS } from '@monster-trainer/engine/ichi';
import { Button } from '../../../../ui/Button.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Form, Picks, Select, TextField } from '../../../../ui/fields.tsx';
import { listOf } from '../../../../ui/text.ts';
import { toast } from '../../../../ui/toasts.tsx';
import { LegamonPicture } from '../../art/LegamonPicture.tsx';
import { wordCommand } from '../../words/actions/index.ts';
import { wordRefusal } from '../../words/refusals.ts';
import { TAG_NAMES } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Types } from '../sheets/LegamonCard.tsx';
import { TraitNote } from './battle/MoveList.tsx';
import { OfferButton } from './OfferButton.tsx';

interface CreateProps {
  campaign: CampaignContext;
  /** It is kept outside, since the map picks it too. */
  home: Place;
  onHome(home: Place): void;
}

/** Every almanac has a Knack, and every settlement a starter. */
function firstOf([first]: string[]): string {
  if (first === undefined) throw new Error('There is nothing to choose from');
  return first;
}

export function Create({ campaign, home, onHome }: CreateProps) {
  const { open, players, seat } = campaign;
  const { almanac, region } = open;
  const [name, setName, clearName] = useDraft('trainer:name', '');
  const [knack, setKnack] = useDraft('trainer:knack', firstOf(Object.keys(almanac.knacks)));
  const [picked, setPicked] = useDraft('trainer:starter', '');
  const { starters } = entryOf(region.settlements, home);
  const starter = starters.includes(picked) ? picked : firstOf(starters);
  const command: CommandOf<'create'> = { type: 'create', name: tidy(name), knack, home, starter };
  const species = entryOf(almanac.species, starter);
  const others = Object.entries(players).filter(([id, { resigned }]) => id !== seat && !resigned);
  const taken = others.some(([, other]) => sameName(other.name, name));
  const objection = taken ? ({ code: 'trainerNameTaken' } as const) : objectionToName(open.trainers, name);
  const problem = objection ? wordRefusal(objection, almanac) : undefined;
  const begin = async (made: CommandOf<'create'>) => {
    if (problem) toast(problem);
    else if (await campaign.play(made)) clearName();
  };

  const homes = Object.entries(region.settlements).map(([place, { name: town, gym }]): [Place, string] => [
    Number(place),
    gym ? `${town} (${gym.type} gym)` : town,
  ]);
  const companions = starters.map((value) => ({
    value,
    content: (
      <>
        <LegamonPicture lazy almanac={almanac} species={value} class="likeness" />
        {entryOf(almanac.species, value).name}
        <Types almanac={almanac} species={value} />
      </>
    ),
  }));
  const knacks = Object.entries(almanac.knacks).map(([id, { name: title, tag }]): [string, string] => [
    id,
    `${title}: +2 to ${TAG_NAMES[tag]} checks`,
  ]);
  return (
    <>
      <OfferButton
        wording={{ label: 'Surprise me', picture: { icon: 'dice' } }}
        waiting={campaign.sending}
        onChoose={() => begin({ ...surpriseCharacter(open, Math.random), name: command.name })}
      />
      <Form class="stack making" onSubmit={() => begin(command)}>
        <TextField
          label="Trainer’s name"
          value={name}
          limit={TEXT_LIMITS.name}
          placeholder={seat ? players[seat]?.name : undefined}
          problem={problem}
          onInput={setName}
        />
        <Select label="Home (or pick it on the map)" options={homes} value={home} onPick={onHome} />
        <div>
          <Picks label="Starter" look="tiles" picks={companions} value={starter} onPick={setPicked} />
          <p class="aside">
            <i>{species.about}</i> +1 to {listOf(species.tags.map((tag) => TAG_NAMES[tag]))}.
          </p>
          <TraitNote almanac={almanac} species={starter} />
        </div>
        <div>
          <Select label="Knack" options={knacks} value={knack} onPick={setKnack} />
          <p class="aside">
            <i>{almanac.knacks[knack]?.about}</i>
          </p>
        </div>
        <Button submit look="main">
          {wordCommand(command, campaign).label}
        </Button>
      </Form>
    </>
  );
}
