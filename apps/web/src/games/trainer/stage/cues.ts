// The sound that goes with each beat.
import { winnerOf } from '@monster-trainer/engine/trainer';
import { useLayoutEffect } from 'preact/hooks';
import { useDealSound } from '../../../stage/deal.ts';
import type { SoundName } from '../../../stage/sound.ts';
import { playSound } from '../../../stage/sound.ts';
import { soundOf } from '../words/actions/index.ts';
import type { TrainerBeat, TrainerDisplay } from './display.ts';

export function cueFor({ event, phase }: TrainerBeat, { battle }: TrainerDisplay): SoundName | null {
  if (phase === 'roll') return event.type === 'obedience' ? null : event.type === 'battleBegan' ? 'battle' : 'dice';
  switch (event.type) {
    case 'attacked':
      if (event.damage === 0) return 'block';
      return battle?.home.monster.health === 0 || battle?.away.monster.health === 0 ? 'faint' : 'hit';
    case 'obedience':
      return event.obeyed ? null : 'bad';
    case 'battleEnded': {
      const winner = battle && winnerOf(battle, event.result);
      return winner && battle[winner].seat ? 'good' : 'bad';
    }
    case 'rankRose':
      return 'rankUp';
    default:
      return soundOf(event);
  }
}

export function useSounds(display: TrainerDisplay): void {
  const { beat, deal } = display;
  useLayoutEffect(() => {
    if (!beat) return;
    const cue = cueFor(beat, display);
    if (cue) playSound(cue);
    if (beat.event.type !== 'moved') return;
    const steps = beat.event.path.length - 1;
    for (let step = 1; step <= steps; step++) playSound('hop', (beat.ms * step) / steps);
  }, [beat]);
  useDealSound(deal);
}
