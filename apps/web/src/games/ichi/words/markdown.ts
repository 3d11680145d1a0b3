// The journal and the gazette as Markdown files.
import { type Edition, GAZETTE } from './gazette.ts';
import type { JournalPage } from './journal.ts';
import { wordMonth } from './terms.ts';

/** Unseen, it breaks up what a reader would turn into a link, a mention or an emoji, which a backslash does not stop. */
const WORD_JOINER = '\u2060';

/** Text that shows as it was typed, wherever on a line it stands. Every sentence may hold a player's words. */
export const escaped = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]{}<>#|~&$^=]/g, '\\$&')
    .replace(/(@|:|www)(?=\S)/gi, `$1${WORD_JOINER}`)
    .replace(/^[-+]/, '\\$&')
    .replace(/^(\d+)([.)])/, '$1\\$2');

const file = (blocks: (string | false)[]): string => `${blocks.filter(Boolean).join('\n\n')}\n`;

export const gazetteMarkdown = (editions: Edition[]): string =>
  file([
    `# ${GAZETTE}`,
    ...editions.flatMap(({ month, headline, standfirst, reports, notices }) => [
      `## ${wordMonth(month)}: ${escaped(headline)}`,
      `> ${escaped(standfirst)}`,
      ...reports.flatMap(({ name, text }) => [`### ${escaped(name)}`, escaped(text)]),
      notices.length > 0 && '### Notices',
      notices.map((notice) => `- ${escaped(notice)}`).join('\n'),
    ]),
  ]);

export const journalMarkdown = (name: string, pages: JournalPage[]): string =>
  file([
    `# The journal of ${escaped(name)}`,
    ...pages.flatMap(({ month, paragraphs, accounts }) => [
      `## ${wordMonth(month)}`,
      ...paragraphs.map(({ lead, text }) => `${lead && `**${lead}.** `}${escaped(text)}`.trimEnd()),
      accounts.length > 0 && `*Accounts: ${accounts.join(', ')}.*`,
    ]),
  ]);
