// The sound that goes with each beat.
import { type Almanac, activeOf, type Event, entryOf, rollsIn, type SpeciesId } from '@monster-trainer/engine/ichi';
import { useLayoutEffect } from 'preact/hooks';
import { TOUCHDOWN } from '../../../stage/acting/descent.ts';
import { AFTER_CUE_MS, playCry } from '../../../stage/play-cry.ts';
import { playSound, type SoundName } from '../../../stage/sound.ts';
import { useDealSound } from '../../../stage/use-deal-sound.ts';
import { legamonGenes } from '../art/legamon/index.ts';
import { soundOf } from '../words/actions/index.ts';
import type { CampaignBeat, CampaignDisplay } from './display.ts';
import { EVOLVED, isGreat, isRareIn, WELCOME } from './occasions.ts';
import type { CampaignView } from './staging.ts';

const PLAIN: Partial<Record<Event['type'], SoundName>> = {
  battleBegan: 'battle',
  woundUp: 'special',
  breathed: 'whoosh',
  suffered: 'hit',
  dosed: 'good',
  itemUsed: 'good',
  sentOut: 'pop',
  running: 'whoosh',
  fainted: 'faint',
  dayBroke: 'hop',
  descended: 'hop',
  met: 'pop',
  sighted: 'pop',
  landmark: 'chime',
  remnant: 'special',
  secret: 'rankUp',
  injured: 'hit',
  delayed: 'bad',
  shortcut: 'good',
  stuck: 'faint',
  returned: 'good',
};

const luck = (good: boolean): SoundName => (good ? 'good' : 'bad');

export function cueFor(
  { event, phase }: CampaignBeat,
  { battle }: CampaignDisplay,
  seat: string | null,
): SoundName | null {
  if (phase === 'roll') return rollsIn(event).length > 0 ? 'dice' : 'whoosh';
  switch (event.type) {
    case 'attacked':
      return !event.hit ? 'whoosh' : event.defence.is === 'clash' ? 'clash' : 'hit';
    case 'usedMove':
      return event.defence.is === 'evade' && event.defence.passed ? 'block' : 'whoosh';
    case 'affected':
      return event.change.is === 'recoil' || event.change.is === 'sting'
        ? 'hit'
        : event.change.is === 'heal'
          ? 'good'
          : 'pop';
    case 'blockThrown':
      return event.caught ? 'block' : 'pop';
    case 'befriending':
      return event.friend ? 'chime' : 'bad';
    case 'battleEnded': {
      const { winner } = event.result;
      return luck(!winner || battle?.[winner === 'home' ? 'away' : 'home'].seat !== (seat ?? undefined));
    }
    case 'approached':
    case 'checked':
      return luck(event.check?.passed ?? true);
    case 'camped':
      return event.rested ? 'lullaby' : 'bad';
    case 'gymDecided':
      return event.won ? 'fanfare' : 'bad';
    case 'evolving':
      return event.into ? 'fanfare' : 'bad';
    default:
      return PLAIN[event.type] ?? soundOf(event);
  }
}

/** The species that cries out at an event, if any does. */
function crierOf(event: Event, { battle }: CampaignDisplay): SpeciesId | null {
  switch (event.type) {
    case 'battleBegan':
      return activeOf(event.opening.away).species;
    case 'battleEnded':
      return battle && event.result.how === 'caught' ? activeOf(battle.away).species : null;
    case 'sentOut':
      return event.by.species;
    case 'fainted':
      return event.on.species;
    case 'sighted':
      return event.species;
    case 'evolving':
      return event.into;
    default:
      return null;
  }
}

/** An evolution and a catch are heard when they are seen, which is partway through their beat. */
function delayOf({ event, phase, ms }: CampaignBeat): number {
  if (phase === 'result' && event.type === 'evolving' && event.into) return ms * EVOLVED;
  return event.type === 'battleEnded' && event.result.how === 'caught' ? ms * WELCOME : 0;
}

function cryAt(beat: CampaignBeat, display: CampaignDisplay, almanac: Almanac): void {
  const { event, phase } = beat;
  const species = phase === 'roll' ? null : crierOf(event, display);
  if (!species) return;
  const age = (entryOf(almanac.species, species).stage - 1) / 2;
  const landing = event.type === 'battleBegan' && isRareIn(almanac, event.opening) ? beat.ms * TOUCHDOWN : 0;
  playCry(
    { genes: legamonGenes(almanac, species), age, fainting: event.type === 'fainted' },
    delayOf(beat) + landing + AFTER_CUE_MS,
  );
}

export function useSounds(display: CampaignDisplay, view: CampaignView | null): void {
  const { beat, reveal, deal } = display;
  useLayoutEffect(() => {
    if (!beat || !view) return;
    const cue = cueFor(beat, display, view.seat);
    const great = beat.event.type === 'battleBegan' && isGreat(view.open, beat.event.opening);
    if (cue) playSound(great ? 'herald' : cue, delayOf(beat));
    cryAt(beat, display, view.open.almanac);
  }, [beat]);
  useLayoutEffect(() => {
    if (reveal) playSound('pop', reveal.ms / 4);
  }, [reveal]);
  useDealSound(deal);
}
