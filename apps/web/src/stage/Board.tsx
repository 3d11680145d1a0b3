import { type Counter, placesOf, type SeatId } from '@monster-trainer/engine/core';
import { placeName } from '../words/places.ts';
import type { Playback } from './playback.ts';

export interface BoardProps {
  playback: Playback;
  players: Record<SeatId, { name: string; counter: Counter }>;
  targets: readonly number[];
  marked: number | null;
  onPick(place: number): void;
}

export function Board({ playback, targets, onPick }: BoardProps) {
  const map = playback.shown.value?.map;
  return (
    <div class="stage-root">
      {map &&
        placesOf(map).map((place) => (
          <button key={place} type="button" disabled={!targets.includes(place)} onClick={() => onPick(place)}>
            {placeName(map, place)}
          </button>
        ))}
    </div>
  );
}
