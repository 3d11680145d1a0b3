// Fetches the campaign's kept events. Each is fetched once, however often the journal and the gazette are opened.
import { fetchJournal } from '@monster-trainer/client/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import type { JournalEntry } from '@monster-trainer/protocol/table';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { BASE } from '../../../../route.ts';
import { useLoaded } from '../../../../ui/loading.tsx';
import { type Chapter, chaptersOf } from '../../words/chronicle.ts';
import type { CampaignContext } from '../context.ts';

/** An open paper follows the game no more often than this, so that a busy table does not flood the server. */
const REFRESH_MS = 15_000;

let kept = { reader: '', entries: [] as JournalEntry<IchiPlains>[] };

/** What a person may read changes with their seat and role. */
const readerOf = ({ code, token, seat, referee }: CampaignContext): string =>
  JSON.stringify([code, token, seat, !!referee]);

async function catchUp(campaign: CampaignContext): Promise<JournalEntry<IchiPlains>[]> {
  const { code, token } = campaign;
  const reader = readerOf(campaign);
  const had = kept.reader === reader ? kept.entries : [];
  const fresh = await fetchJournal<IchiPlains>(BASE, code, { token, after: had.at(-1)?.move });
  kept = { reader, entries: fresh.length > 0 ? [...had, ...fresh] : had };
  return kept.entries;
}

export interface Chronicle {
  /** Undefined until they have first arrived. */
  chapters?: Chapter[];
  error?: Error;
  retry(): void;
}

export function useChronicle(campaign: CampaignContext): Chronicle {
  const { code, open, players } = campaign;
  const latest = useRef(campaign.move);
  latest.current = campaign.move;
  const [move, setMove] = useState(campaign.move);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setMove(latest.current), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const { value, error } = useLoaded(
    async () => (code ? catchUp(campaign) : []),
    [readerOf(campaign), move, open.month, tries],
  );
  const chapters = useMemo(() => value && chaptersOf(value, { open, players }), [value]);
  return { chapters, error, retry: () => setTries(tries + 1) };
}
