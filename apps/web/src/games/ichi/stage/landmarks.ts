// The map in words: each settlement, ruin and route, with who and what is there.
import type { Place, Profile } from '@monster-trainer/engine/ichi';
import type { Point } from '../../../stage/layout/box.ts';
import { cardCentre } from '../../../stage/layout/table.ts';
import { siteFacts } from '../words/story.ts';
import { LAND_NAMES, placeName, typeName } from '../words/terms.ts';
import { postOf, tracksOf } from './layout/trails.ts';
import { type CampaignScene, nameIn } from './scene.ts';
import { callsOf, ownTrainer } from './staging.ts';

export type Picked = { route: string } | { place: Place };

export interface Landmark {
  key: string;
  pick: Picked;
  /** On the table. */
  at: Point;
  lit: boolean;
  /** Its name, and then what is known of it. */
  facts: string[];
}

const list = new Intl.ListFormat('en-GB');

export function landmarksOf(scene: CampaignScene): Landmark[] {
  const { open, view, highlight } = scene;
  const { region } = open;
  const trainer = ownTrainer(view);

  function whoIs(there: (profile: Profile) => boolean): string[] {
    const names = Object.values(open.trainers)
      .filter(there)
      .map(
        ({ seat, doing }) =>
          `${nameIn(scene)(seat)}${seat === view.seat ? ' (you)' : ''}${doing === 'stuck' ? ' (stuck)' : ''}`,
      );
    return names.length > 0 ? [`Here: ${list.format(names)}`] : [];
  }

  const site = (place: Place, ...facts: string[]): Landmark => ({
    key: `place ${place}`,
    pick: { place },
    at: cardCentre(region.map, place),
    lit: highlight.places.includes(place),
    facts: [
      placeName(open, place),
      ...facts,
      ...siteFacts(scene, open, String(place)),
      ...whoIs((one) => one.route === null && (one.ruin ?? one.place) === place),
    ],
  });

  const settlements = Object.entries(region.settlements).map(([key, { gym }]) => {
    const place = Number(key);
    const calls = callsOf(view).filter((call) => call.place === place).length;
    return site(
      place,
      gym
        ? `${typeName(gym.type)} gym, led by ${gym.leader}${trainer?.badges.includes(place) ? ': badge won' : ''}`
        : 'Settlement',
      ...(calls > 0 ? [`${calls} ${calls === 1 ? 'call' : 'calls'} on the notice board`] : []),
      ...Object.values(open.beacons).flatMap((beacon) =>
        beacon.place === place ? 'A distress beacon burns nearby' : [],
      ),
    );
  });
  const ruins = Object.entries(region.ruins).map(([place, { base }]) =>
    site(Number(place), `A ruin, visited from ${placeName(open, base)}`),
  );
  const routes = tracksOf(region).map((track): Landmark => {
    const { id, route } = track;
    const days = trainer?.knows.routes[id]?.days;
    return {
      key: `route ${id}`,
      pick: { route: id },
      at: postOf(track),
      lit: highlight.routes.includes(id),
      facts: [
        route.name,
        `Between ${placeName(open, route.from)} and ${placeName(open, route.to)}`,
        [
          LAND_NAMES[route.land],
          ...(days ? [`${days} days`] : []),
          ...(route.charted === null ? ['uncharted'] : []),
        ].join(', '),
        ...siteFacts(scene, open, id),
        ...whoIs((one) => one.route === id),
      ],
    };
  });
  return [...settlements, ...ruins, ...routes];
}

/** The landmark that a key leads to. The arrows go through them all in order, so that none can be missed. */
export function landmarkAfterKey(count: number, from: number, key: string): number | null {
  const to = { ArrowRight: from + 1, ArrowDown: from + 1, ArrowLeft: from - 1, ArrowUp: from - 1, Home: 0, End: -1 }[
    key
  ];
  return to === undefined ? null : (to + count) % count;
}
