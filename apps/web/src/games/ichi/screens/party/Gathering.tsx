// In the month's menu, for a member of a party that has yet to set out.
import { type PartyView, type PlayerView, planFor } from '@monster-trainer/engine/ichi';
import { listOf } from '../../../../ui/text.ts';
import { thingName, wordMoney } from '../../words/terms.ts';
import { optionsOf } from '../legal.ts';
import { OfferButton } from '../move/OfferButton.tsx';
import { Offer } from '../move/Offers.tsx';
import { suppliesFor } from '../move/supplies.ts';
import { type UiState, whyNot } from '../ui-state.ts';
import { withPartyGear } from './gear.ts';

interface GatheringProps {
  ui: UiState;
  playerView: PlayerView;
  party: PartyView;
  /** The coach has put the button for setting out first already. */
  coached: boolean;
}

export function Gathering({ ui, playerView, party, coached }: GatheringProps) {
  const { campaign } = ui;
  const { commands, cost } = suppliesFor(planFor(withPartyGear(playerView), party.plan), playerView.trainer);
  const errands = commands.filter((command) => !whyNot(campaign, command));
  const things = errands.map((each) => ('thing' in each ? thingName(campaign.open.almanac, each.thing) : 'the clinic'));
  const [go] = optionsOf(campaign.choices, 'setOutTogether');
  return (
    <>
      {go && !go.shut && !coached && <Offer ui={ui} command={go.command} />}
      {errands.length > 0 && (
        <OfferButton
          wording={{
            label: 'Stock up for the trip',
            picture: { glyph: 'pack' },
            notes: [`${listOf([...new Set(things)])}: ${cost > 0 ? wordMoney(cost) : 'free'}`],
          }}
          waiting={campaign.sending}
          onChoose={() => Promise.all(errands.map(campaign.play))}
        />
      )}
      {party.members.length > 1 && (
        <p class="aside">Any of you may give the word. Another major action leaves the party.</p>
      )}
    </>
  );
}
