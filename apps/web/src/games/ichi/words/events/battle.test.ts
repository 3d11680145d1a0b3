import { expect, test } from 'vitest';
import { skirmish, use } from '../../../../../../../packages/engine/src/ichi/battle/testing/skirmish.ts';
import { wordEvent } from '../events.ts';
import { playersNamed } from '../specimens.fixture.ts';

test.each([
  [[6, 6], 'won. The opposing Sprout took 12'],
  [[1, 1], 'lost. Ann’s Pup took 6'],
])('the log names the legamon that Clashes with %j, and never calls a player’s own the foe', (faces, outcome) => {
  const fight = skirmish({ first: 'away', intent: use('lash', 2), theirs: { species: 'sprout' } });
  fight.take({ ...use('tackle', 2), guard: 'clash' }, [3, 3], faces);
  const line = wordEvent(fight.told('attacked'), {
    open: fight.playerView().open,
    players: playersNamed({ ann: 'Ann' }),
  });
  // Names are wrapped in marks that isolate their direction.
  const plain = line.replace(/\p{Cf}/gu, '');
  expect(plain).toContain(`Ann’s Pup clashed with Tackle (${faces.join(' and ')}) and ${outcome}`);
  expect(plain).not.toContain('foe');
});
