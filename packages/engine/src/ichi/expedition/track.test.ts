import { expect, test } from 'vitest';
import { DUSTWELL, legamon, MILLBROOK, SMALL_WILDS } from '../testing/frontier.ts';
import { ON, SUPPER, trail } from './trail.fixture.ts';

const track = (species, route = 'pass') => ({ type: 'track', route, species });
const known = (change = {}, species = {}) => ({
  routes: { pass: { ...SMALL_WILDS.surveys.pass, rare: null, researched: false, travelled: true, ...change } },
  species,
});
const tracker = (knows = known(), ann = {}) => trail('quiet', { knows, place: DUSTWELL, ...ann });

test('only a species known to live on a travelled route can be tracked, from any settlement', () => {
  expect(tracker().refusal('ann', track('cinder'))).toBeNull();
  expect(tracker(known({ travelled: false })).refusal('ann', track('cinder'))).toBe('notTravelled');
  expect(tracker().refusal('ann', track('wyrm'))).toBe('notNow');
  expect(tracker().refusal('ann', track('pup'))).toBe('notNow');
  expect(tracker(known({ rare: 'wyrm' })).refusal('ann', track('wyrm'))).toBeNull();
});

test('a passed check finds a common species, and the encounter ends the expedition', () => {
  const lane = { ...SMALL_WILDS.surveys.lane, travelled: true };
  const game = tracker({ routes: { lane } }).play('ann', track('sprout', 'lane'), 1, 1, 2);
  expect(game.told('sighted')).toMatchObject({ species: 'sprout', angry: false });
  expect(game.told('setOut').towards).toBe('');
  expect(game.play('ann', { type: 'passBy' }).told('returned')).toMatchObject({ place: DUSTWELL, achieved: true });
});

test('a rare species takes two checks', () => {
  const game = tracker(known({ rare: 'wyrm' })).play('ann', track('wyrm'), 1, 1, 1);
  expect(game.trainer().expedition).toMatchObject({ progress: 1, length: 2, leg: { at: 'camp' } });
  expect(game.play('ann', SUPPER).loose().play('ann', ON, 1, 1).told('sighted').species).toBe('wyrm');
});

test('research into the species or the route gives +1', () => {
  const target = (knows) => tracker(knows).play('ann', track('cinder'), 1, 6, 1).told('checked').check.target;
  expect([known(), known({ researched: true }), known({}, { cinder: ['pass'] })].map(target)).toEqual([1, 2, 2]);
});

test('the trail goes cold after four days, and a tracker who turns back is home at once', () => {
  const started = () => tracker().play('ann', track('cinder'), 1, 6, 1);
  const game = started();
  for (let day = 2; day <= 4; day++) game.play('ann', SUPPER).play('ann', ON, 1, 6, 1);
  expect(game.told('returned').achieved).toBe(false);
  expect(started().play('ann', SUPPER).play('ann', { type: 'turnBack' }).trainer().expedition).toBeNull();
});

test('a parted legamon is tracked where it was lost, travelled or not, and comes back as it was', () => {
  const lost = legamon({ id: 'lost', species: 'cinder', level: 4, bond: 5 });
  const game = tracker({}, { place: MILLBROOK, parted: [{ legamon: lost, route: 'pass' }] });
  expect(game.play('ann', track('cinder'), 1, 1).trainer()).toMatchObject({
    parted: [],
    team: [{ id: 'pet' }, lost],
    expedition: null,
  });
});
