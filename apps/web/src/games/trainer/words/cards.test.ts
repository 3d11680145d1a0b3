import { seededDice, streamOf } from '@monster-trainer/engine/core';
import { rollRival } from '@monster-trainer/engine/trainer';
import { CITIES, find, monster, scene, WILDERNESS } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { cardFacts, cardSentences } from './cards.ts';

const [CITY] = CITIES;
const rival = { ...rollRival(streamOf(seededDice(1), 'test'), 'rival', CITY, 3), name: 'Kit', lead: 2 };
const sighted = (sketch) => ({ foe: { ...find(sketch), place: WILDERNESS, until: 1 } });
const said = ({ game }, me, place) => cardSentences(cardFacts({ game, me, nameOf: String }, place)).join('. ');

test('a city names its rivals at the Rank that the reader would meet, and says what it is good for', () => {
  const table = scene({ ann: { rank: 3 } }, { rivals: { rival } });
  expect(said(table, 'ann', CITY)).toMatch(/Kit, Rank 5 \(\+2\): .*Stays 2 more rounds.*Here: ann.*Academy city: /);
  expect(said(table, null, CITY)).toContain('Kit, Rank +2');
});

test('a city whose pennant the reader holds offers them no rival', () => {
  const words = said(scene({ ann: { pennants: [CITY] } }, { rivals: { rival } }), 'ann', CITY);
  expect(words).toContain('its rivals will not battle you');
  expect(words).not.toContain('Kit');
});

test('one Rank short of Champion, every city holds the Titleholder’s unbeaten Monsters', () => {
  const team = [monster({ id: 'one', name: 'One' }), monster({ id: 'two', name: 'Two' })];
  const titleholder = { rival: { name: 'Holder', look: 0, rank: 10, training: 12 }, team };
  const ann = { rank: 9, legs: [{ monster: 'pet', foe: 'one' }] };
  const table = scene({ ann }, { rivals: { rival }, titleholder, options: { champion: 10, titleMatch: true } });
  expect(cardFacts({ game: table.game, me: 'ann', nameOf: String }, CITY).residents).toMatchObject([
    { name: 'The Titleholder’s Two' },
  ]);
});

test('a wilderness card names its Monster, how long it stays, and who has caught it this round', () => {
  expect(said(scene({ ann: {} }, { sighted: sighted({}) }), 'ann', WILDERNESS)).toMatch(
    /Wild Foe, Base Stat 3: Fierce Flying, Riding\. Last round here.*home to Flying and Amphibious/,
  );
  const claims = { bob: { sighted: [], beaten: 'foe', caught: true } };
  expect(
    said(scene({ ann: {}, bob: {} }, { sighted: sighted({ legendary: true }), claims }), 'ann', WILDERNESS),
  ).toMatch(/Legendary Foe.*Caught this round by bob/);
});
