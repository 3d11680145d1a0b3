// What one seat sees of the story: the scenes that wait for it, without how any answer turns out.
import type { SeatId } from '../../core/ruleset.ts';
import type { Campaign, Trainer } from '../campaign.ts';
import { findsFor } from './finds.ts';
import type { Audience, OwnStory } from './script.ts';
import { siteName } from './sites.ts';
import { backerOf } from './standing.ts';
import { VENUES, type Venue } from './story.ts';

/** Fills a blank such as `{site}`. A name may hold anything, so it is never read as a pattern. */
export const filled = (text: string, blank: string, name: string): string => text.replaceAll(`{${blank}}`, () => name);

export function audienceAt({ story: { feud }, script, region }: Campaign, at: Venue): Audience | null {
  const written = feud?.chapter && script?.arc.chapters[feud.past.length]?.[at];
  if (!feud?.chapter || !written) return null;
  const name = siteName(region, feud.chapter.site);
  const fill = (text: string) => filled(text, 'site', name);
  return {
    title: written.title,
    text: fill(written.text),
    stances: written.stances.map((stance) => ({
      ...stance,
      success: fill(stance.success),
      failure: fill(stance.failure),
    })),
  };
}

export function audiencesFor(game: Campaign, { seat, place }: Trainer): OwnStory['audiences'] {
  const { feud } = game.story;
  if (!feud?.chapter) return [];
  const { heard, reached } = backerOf(feud, seat);
  const there = reached || feud.chapter.site === String(place);
  return VENUES.flatMap((at) => {
    const audience = !heard.includes(at) && (at === 'town' || there) && audienceAt(game, at);
    if (!audience) return [];
    const stances = audience.stances.map(({ side, label, trial, perk }) => ({ side, label, trial, perk }));
    return { at, title: audience.title, text: audience.text, stances };
  });
}

/** The magnates are waiting at the site, or this is the chapter's last month and they have not been answered. */
export function hasAudienceDue(game: Campaign, seat: SeatId): boolean {
  const trainer = game.trainers[seat];
  const last = game.story.feud?.chapter?.until === game.month;
  return trainer !== undefined && audiencesFor(game, trainer).some(({ at }) => last || at === 'site');
}

export function ownStoryOf(game: Campaign, trainer: Trainer | undefined): OwnStory {
  const { pieces } = game.wilds;
  if (!trainer) return { audiences: [], replies: [], secrets: 0, pieces, legacy: null, finds: [] };
  const legacy = trainer.knows.answer && game.script?.legacy;
  return {
    audiences: audiencesFor(game, trainer),
    replies: game.script?.replies[trainer.seat] ?? [],
    secrets: Object.keys(trainer.knows.secrets).filter((index) => Number(index) < pieces).length,
    pieces,
    legacy: legacy ? { title: legacy.title, text: legacy.text, boon: legacy.boon } : null,
    finds: [...new Set(findsFor(game, trainer).map(({ ruin }) => ruin))],
  };
}
