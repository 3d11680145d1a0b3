// Commands as buttons, the suggested one first, and why the rest are shut.
import type { Command } from '@monster-trainer/engine/ichi';
import { ShutList } from '../../../../table/play/offers.tsx';
import { isSetOut, wordCommand } from '../../words/actions/index.ts';
import { wordRefusal } from '../../words/refusals.ts';
import { guardOf } from '../guard.ts';
import { isSame, type Option } from '../legal.ts';
import type { UiState } from '../ui-state.ts';
import { OfferButton } from './OfferButton.tsx';

interface OfferProps {
  ui: UiState;
  command: Command;
  suggested?: boolean;
  minor?: boolean;
}

/** An expedition goes by way of the planner. */
export function Offer({ ui, command, suggested, minor }: OfferProps) {
  const { campaign } = ui;
  return (
    <OfferButton
      wording={wordCommand(command, campaign)}
      suggested={suggested}
      minor={minor}
      {...(!isSetOut(command) && guardOf(campaign, command))}
      waiting={campaign.sending}
      onChoose={() => (isSetOut(command) ? ui.goTo({ at: 'plan', setOut: command }) : campaign.play(command))}
    />
  );
}

interface OffersProps {
  ui: UiState;
  options: Option[];
  /** It comes first, whether or not it is among the options. */
  suggestion?: Command | null;
}

export function Offers({ ui, options, suggestion }: OffersProps) {
  const { campaign } = ui;
  const others = options.filter(({ command, shut }) => !shut && !(suggestion && isSame(command, suggestion)));
  const shut = options.flatMap(({ command, shut: refusal }) =>
    refusal ? { label: wordCommand(command, campaign).label, reason: wordRefusal(refusal, campaign.open.almanac) } : [],
  );
  return (
    <>
      {[...(suggestion ? [suggestion] : []), ...others.map(({ command }) => command)].map((command) => (
        <Offer key={JSON.stringify(command)} ui={ui} command={command} suggested={command === suggestion} />
      ))}
      <ShutList shut={shut} />
    </>
  );
}
