// The sound that goes with each beat.
import { winnerOf } from '@monster-trainer/engine/trainer';
import { useLayoutEffect } from 'preact/hooks';
import { useDealSound } from '../../../stage/deal.ts';
import type { SoundName } from '../../../stage/sound.ts';
import { playSound } from '../../../stage/sound.ts';
import { soundOf } from '../words/actions/index.ts';
import type { TrainerBeat, TrainerDisplay } from './display.ts';

export function cueFor({ event, phase }: TrainerBeat, { battle, dice }: TrainerDisplay): SoundName | null {
  if (phase === 'roll') {
    if (event.type === 'battleBegan') return 'battle';
    return dice.some(({ revealed }) => !revealed) ? 'dice' : null;
  }
  if ('damage' in event && (battle?.home.monster.health === 0 || battle?.away.monster.health === 0)) return 'faint';
  switch (event.type) {
    case 'battleBegan':
      return event.battle.kind === 'title' || event.battle.away.monster.legendary ? 'herald' : null;
    case 'revealed':
      return event.bluff ? 'bad' : 'pop';
    case 'attacked':
      return event.damage > 0 ? 'hit' : event.guarded ? 'block' : 'whoosh';
    case 'countered':
      return 'clash';
    case 'thrashed':
      return 'hit';
    case 'obedience':
      return event.obeyed ? 'roar' : 'bad';
    case 'legEnded':
      return event.won ? 'rankUp' : null;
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
