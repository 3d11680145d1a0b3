import { expect, test } from 'vitest';
import { packIn, SINKHOLE } from '../../testing/creations.ts';
import { readPack } from '../read-pack.ts';

const problemsOf = (text: string) => readPack(Buffer.from(text)).problems;

const SEVEN = [
  'name: P',
  'species:',
  '  - name: A',
  '    about: Small',
  '    types: fire',
  '  - name: B',
  '    types: wind',
  '',
];
const withLine = (line: number, text: string, lines = SEVEN) => lines.with(line - 1, text).join('\n');
const JSON_LINES = JSON.stringify(
  {
    name: 'P',
    moves: [
      { name: 'M', power: 2, type: 'fire' },
      { name: 'N', type: 'wind' },
    ],
  },
  null,
  2,
).split('\n');
const withoutComma = (line: number) => withLine(line, JSON_LINES[line - 1].slice(0, -1), JSON_LINES);

test.each([
  [withLine(4, '    about: "Small'), 'Line 4: the quote that opens at “"Small” is not closed.'],
  [
    withLine(4, '    about: "Small', SEVEN.with(4, '    types: "fire"')),
    'Line 4: the quote that opens at “"Small” is not closed.',
  ],
  [
    withLine(4, "    about: 'Tis small"),
    expect.stringMatching(/^Line 4: the quote .* apostrophe goes in double quotes\.$/),
  ],
  [withLine(2, '  "name": "P,', JSON_LINES), 'Line 2: the quote that opens at “"P,” is not closed.'],
  [withoutComma(2), 'Line 2: a comma is missing after “P”.'],
  [withoutComma(6), 'Line 6: a comma is missing after “2”.'],
  [withoutComma(8), 'Line 8: a comma is missing after “}”.'],
  ['{"name": "P" "moves": []}', 'Line 1: a comma is missing after “P”.'],
  [withLine(4, '\tabout: Small'), 'Line 4: YAML is indented with spaces, and this line has a tab.'],
  [withLine(3, '\t- name: A'), 'Line 3: YAML is indented with spaces, and this line has a tab.'],
  [
    SEVEN.join('\n').replaceAll('  ', '\t'),
    'Line 3: YAML is indented with spaces, and this line has a tab, as have 4 more.',
  ],
  [withLine(5, '    types: [fire, wind'), 'Line 5: the “[” here is not closed with a “]”.'],
])('slip %# is told once, on its own line', (text, problem) => {
  expect(problemsOf(text)).toEqual([problem]);
});

test.each(['fire, wind', 'Fire,Wind,', 'fire / wind', 'fire and wind', 'fire、wind', '"fire, wind"'])(
  'types: %s is a list of two',
  (types) => {
    expect(packIn(withLine(5, `    types: ${types}`)).pack.species['pack-1'].types).toEqual(['fire', 'wind']);
  },
);

test.each([
  [
    'ending: Supper }',
    'ending: Home for supper }',
    /^Line 82, quests\[1\]\.scene\.approaches\[1\]\.success\.next\.approaches\[1\]\.success\.ending: “Supper” is not an ending/,
  ],
  [
    '',
    '                  check: charm\n',
    /^Line 82, quests\[1\]\.scene\.approaches\[1\]\.success\.next\.approaches\[1\]\.failure: this can never/,
  ],
  ['picture: cave.png', 'depths: 2', /places\[1\]\.picture: “cave.png” is not the name of a data:image address/],
  ['effects: [pit]', 'won: false', /endings\[2\]\.effects\[1\]: pit has no place in an ending/],
])('in the second example, %j for %j is told where it is written', (slip, right, problem) => {
  expect(problemsOf(SINKHOLE.replace(right, slip))).toEqual([expect.stringMatching(problem)]);
});
