// Settings that belong to this browser, not to the table.

import { musicVolume, muted } from '../../stage/audio.ts';
import { type Speed, speed } from '../../stage/speed.ts';
import { Button } from '../../ui/Button.tsx';
import { Picks, picksOf } from '../../ui/fields.tsx';

const SPEEDS = picksOf<Speed>({ relaxed: 'Relaxed', normal: 'Normal', fast: 'Fast', instant: 'Instant' });

export function SpeedPicks() {
  const pick = (value: Speed) => {
    speed.value = value;
  };
  return <Picks label="Animation speed" picks={SPEEDS} value={speed.value} onPick={pick} />;
}

const VOLUMES = [
  { value: 0, content: 'Off' },
  { value: 0.2, content: 'Soft' },
  { value: 0.45, content: 'Medium' },
  { value: 1, content: 'Loud' },
];

export function MusicPicks() {
  const pick = (volume: number) => {
    musicVolume.value = volume;
    if (volume > 0) muted.value = false;
  };
  return <Picks label="Music" picks={VOLUMES} value={muted.value ? 0 : musicVolume.value} onPick={pick} />;
}

export function MuteButton() {
  const toggle = () => {
    muted.value = !muted.value;
  };
  return (
    <Button
      look="quiet"
      icon={muted.value ? 'soundOff' : 'soundOn'}
      label="Mute sounds"
      pressed={muted.value}
      onClick={toggle}
    />
  );
}
