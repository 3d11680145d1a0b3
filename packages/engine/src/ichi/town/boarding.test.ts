import { expect, test } from 'vitest';
import { frontier, legamon } from '../testing/frontier.ts';

const named = (ids: string) => [...ids].map((id) => legamon({ id }));

test('a trainer carries six legamon, and the others are boarded', () => {
  const table = frontier({ ann: { team: named('abcdef'), boarded: named('g') } });
  expect(table.refusal('ann', { type: 'collect', legamon: 'g' })).toBe('teamFull');
  table.play('ann', { type: 'board', legamon: 'b' }).play('ann', { type: 'collect', legamon: 'g' });
  expect(table.trainer()).toMatchObject({ team: named('acdefg'), boarded: named('b') });
});

test('the last legamon cannot be boarded', () => {
  expect(frontier({ ann: {} }).refusal('ann', { type: 'board', legamon: 'pet' })).toBe('lastLegamon');
});
