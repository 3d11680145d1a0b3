// The map for the pointer, the keyboard and the screen reader: a list of clear options over what is drawn.
// biome-ignore-all lint/a11y/noStaticElementInteractions: a trail is a larger target for the option on its signpost.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { listenForGestures } from '../../stage/gestures.ts';
import { boxStyle, emOf, pointStyle } from '../../stage/layout/box.ts';
import { onStage, panned, showing, zoomed } from '../../stage/layout/camera.ts';
import { CARD, CELL, tableSize } from '../../stage/layout/table.ts';
import type { Steer } from '../../stage/rig.ts';
import { clamp } from '../../stage/timing.ts';
import { type Landmark, landmarkAfterKey, landmarksOf, type Picked } from './landmarks.ts';
import { tracksOf } from './layout/trails.ts';
import type { Scene } from './scene.ts';

/** The option's own name says all of this to a screen reader already. */
function Note({ scene: { size, view }, landmark }: { scene: Scene; landmark: Landmark }) {
  const [title, ...lines] = landmark.facts;
  const spot = onStage(view, landmark.at);
  const below = spot.y < size.height / 2;
  const half = emOf(size) * 7.5;
  const clear =
    'place' in landmark.pick ? Math.min((CELL.height * view.scale) / 2, size.height * 0.15) : emOf(size) * 1.4;
  const at = { x: clamp(spot.x, half, size.width - half), y: spot.y + (below ? clear : -clear) };
  return (
    <div class="stage-note" data-below={below} style={pointStyle(at)} aria-hidden="true">
      <strong>{title}</strong>
      {lines.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </div>
  );
}

export function RegionMap({ scene, steer, onPick }: { scene: Scene; steer: Steer; onPick(picked: Picked): void }) {
  const { open, seen, view, frame, highlight, players } = scene;
  const { region } = open;
  const cover = useRef<HTMLDivElement>(null);
  const latestFrame = useRef(frame);
  latestFrame.current = frame;
  const landmarks = useMemo(() => landmarksOf(scene), [seen, JSON.stringify([highlight, players])]);
  const [current, setCurrent] = useState<string | null>(null);
  const [noted, setNoted] = useState<string | null>(null);
  const named = (key: string | null) => landmarks.find((landmark) => landmark.key === key);
  const entry = named(current) ?? named(`place ${open.trainers[seen.seat ?? '']?.place}`) ?? landmarks[0];
  const note = named(noted);

  useEffect(() => {
    if (!cover.current) return;
    return listenForGestures(cover.current, {
      pan: (by) => steer((camera) => panned(camera, latestFrame.current, by)),
      zoom: (factor, about) => steer((camera) => zoomed(camera, latestFrame.current, factor, about)),
    });
  }, [steer]);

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
    steer((camera) => showing(camera, frame, card));
    cover.current?.querySelectorAll<HTMLElement>('[role="option"]')[next]?.focus({ preventScroll: true });
    setNoted(to.key);
  }

  function option(landmark: Landmark, index: number) {
    const { key, pick, at, lit, facts } = landmark;
    const post = Math.max(26, 76 * view.scale);
    const [width, height] = 'place' in pick ? [CARD.width * view.scale, CARD.height * view.scale] : [post, post];
    const { x, y } = onStage(view, at);
    return (
      <div
        key={key}
        class="stage-cell region-landmark"
        role="option"
        data-place={'place' in pick ? pick.place : undefined}
        data-route={'route' in pick ? pick.route : undefined}
        data-target
        aria-label={facts.join('. ')}
        aria-selected={lit}
        tabIndex={landmark === entry ? 0 : -1}
        style={boxStyle({ x: x - width / 2, y: y - height / 2, width, height })}
        onClick={() => choose(landmark)}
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
    <div ref={cover} class="stage-map" data-zoomed={view.scale > frame.fit}>
      <svg
        class="region-trails"
        viewBox={`0 0 ${table.width} ${table.height}`}
        style={boxStyle({ ...view, width: table.width * view.scale, height: table.height * view.scale })}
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
      <div role="listbox" aria-label="Map of the region" aria-multiselectable="true">
        {landmarks.map(option)}
      </div>
      {note && <Note scene={scene} landmark={note} />}
    </div>
  );
}
