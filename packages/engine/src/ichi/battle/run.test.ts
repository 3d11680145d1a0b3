import { expect, test } from 'vitest';
import type { BattleKind } from './battle.ts';
import { skirmish } from './testing/skirmish.ts';

const RUN = { type: 'run', drop: null } as const;
const RAN = { how: 'ran', winner: null };

test.each(['calm', 'bandits'] as const)('running from %s is one skill check', (kind) => {
  expect(skirmish({ kind }).take(RUN, 1).state.result).toEqual(RAN);
});

test('dropping an item gives +1, and loses it', () => {
  const fight = skirmish({ kind: 'calm', ann: { pack: { kebble: 2 } } });
  expect(fight.why({ type: 'run', drop: 'rope' })).toBe('outOfRange');
  fight.take({ type: 'run', drop: 'kebble' }, 2);
  expect([fight.state.result, fight.trainer().pack]).toEqual([RAN, { kebble: 1 }]);
});

test('Repel gives +2', () => {
  const fight = skirmish({ kind: 'calm', repel: true }).take(RUN, 3);
  expect(fight.told('running')).toMatchObject({ away: true, check: { target: 3 } });
});

test('Running Shoes roll twice and keep the better, unless they are what is dropped', () => {
  const shod = () => skirmish({ kind: 'calm', ann: { pack: { runningShoes: 1 } } });
  expect(shod().take(RUN, [6, 1]).state.result).toEqual(RAN);
  expect(shod().take({ type: 'run', drop: 'runningShoes' }, 2).told('running')?.check.advantage).toBe(false);
});

test('a failed run gives the foe a free attack', () => {
  const fight = skirmish({ kind: 'bandits' }).take(RUN, 2, 5);
  expect([fight.mine.hp, fight.foe.stamina, fight.trainer().injuries]).toEqual([10, 2, 0]);
});

test('an angry foe’s free attack injures the trainer', () => {
  const fight = skirmish({ kind: 'angry' }).take(RUN, 2);
  expect([fight.mine.hp, fight.trainer().injuries, fight.state.result]).toEqual([15, 1, null]);
});

test('a sleeping foe makes no free attack', () => {
  expect(
    skirmish({ kind: 'angry', theirs: { statuses: ['sleep'] } })
      .take(RUN, 2, 1)
      .trainer().injuries,
  ).toBe(0);
});

test('filling the last injury slot ends the battle', () => {
  const fight = skirmish({ kind: 'angry', ann: { injuries: 1, scars: 1 } }).take(RUN, 2);
  expect(fight.state.result).toEqual({ how: 'injured', winner: 'away' });
});

test('an angry foe takes two successes to shake off, which need not be in a row', () => {
  const fight = skirmish({ kind: 'angry', theirs: { statuses: ['sleep'] } }).take(RUN, 1, 1);
  expect(fight.state).toMatchObject({ runs: 1, result: null });
  // The last die of each round is the sleeper's, who fails to wake.
  expect(fight.take(RUN, 6, 1).take(RUN, 1).state.result).toEqual(RAN);
});

test.each<[BattleKind, string | null, string | null]>([
  ['calm', null, null],
  ['angry', null, 'noForfeit'],
  ['bandits', null, 'noForfeit'],
  ['trainer', 'noRunning', null],
  ['gym', 'noRunning', null],
  ['duel', 'noRunning', null],
  ['league', 'noRunning', null],
])('%s: running is refused with %s, and a forfeit with %s', (kind, running, forfeit) => {
  const fight = skirmish({ kind });
  expect([fight.why(RUN), fight.why({ type: 'forfeit' })]).toEqual([running, forfeit]);
});

test('a forfeit loses the battle, and costs nothing against a league trainer', () => {
  const fight = skirmish().take({ type: 'forfeit' });
  expect([fight.state.result, fight.trainer().money]).toEqual([{ how: 'forfeit', winner: 'away' }, 1000]);
});
