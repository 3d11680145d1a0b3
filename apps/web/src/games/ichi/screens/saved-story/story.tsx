// The campaign as a story to save: a cover with its cast, and a chapter for each month.
import { fetchJournal } from '@monster-trainer/client/core';
import type { IchiPlains } from '@monster-trainer/engine/ichi';
import { BASE } from '../../../../route.ts';
import type { Story } from '../../../../table/writing/story/story.ts';
import { chaptersOf } from '../../words/chronicle.ts';
import { wordMonth } from '../../words/terms.ts';
import { type CampaignContext, nameOf } from '../context.ts';
import { Cover } from './Cover.tsx';
import { MonthTold } from './MonthTold.tsx';
import styles from './story.css?inline';

export async function campaignStory(campaign: CampaignContext): Promise<Story> {
  const { code, token, open, players, seat } = campaign;
  const entries = await fetchJournal<IchiPlains>(BASE, code, { token });
  const began = new Map(entries.toReversed().map(({ chapter, at }) => [chapter, at]));
  const told = chaptersOf(entries, { open, players });
  const months = told.length > 0 ? told : [{ month: open.month, lines: [] }];
  const title = seat ? `${nameOf(campaign, seat)} on the Ichi Plains` : 'A tale of the Ichi Plains';
  return {
    title,
    file: `ichi-plains-${code}-story`,
    cover: <Cover campaign={campaign} title={title} />,
    chapters: months.map((chapter) => ({
      title: wordMonth(chapter.month),
      from: began.get(chapter.month) ?? 0,
      content: <MonthTold campaign={campaign} chapter={chapter} />,
    })),
    styles,
  };
}
