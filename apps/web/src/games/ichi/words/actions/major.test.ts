import { frontier, legamon, MILLBROOK } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { wordCommand } from './index.ts';

test('a wild threat’s button gives the strength that it will be met at', () => {
  const notice = { place: MILLBROOK, until: 3, answered: [], only: null, title: '', text: '', scene: null, tags: [] };
  const game = frontier({ ann: { place: MILLBROOK, team: [legamon({ level: 4 })] }, bob: {} }).loose();
  game.do((move) => move.set('calls', 'wanted', { ...notice, kind: 'threat', species: 'sprout' }));
  const answer = { type: 'answerCall', call: 'wanted' };
  const { notes } = wordCommand(answer, game.playerView());
  const { level, fury } = game.play('ann', answer).trainer().expedition.threat;
  expect(notes[0]).toBe(`Level ${level}, with +${fury} attack and defence`);
});
