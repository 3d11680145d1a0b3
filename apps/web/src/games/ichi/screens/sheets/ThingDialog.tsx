// A thing in the pack: what it does, and every way to use it now.
import { type Command, countOf, type Thing } from '@monster-trainer/engine/ichi';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { ThingIcon } from '../../art/ThingIcon.tsx';
import { wordCommand } from '../../words/actions/index.ts';
import { thingAbout, thingName } from '../../words/terms.ts';
import type { CampaignContext } from '../context.ts';
import { Deed } from '../Deed.tsx';
import { isOffered, optionsOf } from '../legal.ts';
import type { UiState } from '../ui-state.ts';

const TRAIL_USES: Partial<Record<Thing, Command>> = {
  repel: { type: 'useRepel' },
  airHorn: { type: 'blowHorn' },
  weedkiller: { type: 'killWeeds' },
};

function usesOf({ choices }: CampaignContext, thing: Thing): Command[] {
  const onLegamon = [...optionsOf(choices, 'useItem'), ...optionsOf(choices, 'hold')];
  const others: (Command | undefined)[] = [
    TRAIL_USES[thing],
    { type: 'store', thing, count: 1 },
    { type: 'sell', thing, count: 1 },
  ];
  return [
    ...onLegamon.map(({ command }) => command).filter(({ item }) => item === thing),
    ...optionsOf(choices, 'study').flatMap(({ command }) => (command.manual === thing ? [command] : [])),
    ...others.flatMap((command) => (command && isOffered(choices, command) ? [command] : [])),
  ];
}

export function ThingDialog({ ui, thing }: { ui: UiState; thing: Thing }) {
  const { campaign, shown } = ui;
  const { almanac } = shown.open;
  const close = () => ui.show(null);
  return (
    <Dialog title={thingName(almanac, thing)} onClose={close}>
      <div class="ware">
        <ThingIcon thing={thing} almanac={almanac} />
        <p>{thingAbout(almanac, thing)}</p>
        <span class="tag">{countOf(shown.trainer?.pack ?? {}, thing)} in your pack</span>
      </div>
      <div class="deeds">
        {usesOf(campaign, thing).map((command) => (
          <Deed key={JSON.stringify(command)} campaign={campaign} command={command} onDone={close}>
            {wordCommand(command, campaign).label}
          </Deed>
        ))}
      </div>
    </Dialog>
  );
}
