import { checkFor } from '@monster-trainer/engine/ichi';
import { frontier } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { wordProspect } from './prospect.ts';

const { open, trainer } = frontier({ ann: {} }).playerView();
const NEXT = { is: 'next' };

function button(pass, fail) {
  const check = fail ? checkFor(open.almanac, trainer, 'lore') : null;
  const prospect = { label: 'Go', needs: null, check, aids: { lead: null, supply: null }, pass, fail: fail ?? [] };
  return wordProspect(prospect, { lead: false, supply: false });
}

test('a gain that would do nothing is explained, and not promised', () => {
  expect(button([{ is: 'moot', gain: 'heal' }])).toMatchObject({
    notes: ['Would heal the team, but nobody is hurt'],
    gains: [],
    risks: [],
  });
});

test('an approach that leads to another scene says so, whichever result leads there', () => {
  expect(button([NEXT]).gains).toEqual(['leads to another scene']);
  expect(button([], [NEXT]).notes).toEqual(['Even if it fails: leads to another scene']);
  expect(button([NEXT], [NEXT]).notes).toEqual(['Either way: leads to another scene']);
});
