import { USUAL_ROUTINE } from '@monster-trainer/engine/ichi';
import { frontier, legamon, MILLBROOK, SMALL_LORE } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { wordProspect } from './actions/prospect.ts';
import { entriesOf } from './passed.ts';

const players = { ann: { name: 'Ann' }, bob: { name: 'Bob {rescuer}' } };
const pack = { kebble: 6, tent: 1, matches: 6 };
const FIRST = { type: 'approach', index: 0 };

function card(game, seat = 'ann') {
  const lines = game.events.map((event, id) => ({ id, event }));
  const entries = entriesOf(lines, { open: game.playerView(seat).open, players }, seat);
  return entries.map(({ text, results }) => [text, ...results.map((result) => result.text)]);
}

const rulingsOf = (day) => ({ happenings: { trail: { [day]: 1 } }, weather: { thaw: { clear: 1 } } });

function atABog(ann = {}) {
  const approach = {
    label: 'Wade',
    check: 'mend',
    success: { text: 'Across.', effects: [{ is: 'overcome' }, { is: 'money', amount: -50 }] },
    failure: { text: 'Stuck fast.', effects: [{ is: 'delay' }] },
  };
  const lore = { ...SMALL_LORE, encounters: { cliff: { ...SMALL_LORE.encounters.cliff, approaches: [approach] } } };
  return frontier({ ann: { place: MILLBROOK, pack, ...ann }, bob: {} }, { lore, rulings: rulingsOf('hazard') })
    .loose()
    .play('ann', { type: 'travel', route: 'pass' });
}

test('a check’s card says pass or fail, the XP and any lost day', () => {
  expect(card(atABog().play('ann', FIRST, 2))).toEqual([
    ['Across.', 'Mend passed: rolled 2, needing 3 or under', 'Pup +1 XP', '−50c'],
  ]);
  expect(card(atABog().play('ann', FIRST, 5))).toEqual([
    ['Stuck fast.', 'Mend failed: rolled 5, needing 3 or under', '1 day lost'],
  ]);
});

test('a night that passed by itself is told after it, with its own results', () => {
  const team = [legamon({ hp: 12 }), legamon({ id: 'b', hp: 12 })];
  const [, night] = card(atABog({ routine: USUAL_ROUTINE, team }).play('ann', FIRST, 2));
  expect(night).toEqual(['That night: rest, on a warm meal.', 'the team heals']);
});

test('a button keeps the price of success apart from the price of failure, and counts in the help asked for', () => {
  const [prospect] = atABog().trainer().expedition.leg.meeting.prospects;
  expect(wordProspect(prospect, { lead: true, supply: false })).toMatchObject({
    check: { target: 4 },
    notes: ['Even if it works: −50c'],
    gains: ['+1 XP'],
    risks: ['1 day lost', '−7 hp for pitching in'],
  });
});

test('both trainers read a rescue, with each named as they typed it', () => {
  const bob = { plight: { cause: 'pit', route: 'pass', ruin: null, beacon: 'b' } };
  const beacons = { b: { seat: 'bob', name: '', place: MILLBROOK, until: 2 } };
  const game = frontier({ ann: { pack, routine: USUAL_ROUTINE }, bob }, { beacons, rulings: rulingsOf('quiet') })
    .loose()
    .play('ann', { type: 'rescue', beacon: 'b' })
    .play('ann', FIRST, 1);
  const read = (seat) => card(game, seat).map(([text]) => text.replace(/[\u2066-\u2069]/g, ''));
  expect(read('ann')).toContain('Bob {rescuer} is carried up.');
  expect(read('bob')).toContain('A hole. Ann finds Bob {rescuer}. Bob {rescuer} is carried up.');
});

test('a badge has its prizes beside it, and a year with no league is told to everyone', () => {
  const game = frontier({ ann: {}, bob: {} });
  const events = [
    { type: 'gymDecided', seat: 'ann', place: MILLBROOK, leader: 'Hester', won: true },
    { type: 'rank', seat: 'ann', amount: 20 },
    { type: 'leagueSkipped', year: 1 },
  ];
  const played = { events, playerView: (seat) => game.playerView(seat) };
  const yearEnd = ['Year 1 closed with nobody at Rank 100, so there was no IPRIC.'];
  expect(card(played)).toEqual([[expect.stringContaining('badge from Hester!'), '+20 Rank'], yearEnd]);
  expect(card(played, 'bob')).toEqual([yearEnd]);
});

test('everyone is shown a letter home as it was written', () => {
  const event = { type: 'wroteHome', seat: 'bob', name: 'Bo', letter: 'Dear all,\n\nHe was **brave**.' };
  const { open } = frontier({ ann: {}, bob: {} }).playerView('ann');
  expect(entriesOf([{ id: 0, event }], { open, players }, 'ann')).toMatchObject([{ prose: event.letter }]);
});
