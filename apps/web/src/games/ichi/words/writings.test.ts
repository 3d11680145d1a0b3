import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { writingsIn } from './writings.ts';

const { open } = frontier({ ann: { name: 'Ann' }, bob: { name: 'Bob' } }).playerView('ann');
const context = { open, players: { ann: { name: 'Ann' }, bob: { name: 'Bob' } } };
const CHECK = { tag: 'mend', target: 2, faces: [1], passed: true, bonuses: [], helper: null };

/** Without the marks that isolate a name. */
const written = (...events) =>
  JSON.parse(JSON.stringify(writingsIn(events.map((event) => ({ event, context })))).replace(/[\u2066-\u2069]/g, ''));

test('a plan is told with its own roll and its end, even if the judge wrote nothing', () => {
  const plan = { seat: 'ann', title: '', judge: null };
  expect(
    written(
      { type: 'planProposed', ...plan, text: 'I dig.' },
      { type: 'planRolled', ...plan, check: CHECK },
      { type: 'planRolled', seat: 'bob', judge: null, check: { ...CHECK, tag: 'swim' } },
      { type: 'planSettled', ...plan, passed: true, text: '' },
      { type: 'planProposed', ...plan, title: 'The Ford', text: 'I fly.' },
      { type: 'planDropped', ...plan, why: 'returned', text: 'With what?' },
    ),
  ).toEqual([
    {
      heading: 'Ann’s plan',
      parts: [
        { lead: '', text: 'I dig.' },
        { lead: expect.stringMatching(/^It worked, as the referee ruled\. Mend, 2 in 6/), text: '' },
      ],
    },
    {
      heading: 'The Ford: Ann’s plan',
      parts: [
        { lead: '', text: 'I fly.' },
        { lead: 'It was sent back by the referee.', text: 'With what?' },
      ],
    },
  ]);
});

test('the game’s own letter home names the player', () => {
  expect(written({ type: 'wroteHome', seat: 'bob', name: '', letter: '{name} was brave.' })).toEqual([
    { heading: 'The letter to Bob’s people', parts: [{ lead: '', text: 'Bob was brave.' }] },
  ]);
});
