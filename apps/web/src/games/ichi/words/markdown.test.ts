import { expect, test } from 'vitest';
import { editionOf } from './gazette.ts';
import { journalPage } from './journal.ts';
import { escaped, gazetteMarkdown, journalMarkdown } from './markdown.ts';
import { chronicleOf } from './specimens.fixture.ts';

test.each([
  ['**bold** _it_ `code` ~~out~~', '\\*\\*bold\\*\\* \\_it\\_ \\`code\\` \\~\\~out\\~\\~'],
  ['![a](b) <img src=x> &amp;', '!\\[a\\](b) \\<img src\\=x\\> \\&amp;'],
  ['one\n\n# two | $x$', 'one \\# two \\| \\$x\\$'],
  ['    - item', '\\- item'],
  ['1. item', '1\\. item'],
  ['\\*', '\\\\\\*'],
  ['@all http://a.example www.example', '@\u2060all http:\u2060//a.example www\u2060.example'],
  ['Plain words: it’s 3 o’clock, Zoë!', 'Plain words: it’s 3 o’clock, Zoë!'],
])('%j stays text', (typed, written) => {
  expect(escaped(typed)).toBe(written);
});

const month = chronicleOf(
  [
    [
      { type: 'charted', seat: 'ann', route: 'r', name: 'Long Mile' },
      { type: 'granted', seat: 'ann', grant: { is: 'money', amount: 5 }, reason: '[see](here)' },
    ],
  ],
  { ann: '# <b>*Ann*', bo: 'Bo' },
);
const ANN = '\\# \\<b\\>\\*Ann\\*';

test('players’ words stay text in every part of an exported gazette', () => {
  expect(gazetteMarkdown(month.map(editionOf)).split('\n\n')).toEqual([
    '# The Ichi Plains Gazette',
    '## Early Thaw, Year 1: Long Mile on the map at last',
    `> ${ANN} charted Long Mile.`,
    `### ${ANN}`,
    `${ANN} put Long Mile on the map.`,
    '### Notices',
    `- The referee granted ${ANN} 5c: \\[see\\](here).\n`,
  ]);
});

test('players’ words stay text in every part of an exported journal', () => {
  const pages = month.flatMap((chapter) => journalPage(chapter, 'ann', null) ?? []);
  expect(journalMarkdown('# <b>*Ann*', pages).split('\n\n')).toEqual([
    `# The journal of ${ANN}`,
    '## Early Thaw, Year 1',
    `${ANN} charted Long Mile. The referee granted ${ANN} 5c: \\[see\\](here).\n`,
  ]);
});
