import { expect, test } from 'vitest';
import { meeting } from '../expedition/trail.fixture.ts';
import { DUSTWELL, frontier, MILLBROOK } from '../testing/frontier.ts';

const right = (correction, more = {}) =>
  ({ type: 'setRight', seat: 'ann', trainer: null, correction, reason: 'My slip', ...more }) as const;
const table = (ann = {}) => frontier({ ann, bob: {} }).loose();

test.each([
  [{ is: 'money', to: 40 }, {}, { money: 40 }],
  [{ is: 'rank', to: 12 }, {}, { rank: 12 }],
  [{ is: 'injuries', to: 0 }, { injuries: 2 }, { injuries: 0 }],
  [{ is: 'scars', to: 0 }, { scars: 1 }, { scars: 0 }],
  [{ is: 'thing', thing: 'rope', to: 2 }, {}, { pack: { rope: 2 } }],
  [{ is: 'hp', legamon: 'pet', to: 3 }, {}, { team: [{ hp: 3 }] }],
  [{ is: 'bond', legamon: 'pet', to: 7 }, {}, { team: [{ bond: 7 }] }],
  [{ is: 'badge', place: DUSTWELL, held: true }, {}, { badges: [DUSTWELL] }],
  [{ is: 'place', place: MILLBROOK }, {}, { place: MILLBROOK }],
  [
    { is: 'major' },
    { took: { major: true, minor: true }, done: true },
    { took: { major: false, minor: true }, done: false },
  ],
  [{ is: 'rest' }, { injuries: 2 }, { injuries: 0 }],
  [{ is: 'legamon', species: 'cinder', level: 3 }, {}, { team: [{}, { species: 'cinder', level: 3 }] }],
])('the referee sets %j right, and everyone is told why', (correction, before, after) => {
  const corrected = table(before).order(right(correction));
  expect(corrected.trainer()).toMatchObject(after);
  expect(corrected.heardBy(null)).toContain('setRight');
  expect(corrected.told('setRight').reason).toBe('My slip');
});

test('the record says how far a purse moved, and not what is in it', () => {
  expect(
    table()
      .order(right({ is: 'money', to: 1234 }))
      .told('setRight').change,
  ).toEqual({ is: 'money', to: 234 });
});

test('a trainer is brought back from the trail, or from a plight with no toll', () => {
  expect(
    meeting({})
      .order(right({ is: 'recall' }))
      .trainer().expedition,
  ).toBeNull();
  const stuck = table({ injuries: 3, plight: { cause: 'injuries', route: 'lane', ruin: null, beacon: null } });
  stuck.play('ann', { type: 'sendBeacon' }).order(right({ is: 'recall' }));
  expect([stuck.trainer().plight, stuck.trainer().injuries, stuck.game.beacons]).toEqual([null, 0, {}]);
  expect(stuck.told('aftermath')).toBeUndefined();
});

test.each([
  [right({ is: 'money', to: 1000 }), 'noChange'],
  [right({ is: 'money', to: -1 }), 'outOfRange'],
  [right({ is: 'injuries', to: 3 }), 'outOfRange'],
  [right({ is: 'hp', legamon: 'pet', to: 0 }), 'outOfRange'],
  [right({ is: 'thing', thing: 'rope', to: 11 }), 'outOfRange'],
  [right({ is: 'thing', thing: 'curio:none', to: 1 }), 'noSuchThing'],
  [right({ is: 'xp', legamon: 'bob-pet', to: 1 }), 'noSuchThing'],
  [right({ is: 'badge', place: MILLBROOK, held: true }), 'noGym'],
  [right({ is: 'rest' }, { reason: '' }), 'outOfRange'],
  [right({ is: 'rest' }, { trainer: 'an earlier one' }), 'trainerGone'],
])('a bad correction is refused (%#)', (command, code) => {
  expect(table().refusal({ by: 'referee', command })).toBe(code);
});

test('nothing is set right in the middle of a battle', () => {
  const fighting = table().play('ann', { type: 'challengeGym' });
  expect(fighting.refusal({ by: 'referee', command: right({ is: 'rest' }) })).toBe('otherBusy');
});
