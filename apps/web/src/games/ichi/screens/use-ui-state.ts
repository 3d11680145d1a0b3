// What the player has open: a tab, a dialog, and a step of the month's menu.
import type { View } from '@monster-trainer/engine/core';
import { type Command, type IchiPlains, type OwnTrainer, sideOf } from '@monster-trainer/engine/ichi';
import { useEffect, useState } from 'preact/hooks';
import type { Panel } from '../../../table/play/Tabs.tsx';
import type { CampaignPlayback } from '../stage/playback.ts';
import type { CampaignContext } from './context.ts';
import { isOffered, optionsOf } from './legal.ts';
import type { DialogContent, MenuStep, UiState } from './ui-state.ts';

const MENU: MenuStep = { at: 'menu' };

/** A step lapses once its action has been taken, or can no longer be. */
function stands(step: MenuStep, { choices }: CampaignContext): boolean {
  if (step.at === 'plan') return isOffered(choices, step.setOut);
  return step.at === 'menu' || optionsOf(choices, step.action).some(({ shut }) => !shut);
}

/** A battle holds the team that fights it, so the sheets take it from there. */
function trainerIn({ secret }: View<IchiPlains>): OwnTrainer | null {
  if (secret?.role !== 'player' || !secret.trainer) return null;
  const { trainer, battle } = secret;
  return battle ? { ...trainer, team: battle[sideOf(battle, trainer.seat)].team } : trainer;
}

const lastLineOf = ({ log }: CampaignPlayback): number => log.peek().at(-1)?.id ?? -1;

export function useUiState(campaign: CampaignContext, playback: CampaignPlayback) {
  const [tab, setTab] = useState<Panel>('play');
  const [opened, setOpened] = useState<DialogContent | null>(null);
  // A dialog that has made way for another still reports its closing, which must not close the new one.
  const show = (next: DialogContent | null) => setOpened((now) => next ?? (now === opened ? null : now));
  const [chosen, setStep] = useState<MenuStep>(MENU);
  const step = stands(chosen, campaign) ? chosen : MENU;
  useEffect(() => {
    if (step !== chosen) setStep(MENU);
  }, [step, chosen]);
  // A battle needs the board, and may be begun from a dialog or by another player.
  const battle = campaign.own?.battle?.id;
  useEffect(() => {
    if (!battle) return;
    show(null);
    setTab('play');
  }, [battle]);

  const [since, setSince] = useState(() => lastLineOf(playback));
  const [lastPlayed, setLastPlayed] = useState<Command['type']>();
  const play = (command: Command) => {
    setLastPlayed(command.type);
    playback.skip();
    setSince(lastLineOf(playback));
    return campaign.play(command);
  };

  const view = playback.shown.value;
  const ui: UiState = {
    campaign: { ...campaign, play, lastPlayed },
    shown: view ? { open: view.open, trainer: campaign.own && trainerIn(view) } : campaign,
    show,
    goTo(next) {
      show(null);
      setStep(next);
      setSince(lastLineOf(playback));
      setTab('play');
    },
  };
  return { ui, step, opened, tab, setTab, since };
}
