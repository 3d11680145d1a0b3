// A trainer's story, month by month.

import type { SeatId } from '@monster-trainer/engine/core';
import { useMemo, useState } from 'preact/hooks';
import { Select } from '../../../../ui/fields.tsx';
import { journalPage } from '../../words/journal.ts';
import { journalMarkdown } from '../../words/markdown.ts';
import { wordMonth } from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import { Bound } from './Bound.tsx';
import { useChronicle } from './chronicle.ts';
import { Paragraphs } from './parts.tsx';

export function Journal({ campaign }: { campaign: CampaignContext }) {
  const first = campaign.seat ?? Object.keys(campaign.players)[0];
  return first ? <Pages campaign={campaign} first={first} /> : null;
}

/** `first` is whose journal it opens at. */
function Pages({ campaign, first }: { campaign: CampaignContext; first: SeatId }) {
  const chronicle = useChronicle(campaign);
  const seats = Object.keys(campaign.players);
  const [picked, pick] = useState<SeatId | null>(null);
  const seat = picked ?? first;
  const pages = useMemo(
    () => chronicle.chapters?.flatMap((chapter) => journalPage(chapter, seat, campaign.seat) ?? []) ?? [],
    [chronicle.chapters, seat, campaign.seat],
  );
  const name = nameOf(campaign, seat);
  return (
    <div class="papers">
      {campaign.code && seats.length > 1 && (
        <Select
          label="Whose journal"
          options={seats.map((each) => [each, `${nameOf(campaign, each)}${each === campaign.seat ? ' (you)' : ''}`])}
          value={seat}
          onPick={pick}
        />
      )}
      <Bound
        campaign={campaign}
        chronicle={chronicle}
        name="journal"
        leaves={pages}
        markdown={(leaves) => journalMarkdown(name, leaves)}
      >
        {({ month, paragraphs, accounts }) => (
          <article class="diary">
            <h3>{wordMonth(month)}</h3>
            {seat !== campaign.seat && <p class="diary-note">As much of it as is common knowledge.</p>}
            <Paragraphs paragraphs={paragraphs} />
            {accounts.length > 0 && <p class="diary-accounts">{accounts.join(' · ')}</p>}
          </article>
        )}
      </Bound>
    </div>
  );
}
