// What the story adds to the worth of a route or a ruin, in Rank: a race, a secret, or the magnates waiting there.
import { backerOf, gatesOf, type Place, type PlayerView, type Site } from '@monster-trainer/engine/ichi';

const WORTH = { race: 5, secret: 3, magnates: 3 };

export function lureOf({ open, own, seat }: PlayerView, site: Site): number {
  const { feud, races, closures } = open.story;
  if (site in closures) return 0;
  const { heard, reached } = feud ? backerOf(feud, seat) : { heard: [], reached: false };
  const waiting = feud?.chapter?.site === site && !reached && !heard.some((at) => at === 'site');
  return (
    (races[Number(site)]?.result === null ? WORTH.race : 0) +
    (own.story.finds.includes(Number(site)) ? WORTH.secret : 0) +
    (waiting ? WORTH.magnates : 0)
  );
}

/** The settlements from which something of the story can be had next month, with its worth. */
export function luresAhead(playerView: PlayerView): [Place, number][] {
  const { region, story, month } = playerView.open;
  const chapter = story.feud?.chapter;
  const races = Object.entries(story.races).flatMap(([ruin, { winners }]) => (winners.length > 0 ? [] : ruin));
  return [...races, ...(chapter && chapter.until > month ? [chapter.site] : [])].flatMap((site) =>
    gatesOf(region, site).map((gate): [Place, number] => [gate, lureOf(playerView, site)]),
  );
}
