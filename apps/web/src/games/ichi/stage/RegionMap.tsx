// The map for the pointer, the keyboard and the screen reader: a list of clear options over what is drawn.
// biome-ignore-all lint/a11y/noStaticElementInteractions: a trail is a larger target for the option on its signpost.

import { useMemo, useState } from 'preact/hooks';
import { useGestures } from '../../../stage/gestures.ts';
import { boxStyle, emOf, THUMB } from '../../../stage/layout/box.ts';
import { onStage, showing } from '../../../stage/layout/camera.ts';
import { CARD, CELL, tableSize } from '../../../stage/layout/table.ts';
import { MapNote } from '../../../stage/MapNote.tsx';
import type { MoveCamera } from '../../../stage/use-camera.ts';
import { acknowledge } from '../../../ui/press.ts';
import { type Landmark, landmarkAfterKey, landmarksOf, type Picked } from './landmarks.ts';
import { tracksOf } from './layout/trails.ts';
import type { CampaignScene } from './scene.ts';
import { ownProfile } from './staging.ts';

const POST = { width: 76, height: 76 };
/** In pixels. What is out of reach can only be read about, and gives way to what is in reach. */
const SMALLEST = 26;

export function RegionMap({
  scene,
  moveCamera,
  onPick,
}: {
  scene: CampaignScene;
  moveCamera: MoveCamera;
  onPick(picked: Picked): void;
}) {
  const { open, view, transform, viewport, highlight, players } = scene;
  const { region } = open;
  const cover = useGestures(viewport, moveCamera);
  const landmarks = useMemo(() => landmarksOf(scene), [view, JSON.stringify([highlight, players])]);
  const [current, setCurrent] = useState<string | null>(null);
  const [noted, setNoted] = useState<string | null>(null);
  const named = (key: string | null) => landmarks.find((landmark) => landmark.key === key);
  const entry = named(current) ?? named(`place ${ownProfile(view)?.place}`) ?? landmarks[0];
  const note = named(noted);

  function choose(landmark: Landmark | undefined): void {
    if (!landmark) return;
    setNoted(null);
    onPick(landmark.pick);
  }

  function onKey(event: KeyboardEvent, index: number): void {
    const next = landmarkAfterKey(landmarks.length, index, event.key);
    if (event.key === 'Escape') setNoted(null);
    if (event.altKey || event.metaKey || (next === null && event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    const to = landmarks[next ?? index];
    if (next === null || !to) {
      choose(to);
      return;
    }
    const card = Math.floor(to.at.y / CELL.height) * region.map.width + Math.floor(to.at.x / CELL.width);
    moveCamera((camera) => showing(camera, viewport, card));
    cover.current?.querySelectorAll<HTMLElement>('[role="option"]')[next]?.focus({ preventScroll: true });
    setNoted(to.key);
  }

  function option(landmark: Landmark, index: number) {
    const { key, pick, at, lit, facts } = landmark;
    const drawn = 'place' in pick ? CARD : POST;
    const side = (length: number) => Math.max(lit ? THUMB : SMALLEST, length * transform.scale);
    const [width, height] = [side(drawn.width), side(drawn.height)];
    const { x, y } = onStage(transform, at);
    return (
      <div
        key={key}
        class="stage-cell region-landmark"
        role="option"
        data-place={'place' in pick ? pick.place : undefined}
        data-route={'route' in pick ? pick.route : undefined}
        data-target
        aria-label={[...facts, ...(lit ? ['Within reach'] : [])].join('. ')}
        aria-selected={lit}
        tabIndex={landmark === entry ? 0 : -1}
        style={{ ...boxStyle({ x: x - width / 2, y: y - height / 2, width, height }), zIndex: lit ? 1 : 0 }}
        onClick={(event) => acknowledge(event, () => choose(landmark))}
        onKeyDown={(event) => onKey(event, index)}
        onFocus={() => setCurrent(key)}
        onBlur={() => setNoted(null)}
        onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setNoted(key)}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setNoted(null)}
      />
    );
  }

  const table = tableSize(region.map);
  return (
    <div ref={cover} class="stage-map" data-zoomed={transform.scale > viewport.fit}>
      <svg
        class="region-trails"
        viewBox={`0 0 ${table.width} ${table.height}`}
        style={boxStyle({ ...transform, width: table.width * transform.scale, height: table.height * transform.scale })}
        aria-hidden="true"
      >
        {tracksOf(region).map(({ id, points }) => (
          <polyline
            key={id}
            points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
            onClick={() => choose(named(`route ${id}`))}
          />
        ))}
      </svg>
      <div style={{ isolation: 'isolate' }} role="listbox" aria-label="Map of the region" aria-multiselectable="true">
        {landmarks.map(option)}
      </div>
      {note && (
        <MapNote
          stage={scene.size}
          spot={onStage(transform, note.at)}
          clear={'place' in note.pick ? (CELL.height * transform.scale) / 2 : emOf(scene.size) * 1.4}
          facts={note.facts}
        />
      )}
    </div>
  );
}
