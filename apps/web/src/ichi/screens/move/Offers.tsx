// Commands as buttons, the suggested one first, and why the rest are shut.
import type { Command } from '@monster-trainer/engine/ichi';
import { ShutList } from '../../../screens/play/offers.tsx';
import { wordRefusal } from '../../words/refusals.ts';
import { type Desk, isOuting } from '../desk.ts';
import { guardOf } from '../guard.ts';
import { isSame, type Option } from '../legal.ts';
import { wordCommand } from './commands.tsx';
import { OfferButton } from './OfferButton.tsx';

interface OfferProps {
  desk: Desk;
  command: Command;
  suggested?: boolean;
  minor?: boolean;
}

/** An expedition goes by way of the planner. */
export function Offer({ desk, command, suggested, minor }: OfferProps) {
  const { sitting } = desk;
  return (
    <OfferButton
      wording={wordCommand(command, sitting)}
      suggested={suggested}
      minor={minor}
      {...(!isOuting(command) && guardOf(sitting, command))}
      waiting={sitting.sending}
      onChoose={() => (isOuting(command) ? desk.goTo({ at: 'plan', outing: command }) : sitting.play(command))}
    />
  );
}

interface OffersProps {
  desk: Desk;
  options: Option[];
  /** It comes first, whether or not it is among the options. */
  suggestion?: Command | null;
}

export function Offers({ desk, options, suggestion }: OffersProps) {
  const { sitting } = desk;
  const others = options.filter(({ command, shut }) => !shut && !(suggestion && isSame(command, suggestion)));
  const shut = options.flatMap(({ command, shut: refusal }) =>
    refusal ? { label: wordCommand(command, sitting).label, reason: wordRefusal(refusal, sitting.open.almanac) } : [],
  );
  return (
    <>
      {[...(suggestion ? [suggestion] : []), ...others.map(({ command }) => command)].map((command) => (
        <Offer key={JSON.stringify(command)} desk={desk} command={command} suggested={command === suggestion} />
      ))}
      <ShutList shut={shut} />
    </>
  );
}
