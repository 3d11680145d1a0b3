// The way from any scene, or from the month, to a plan of the player's own.
import { ShutList } from '../../../../table/play/offers.tsx';
import { wordCommand } from '../../words/actions/index.ts';
import { wordRefusal } from '../../words/refusals.ts';
import type { CampaignContext } from '../context.ts';
import { optionsOf } from '../legal.ts';
import { OfferButton } from '../move/OfferButton.tsx';
import type { PlanSubject, UiState } from '../ui-state.ts';

export const proposalsFor = ({ choices }: CampaignContext, { at, which = '' }: PlanSubject) =>
  optionsOf(choices, 'proposePlan').filter(({ command }) =>
    at === 'month' ? command.at === 'major' || command.at === 'minor' : command.at === at && command.which === which,
  );

export function TryButton({ ui, ...subject }: PlanSubject & { ui: UiState }) {
  const { campaign } = ui;
  const [option] = proposalsFor(campaign, subject);
  if (!option) return null;
  const wording = wordCommand(option.command, campaign);
  return option.shut ? (
    <ShutList shut={[{ label: 'A plan of your own', reason: wordRefusal(option.shut, campaign.open.almanac) }]} />
  ) : (
    <OfferButton wording={wording} onChoose={() => ui.show({ is: 'ownPlan', ...subject })} />
  );
}
