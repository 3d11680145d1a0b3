// The party's parts of the move panel. Each is fetched when it is first wanted.
import { ThreadButton } from '../../../../table/writing/ThreadButton.tsx';
import { lazily } from '../../../../ui/loading.tsx';
import { playerViewOf } from '../context.ts';
import type { MenuStep, UiState } from '../ui-state.ts';

const Invitations = lazily(async () => (await import('./Invitations.tsx')).Invitations);
const PartyPanel = lazily(async () => (await import('./PartyPanel.tsx')).PartyPanel);
export const Gathering = lazily(async () => (await import('./Gathering.tsx')).Gathering);
const PartyOptions = lazily(async () => (await import('./PartyOptions.tsx')).PartyOptions);

export function AboveTheMove({ ui, step }: { ui: UiState; step: MenuStep }) {
  const playerView = playerViewOf(ui.campaign);
  if (!playerView) return null;
  const { party, invitations } = playerView.own;
  return (
    <>
      {invitations.length > 0 && <Invitations campaign={ui.campaign} />}
      {party && <PartyPanel {...{ ui, playerView, party }} planning={step.at !== 'menu'} />}
    </>
  );
}

export function BelowTheMove({ ui: { campaign } }: { ui: UiState }) {
  const playerView = playerViewOf(campaign);
  if (!playerView) return null;
  const { party, invitations } = playerView.own;
  const wanted = party || invitations.length > 0;
  return (
    <>
      {party && <ThreadButton seat={playerView.seat} kind="party" />}
      {wanted && <PartyOptions campaign={campaign} playerView={playerView} />}
    </>
  );
}

/** Terms may be set ahead of any party. With one in hand, they are beneath the move. */
export function TermsOnTheSheet({ ui: { campaign } }: { ui: UiState }) {
  const playerView = playerViewOf(campaign);
  const isBelow = playerView?.own.party || playerView?.own.invitations.length;
  const wanted = playerView && !isBelow && campaign.open.seats.length > 1 && campaign.choices.length > 0;
  return wanted ? <PartyOptions campaign={campaign} playerView={playerView} /> : null;
}
