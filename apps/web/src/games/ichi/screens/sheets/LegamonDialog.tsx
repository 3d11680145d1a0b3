// One legamon's whole sheet, and all that can be done for it.

import { tidy } from '@monster-trainer/engine/core';
import { entryOf, type Legamon, MAX_LEVEL, TEXT_LIMITS, xpToLevel } from '@monster-trainer/engine/ichi';
import { UndoRow } from '../../../../table/play/undo.tsx';
import { ShareButton } from '../../../../table/share/ShareButton.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { useDraft } from '../../../../ui/draft.ts';
import { Form, TextField } from '../../../../ui/fields.tsx';
import { listOf } from '../../../../ui/text.ts';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { TAG_NAMES, thingAbout, thingName } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { isOffered, optionsOf } from '../legal.ts';
import { MoveList, TraitNote } from '../move/battle/MoveList.tsx';
import { DrillForm } from '../move/DrillForm.tsx';
import { type UiState, whyNot } from '../ui-state.ts';
import { BondSheet } from './BondSheet.tsx';
import { hasXpToLevel, Likeness, Types } from './LegamonCard.tsx';
import { LevelUp } from './LevelUp.tsx';
import { Ailments, Bond, consequencesOf, Health, Pools, Progress } from './Vitals.tsx';

interface CareProps {
  campaign: CampaignContext;
  legamon: Legamon;
}

function Care({ campaign, legamon: { id, held } }: CareProps) {
  const { almanac } = campaign.open;
  const { choices } = campaign;
  const uses = optionsOf(choices, 'useItem').filter(({ command }) => command.legamon === id);
  const holds = optionsOf(choices, 'hold').filter(({ command }) => command.legamon === id && command.item !== held);
  const placings = [
    { command: { type: 'lead', legamon: id }, text: 'Make it the lead' },
    { command: { type: 'board', legamon: id }, text: 'Board it' },
    { command: { type: 'collect', legamon: id }, text: 'Take it along' },
  ] as const;
  return (
    <div class="deeds">
      {uses.map(({ command }) => (
        <Deed key={command.item} campaign={campaign} command={command}>
          <ThingIcon thing={command.item} />
          Use {thingName(almanac, command.item)}
        </Deed>
      ))}
      {holds.map(({ command }) => (
        <Deed key={`hold ${command.item}`} campaign={campaign} command={command}>
          {command.item && <ThingIcon thing={command.item} />}
          {command.item ? `Hold ${thingName(almanac, command.item)}` : 'Put its item away'}
        </Deed>
      ))}
      {placings
        .filter(
          ({ command }) =>
            isOffered(choices, command) && (command.type !== 'lead' || id !== campaign.trainer?.team[0]?.id),
        )
        .map(({ command, text }) => (
          <Deed key={text} campaign={campaign} command={command}>
            {text}
          </Deed>
        ))}
    </div>
  );
}

function Nickname({ campaign, legamon }: CareProps) {
  const [name, setName, clear] = useDraft(`nickname:${legamon.id}`, legamon.name);
  const command = { type: 'nickname', legamon: legamon.id, name: tidy(name) } as const;
  if (whyNot(campaign, { ...command, name: '' })) return null;
  return (
    <Form class="inline-form" onSubmit={async () => (await campaign.play(command)) && clear()}>
      <TextField label="Nickname" value={name} limit={TEXT_LIMITS.name} onInput={setName} />
      <Button submit icon="write">
        Rename
      </Button>
    </Form>
  );
}

export function LegamonDialog({ ui, id }: { ui: UiState; id: string }) {
  const { campaign, shown } = ui;
  const legamon = [...(shown.trainer?.team ?? []), ...(shown.trainer?.boarded ?? [])].find((one) => one.id === id);
  if (!legamon) return null;
  const { almanac } = shown.open;
  const species = entryOf(almanac.species, legamon.species);
  const consequences = consequencesOf(almanac, legamon);
  const cannotLevel = whyNot(campaign, { type: 'levelUp', legamon: id, stat: 'hd', evolve: false });
  return (
    <Dialog footer={<UndoRow />} title={legamon.name} onClose={() => ui.show(null)}>
      <div class="legamon-sheet">
        <Likeness almanac={almanac} legamon={legamon} />
        <div class="legamon-facts">
          <span class="legamon-name">
            {species.name} <small>Level {legamon.level}</small>
            <Bond bond={legamon.bond} spelt />
          </span>
          <span class="row">
            <Types almanac={almanac} species={legamon.species} />
            <Ailments legamon={legamon} />
          </span>
          <Health legamon={legamon} />
          {legamon.level < MAX_LEVEL && <Progress name="XP" value={legamon.xp} most={xpToLevel(legamon.level)} />}
          <Pools legamon={legamon} />
        </div>
      </div>
      {!cannotLevel && <LevelUp ui={ui} legamon={legamon} />}
      {cannotLevel && hasXpToLevel(legamon) && <p class="aside">It has the XP for a level. {cannotLevel}</p>}
      {consequences.length > 0 && <p class="warning">Until a full rest: {listOf(consequences)}.</p>}
      <p class="aside">
        <i>{species.about}</i> It gives +1 to {listOf(species.tags.map((tag) => TAG_NAMES[tag]))} checks.
        {legamon.held && ` It holds ${thingName(almanac, legamon.held)}. ${thingAbout(almanac, legamon.held)}`}
      </p>
      <BondSheet legamon={legamon} tricks={shown.trainer?.folk.tricks[id] ?? []} />
      <TraitNote almanac={almanac} species={legamon.species} />
      <MoveList campaign={campaign} legamon={legamon} />
      <Care campaign={campaign} legamon={legamon} />
      <DrillForm campaign={campaign} id={id} />
      <ShareButton card={async () => (await import('../share-cards.ts')).legamonCard(campaign, legamon)}>
        Share its card
      </ShareButton>
      <Nickname campaign={campaign} legamon={legamon} />
    </Dialog>
  );
}
