// The map for the pointer, the keyboard and the screen reader: a grid of clear cells over the drawn cards.
// biome-ignore-all lint/a11y/useSemanticElements: a table would size its own cells, and these must match the cards.
// biome-ignore-all lint/a11y/useFocusableInteractive: focus roves over the cards, never the rows or the gaps.

import { placesOf, type SeatId } from '@monster-trainer/engine/core';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useGestures } from '../../../stage/gestures.ts';
import { boxStyle } from '../../../stage/layout/box.ts';
import { showing } from '../../../stage/layout/camera.ts';
import { placeAfterKey, tableSize } from '../../../stage/layout/table.ts';
import type { MoveCamera } from '../../../stage/use-camera.ts';
import { acknowledge, isSecondClick, SETTLE_MS, shield } from '../../../ui/press.ts';
import { named } from '../../../ui/text.ts';
import { cardFacts, cardSentences } from '../words/cards.ts';
import { STAGE_WORDS } from '../words/stage.ts';
import { CardNote } from './CardNote.tsx';
import { placeOf } from './residents.ts';
import { nameOf, type TrainerScene } from './scene.ts';

interface Props {
  scene: TrainerScene;
  moveCamera: MoveCamera;
  onPick(place: number): unknown;
  /** Called when a key is pressed on the map while a battle covers it. */
  onWanted(): void;
}

function readerOf(scene: TrainerScene) {
  const { game, me, formerRules } = scene;
  const called = (seat: SeatId) => named(nameOf(scene, seat));
  return {
    game,
    me,
    formerRules,
    nameOf: (seat: SeatId) => (seat === me ? STAGE_WORDS.mine(called(seat)) : called(seat)),
  };
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export function MapGrid({ scene, moveCamera, onPick, onWanted }: Props) {
  const { game, transform, viewport, targets, marked, me, arena } = scene;
  const { map } = game;
  const cover = useGestures(viewport, moveCamera);
  const [focused, setFocused] = useState<number | null>(null);
  const [noted, setNoted] = useState<number | null>(null);
  const entry = [focused, marked, placeOf(game, me), ...targets, ...placesOf(map)].find(
    (place) => typeof place === 'number' && place in map.cards,
  );

  // The grid is drawn again at every beat and every step of a pan, and its names seldom change.
  const names = useMemo(
    () => new Map(placesOf(map).map((place) => [place, cardSentences(cardFacts(readerOf(scene), place))])),
    [game, me, scene.formerRules, JSON.stringify(scene.players)],
  );

  useEffect(() => setNoted(null), [arena === null, targets.length]);
  // A tap that was meant to read a card must not travel to it.
  useLayoutEffect(() => {
    if (targets.length > 0) shield(cover.current, '.stage-overlay', SETTLE_MS);
  }, [targets.length > 0]);

  function choose(place: number): unknown {
    const pickable = targets.includes(place);
    setNoted(noted === place ? null : place);
    return pickable && onPick(place);
  }

  function onKey(event: KeyboardEvent, place: number): void {
    const next = placeAfterKey(map, place, event.key);
    if (event.key === 'Escape') setNoted(null);
    if (event.altKey || event.metaKey || (next === null && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (arena) onWanted();
    if (next === null) choose(place);
    else {
      const reading = noted !== null;
      moveCamera((camera) => showing(camera, viewport, next));
      cover.current?.querySelector<HTMLElement>(`[data-place="${next}"]`)?.focus({ preventScroll: true });
      if (reading) setNoted(next);
    }
  }

  function leave(): void {
    setFocused(null);
    setNoted(null);
  }

  function cell(place: number) {
    if (!map.cards[place]) return <div key={place} role="gridcell" aria-label={STAGE_WORDS.noCard} />;
    const pickable = targets.includes(place);
    return (
      <div
        key={place}
        class="stage-cell"
        data-place={place}
        data-target={pickable || undefined}
        data-noted={place === noted || undefined}
        aria-label={[...(names.get(place) ?? []), ...(pickable ? [STAGE_WORDS.canPick] : [])].join('. ')}
        aria-selected={pickable ? place === marked : undefined}
        tabIndex={place === entry && !arena ? 0 : -1}
        role="gridcell"
        onClick={(event) => (pickable && isSecondClick(event)) || acknowledge(event, () => choose(place))}
        onKeyDown={(event) => onKey(event, place)}
        onFocus={() => setFocused(place)}
        onBlur={leave}
      />
    );
  }

  const table = tableSize(map);
  const box = { ...transform, width: table.width * transform.scale, height: table.height * transform.scale };
  return (
    <div ref={cover} class="stage-map" data-covered={arena !== null} data-zoomed={transform.scale > viewport.fit}>
      <div class="stage-grid" role="grid" aria-label={STAGE_WORDS.map} style={boxStyle(box)}>
        {upTo(map.height).map((row) => (
          <div key={row} class="stage-row" role="row">
            {upTo(map.width).map((column) => cell(row * map.width + column))}
          </div>
        ))}
      </div>
      {noted !== null && noted in map.cards && (
        <CardNote
          scene={scene}
          place={noted}
          facts={cardFacts(readerOf(scene), noted)}
          onClose={() => setNoted(null)}
        />
      )}
    </div>
  );
}
