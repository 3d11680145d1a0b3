import { expect, test } from 'vitest';
import { ALL_ACTIONS } from './index.ts';

test('no event is worded by two descriptors', () => {
  const events = ALL_ACTIONS.flatMap((action) => Object.keys(action.events ?? {}));
  expect(events).toEqual([...new Set(events)]);
});
