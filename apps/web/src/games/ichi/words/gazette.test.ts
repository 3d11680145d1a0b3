import type { Event } from '@monster-trainer/engine/ichi';
import { DUSTWELL, MILLBROOK } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { editionOf } from './gazette.ts';
import { chronicleOf, privately } from './specimens.fixture.ts';

const travels = (seat: string, achieved: boolean): Event[] => [
  { type: 'setOut', seat, kind: 'travel', towards: 'Millbrook' },
  { type: 'returned', seat, kind: 'travel', place: achieved ? MILLBROOK : DUSTWELL, achieved },
];
const badge: Event[] = [
  { type: 'gymDecided', seat: 'bo', place: MILLBROOK, leader: 'Doc', won: true },
  { type: 'rank', seat: 'bo', amount: 20, rank: 30, cause: 'badge' },
];

test('the month’s biggest event makes the headline, and its trainer is reported first', () => {
  const [edition] = chronicleOf([[...travels('ann', true), ...badge, { type: 'news', text: 'Rain' }]]).map(editionOf);
  expect(edition).toMatchObject({
    headline: 'Doc falls to Bo',
    reports: [
      { name: 'Bo', text: 'Bo won the Millbrook badge from Doc. Rank 30, up 20 on the month.' },
      { name: 'Ann', text: 'Ann made the journey to Millbrook.' },
    ],
    notices: ['News from the referee: Rain.'],
  });
});

test('a trainer’s month is one paragraph, with an expedition told by how it ended', () => {
  const job: Event = { type: 'minorAction', seat: 'ann', action: 'job', name: null };
  const [edition] = chronicleOf([[job, ...travels('ann', false), { type: 'monthEnded', seat: 'ann' }]]).map(editionOf);
  expect(edition?.reports.map(({ text }) => text)).toEqual([
    'Ann took on odd jobs and started for Millbrook but had to turn back.',
  ]);
});

test('nothing is printed that its reader alone was told', () => {
  const [edition] = chronicleOf([[...badge, { type: 'news', text: 'Rain' } as const].map(privately)]).map(editionOf);
  expect(edition).toMatchObject({ headline: 'Creeks rise, little else does', reports: [], notices: [] });
});

test('an old edition keeps the name of a trainer who has since been lost', () => {
  const created = (name: string): Event => ({
    type: 'created',
    seat: 'ann',
    name,
    knack: 'tinker',
    home: DUSTWELL,
    starter: 'pup',
    level: 1,
  });
  const editions = chronicleOf([
    [created('Hattie')],
    travels('ann', true),
    [created('Wade')],
    travels('ann', true),
  ]).map(editionOf);
  expect(editions.map(({ reports }) => reports[0]?.name)).toEqual(['Hattie', 'Hattie', 'Wade', 'Wade']);
});

test('a work makes the front page under its givers’ names, and whoever uses it is reported there', () => {
  const givers = [
    { seat: 'bo', name: '', amount: 1500 },
    { seat: 'ann', name: '', amount: 500 },
  ];
  const work = { kind: 'bridge', site: 'lane', givers } as const;
  const [edition] = chronicleOf([
    [
      { type: 'workBuilt', ...work },
      { type: 'workUsed', seat: 'ann', ...work },
    ],
  ]).map(editionOf);
  expect(edition).toMatchObject({
    headline: 'Bo and Ann’s Bridge opens on Mill Lane',
    reports: [{ text: 'Ann crossed by Bo and Ann’s Bridge.' }],
  });
  expect(edition.standfirst).toContain('the gift of Bo (1,500c) and Ann (500c)');
});
