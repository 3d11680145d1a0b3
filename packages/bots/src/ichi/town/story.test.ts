import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { DUSTWELL, feuding, legamon, MILLBROOK, SMALL_WILDS } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { plannedMajor } from '../hard/itinerary.ts';
import { suggest } from '../suggest.ts';
import { bestMajor } from './major.ts';
import { playStory } from './story.ts';

function settle(game, seat) {
  for (
    let next = playStory(game.playerView(seat));
    next?.type === 'takeStance';
    next = playStory(game.playerView(seat))
  ) {
    game.play(seat, next);
    while (game.battle(seat)) game.play(seat, suggest(ichiPlains.view(game.game, seat)));
  }
  return game;
}

test('neighbours take opposite sides', () => {
  const { backers } = settle(settle(feuding({ ann: {}, bob: {} }), 'ann'), 'bob').game.story.feud;
  expect([backers.ann.side, backers.bob.side].sort()).toEqual(['baron', 'tycoon']);
});

test('a bot that knows the answer tells it in the last chapter', () => {
  const knows = { secrets: { ...SMALL_WILDS.secrets }, answer: SMALL_WILDS.answer };
  const game = settle(feuding({ ann: { knows } }).endMonth().endMonth(), 'ann');
  expect(game.game.story.feud.truth.teller.seat).toBe('ann');
});

test('a rich bot helps to finish what another has begun, and keeps its reserve', () => {
  const game = feuding({ ann: { money: 5000 }, bob: {} }, { opens: 99 }).play('bob', {
    type: 'give',
    work: 'bridge:lane',
    amount: 500,
  });
  expect(playStory(game.playerView())).toEqual({ type: 'give', work: 'bridge:lane', amount: 1000 });
});

test('the stand-in for an absent person takes no side and gives nothing, however rich', () => {
  const game = feuding({ ann: { money: 20_000 } });
  const played = [];
  while (game.game.month === 2) {
    played.push(suggest(ichiPlains.view(game.game, 'ann'), 'cautious'));
    game.play('ann', played.at(-1));
  }
  expect(played.map(({ type }) => type)).toEqual(['job', 'endMonth']);
});

test.each([
  ['Normal', bestMajor],
  ['Hard', plannedMajor],
])('%s goes round a closed route', (_, majorOf) => {
  const team = [legamon({ level: 6, stats: { hd: 9, stamina: 5, fd: 5 } })];
  const game = feuding({ ann: { place: MILLBROOK, team, badges: [DUSTWELL] } }, { opens: 99 }).do((move) => {
    move.game.calls = {};
    move.game.beacons = {};
  });
  expect(majorOf(game.playerView())).toEqual({ type: 'travel', route: 'pass' });
  game.do((move) => move.set('story', 'closures', { pass: { cause: 'mudslide', until: 9 } }));
  expect(majorOf(game.playerView())).toEqual({ type: 'travel', route: 'lane' });
});
