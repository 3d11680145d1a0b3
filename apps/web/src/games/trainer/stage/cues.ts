// The sound that goes with each beat.
import { type Monster, winnerOf } from '@monster-trainer/engine/trainer';
import { useLayoutEffect } from 'preact/hooks';
import { TOUCHDOWN } from '../../../stage/acting/descent.ts';
import { AFTER_CUE_MS, type Cry, playCry } from '../../../stage/play-cry.ts';
import type { SoundName } from '../../../stage/sound.ts';
import { playSound } from '../../../stage/sound.ts';
import { useDealSound } from '../../../stage/use-deal-sound.ts';
import { ageOf, monsterGenes } from '../art/monster.ts';
import { soundOf } from '../words/actions/index.ts';
import type { TrainerBeat, TrainerDisplay } from './display.ts';
import { WELCOME } from './display.ts';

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

const cryFrom = (monster: Monster): Cry => ({
  genes: monsterGenes(monster),
  age: ageOf(monster.stats),
  fainting: monster.health === 0,
});

/** The foe cries as it comes on, a Monster as it faints or goes wild, and the winner or the catch at the end. */
export function cryFor({ event, phase }: TrainerBeat, { battle }: TrainerDisplay): Cry | null {
  if (!battle || phase === 'roll') return null;
  if (event.type === 'battleBegan') return cryFrom(battle.away.monster);
  if (event.type === 'obedience') return cryFrom(battle[event.side].monster);
  if (event.type === 'battleEnded') {
    const side = event.result.how === 'caught' ? 'away' : winnerOf(battle, event.result);
    return side ? cryFrom(battle[side].monster) : null;
  }
  const fallen = 'damage' in event && [battle.home, battle.away].find(({ monster }) => monster.health === 0);
  return fallen ? cryFrom(fallen.monster) : null;
}

/** A legendary cries as it lands, and a catch as the net comes off. */
function delayOf({ event, ms }: TrainerBeat): number {
  if (event.type === 'battleBegan' && event.battle.kind === 'wild' && event.battle.away.monster.legendary)
    return ms * TOUCHDOWN;
  return event.type === 'battleEnded' && event.result.how === 'caught' ? ms * WELCOME : 0;
}

export function useSounds(display: TrainerDisplay): void {
  const { beat, deal } = display;
  useLayoutEffect(() => {
    if (!beat) return;
    const cue = cueFor(beat, display);
    if (cue) playSound(cue);
    const cry = cryFor(beat, display);
    if (cry) playCry(cry, delayOf(beat) + AFTER_CUE_MS);
    if (beat.event.type !== 'moved') return;
    const steps = beat.event.path.length - 1;
    for (let step = 1; step <= steps; step++) playSound('hop', (beat.ms * step) / steps);
  }, [beat]);
  useDealSound(deal);
}
