import { expect, test } from 'vitest';
import { frontier, legamon } from '../testing/frontier.ts';

const CLINIC = { type: 'clinic' } as const;

test.each([
  { injuries: 2 },
  { restless: 1 },
  { team: [legamon({ hp: 3 })] },
  { team: [legamon({ focus: 0 })] },
  { team: [legamon({ statuses: ['poison'] })] },
  { team: [legamon({ faints: 1, forgotten: ['tackle'] })] },
])('the clinic is a free full rest, and takes no action (%#)', (sketch) => {
  const table = frontier({ ann: sketch }).play('ann', CLINIC);
  expect(table.trainer()).toEqual(frontier({ ann: {} }).trainer());
  expect(table.refusal('ann', CLINIC)).toBe('nothingToHeal');
});

test('in town, the clinic takes a trainer whose legamon are all at 0 hp', () => {
  const table = frontier({ ann: { team: [legamon({ hp: 0 }), legamon({ id: 'well' })] } });
  table.play('ann', { type: 'board', legamon: 'well' });
  expect([table.trainer().team, table.trainer().plight, table.heardBy('ann')]).toEqual([[legamon()], null, ['healed']]);
});
