import { expect, test } from 'vitest';
import { offered } from '../choices.ts';
import { changedMonster } from '../monster.ts';
import { scene } from '../testing/scene.ts';

function starter(change) {
  const table = scene({ ann: {}, bob: {} }, { phase: 'building', round: 0, trainers: {}, turns: {} });
  table.play('ann', { ...offered(table.game, 'ann', 'build')[0].command, ...change });
  return table.trainer().team[0];
}

test('a starter keeps its chosen parts as it changes', () => {
  const parts = { body: 'steed', marking: 'scaly' };
  expect(changedMonster(starter({ look: 9, parts }), { wins: 1 })).toMatchObject({ look: 9, parts, wins: 1 });
});

test('a build with only a number is stored as it always was', () => {
  expect(changedMonster(starter({ look: 9 }), { wins: 1 })).not.toHaveProperty('parts');
});
