// What a link to a table shows where it is pasted.
import { named } from '@monster-trainer/engine/core';
import type { Invitation } from '@monster-trainer/protocol/table';
import type { Request } from 'express';
import type { Services } from '../services.ts';
import type { Summary } from '../table/summary.ts';
import { wordChampions, wordFreeSeats } from '../table/wording.ts';
import type { Codes } from './codes.ts';
import { isOutdated, renewed } from './old-summaries.ts';
import { RateLimit } from './rate-limit.ts';

export interface Preview {
  title: string;
  description: string;
  /** It tells no more than the API tells any stranger. */
  invitation?: Invitation;
}

const ABOUT = 'Hunt, train and battle your way to Champion. Play in your browser, with no account.';
export const SITE_PREVIEW: Preview = { title: 'Monster Trainer', description: ABOUT };
/** The same for a locked table, a wrong code, and any code from somebody who has guessed too often. */
const UNTOLD: Preview = { title: 'Join my game of Monster Trainer', description: ABOUT };

/** The page itself needs no database, so it does not wait longer than this for one. */
const PATIENCE_MS = 1500;

function previewOf(summary: Summary, game: string): Preview {
  const { code, ruleset, phase, players, host = null, free = 0, champions = [] } = summary;
  const names = new Intl.ListFormat('en-GB').format(players.map(({ name }) => named(name)));
  const whose = host ? `${named(host)}’s` : 'a';
  if (phase === 'over')
    return {
      title: `${game}: ${wordChampions(champions)}`,
      description: `Played by ${names}. See the result and the replay.`,
    };
  const sentences = [
    phase === 'playing' && 'It is under way.',
    free > 0 ? wordFreeSeats(free) : 'No seat is free, but you can watch.',
    names && `At the table: ${names}.`,
  ];
  return {
    title: `${free > 0 ? 'Join' : 'Watch'} ${whose} game of ${game}`,
    description: sentences.filter(Boolean).join(' '),
    invitation: free > 0 ? { code, ruleset, phase, players, host } : undefined,
  };
}

/** A preview tells a right code from a wrong one, so it spends the same guesses that the API does. */
export function tablePreviews({ settings, store, reader, registry }: Services, codes: Codes) {
  const previews = new RateLimit(settings.REQUESTS_PER_MINUTE, 60, 'tooManyRequests');

  async function find(request: Request): Promise<Preview> {
    await previews.spend(request);
    const stored = await codes.asStranger(request, async (code) => (await store.summariesOf([code]))[0]);
    const summary = isOutdated(stored) ? await renewed({ store, reader }, request, stored) : stored;
    const game = registry.get(summary.ruleset);
    return game && !summary.locked ? previewOf(summary, game.title) : UNTOLD;
  }

  return (request: Request): Promise<Preview> =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, UNTOLD);
      find(request)
        .then(resolve, () => resolve(UNTOLD))
        .finally(() => clearTimeout(timer));
    });
}
