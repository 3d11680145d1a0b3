// A trainer's story, month by month.

import type { SeatId } from '@monster-trainer/engine/core';
import { useMemo, useState } from 'preact/hooks';
import { Select } from '../../ui/fields.tsx';
import { nameOf, type Sitting } from '../sitting.ts';
import { journalPage } from '../words/journal.ts';
import { journalMarkdown } from '../words/markdown.ts';
import { wordMonth } from '../words/terms.ts';
import { Bound } from './Bound.tsx';
import { useChronicle } from './chronicle.ts';
import { Paragraphs } from './parts.tsx';

export function Journal({ sitting }: { sitting: Sitting }) {
  const chronicle = useChronicle(sitting);
  const seats = Object.keys(sitting.players);
  const [picked, pick] = useState<SeatId | null>(null);
  const seat = picked ?? sitting.seat ?? seats[0] ?? '';
  const pages = useMemo(
    () => chronicle.chapters?.flatMap((chapter) => journalPage(chapter, seat, sitting.seat) ?? []) ?? [],
    [chronicle.chapters, seat, sitting.seat],
  );
  const name = nameOf(sitting, seat);
  return (
    <div class="papers">
      {sitting.code && seats.length > 1 && (
        <Select
          label="Whose journal"
          options={seats.map((each) => [each, `${nameOf(sitting, each)}${each === sitting.seat ? ' (you)' : ''}`])}
          value={seat}
          onPick={pick}
        />
      )}
      <Bound
        sitting={sitting}
        chronicle={chronicle}
        name="journal"
        leaves={pages}
        markdown={(leaves) => journalMarkdown(name, leaves)}
      >
        {({ month, paragraphs, accounts }) => (
          <article class="diary">
            <h3>{wordMonth(month)}</h3>
            {seat !== sitting.seat && <p class="diary-note">As much of it as is common knowledge.</p>}
            <Paragraphs paragraphs={paragraphs} />
            {accounts.length > 0 && <p class="diary-accounts">{accounts.join(' · ')}</p>}
          </article>
        )}
      </Bound>
    </div>
  );
}
