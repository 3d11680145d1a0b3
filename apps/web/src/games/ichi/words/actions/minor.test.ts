import { frontier, legamon } from '@monster-trainer/engine/ichi/testing';
import { expect, test } from 'vitest';
import { wordCommand } from './index.ts';

test('a minor action that one tap can spend says what it does, even on a small button', () => {
  const campaign = frontier({ ann: { team: [legamon({ id: 'pet' })] } }).playerView();
  const gists = ['job', 'gossip', 'train', 'qualityTime'].map(
    (type) => wordCommand({ type, legamon: 'pet' }, campaign).gist,
  );
  expect(gists).toEqual(['100–400c', 'a rumour', `+${campaign.open.rulings.trainingXp} XP`, '+1 Bond']);
});
