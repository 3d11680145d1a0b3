import { expect, test } from 'vitest';
import { blanksIn, resultsOf } from '../encounters/stakes.fixture.ts';
import { RESCUES } from './index.ts';

test.each(['pit', 'bandits', 'fainted', 'injuries'])('there are four rescues or more for the cause %s', (cause) => {
  expect(RESCUES.filter((rescue) => rescue.cause === cause).length).toBeGreaterThanOrEqual(4);
});

test('the opening and every outcome name both trainers, and no title or label has a blank', () => {
  for (const { title, text, approaches } of RESCUES) {
    for (const told of [text, ...approaches.flatMap(resultsOf).map((result) => result.text)])
      expect(blanksIn(told), told).toEqual(['{rescuer}', '{stranded}']);
    expect(blanksIn([title, approaches.map(({ label }) => label)]), title).toEqual([]);
  }
});
