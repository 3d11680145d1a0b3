// Stuck and Helpless: the beacon, and the wait for somebody to answer it.

import type { PlayerView, Plight, StuckCause } from '@monster-trainer/engine/ichi';
import { useCoach } from '../../../../table/coach/coach.ts';
import { Confirm } from '../../../../ui/Confirm.tsx';
import { wordMonth } from '../../words/terms.ts';
import { optionsOf } from '../legal.ts';
import { TryButton } from '../own-plan/TryButton.tsx';
import { type UiState, whyNot } from '../ui-state.ts';
import { Offer, Offers } from './Offers.tsx';
import { StuckVisit } from './Visit.tsx';

const CAUSES: Record<StuckCause, string> = {
  fainted: 'Every one of your legamon has fainted, a long way from any clinic.',
  injuries: 'You are hurt too badly to take another step.',
  pit: 'You lie at the bottom of a pit with both legs broken.',
  bandits: 'Bandits have you tied up at their camp.',
};

interface StuckProps {
  ui: UiState;
  playerView: PlayerView;
  plight: Plight;
}

const pastimesOf = ({ campaign: { choices } }: UiState) =>
  [...optionsOf(choices, 'train'), ...optionsOf(choices, 'qualityTime')].filter(({ shut }) => !shut);

export function Stuck({ ui, playerView: { open, trainer }, plight }: StuckProps) {
  const { campaign } = ui;
  const coach = useCoach();
  const ranger =
    trainer.beaconsSent === 0
      ? 'a ranger always answers a first beacon'
      : `a ranger comes ${open.rulings.rangerChance} times in 6`;
  return (
    <>
      <p class="tale">{CAUSES[plight.cause]}</p>
      <Offer ui={ui} command={{ type: 'sendBeacon' }} suggested={coach} />
      <p class="aside">The beacon burns through next month. If no trainer comes, {ranger}.</p>
      <Offers ui={ui} options={pastimesOf(ui)} />
      <TryButton ui={ui} at="stuck" />
      <StuckVisit ui={ui} />
      {!whyNot(campaign, { type: 'giveUp' }) && (
        <Confirm
          icon="exit"
          text="Give up"
          subject={open.month}
          question="This character will be lost for good, with their legamon and Rank, and you will make a new one."
          onConfirm={() => campaign.play({ type: 'giveUp' })}
        />
      )}
    </>
  );
}

export function AwaitingRescue({ ui, playerView: { open }, plight }: StuckProps) {
  const beacon = plight.beacon && open.beacons[plight.beacon];
  const pastimes = pastimesOf(ui);
  return (
    <>
      <p class="warning">
        <b>Stuck and Helpless.</b> {CAUSES[plight.cause]}
        {beacon && ` Your beacon burns until the end of ${wordMonth(beacon.until)}.`}
        {pastimes.length > 0 && ' You have one minor action while you wait.'}
      </p>
      <Offers ui={ui} options={pastimes} />
      <TryButton ui={ui} at="stuck" />
      <StuckVisit ui={ui} />
    </>
  );
}
