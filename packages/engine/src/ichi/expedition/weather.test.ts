import { expect, test } from 'vitest';
import { SMALL_WILDS } from '../testing/frontier.ts';
import { DAY, everyDay, meeting, PASS, SUPPER, sure, trail } from './trail.fixture.ts';

/** The check that an approach of this kind is shown with. */
function checkIn(weather, check, rulings = {}) {
  const changes = { rulings: { ...everyDay('hazard', weather), ...rulings } };
  const game = meeting({ approaches: [{ ...sure(), check }] }, {}, changes);
  return game.trainer().expedition.leg.meeting.prospects[0].check;
}

const fromWeather = ({ bonuses }) => bonuses.find(({ why }) => why === 'weather')?.amount ?? 0;

test.each([
  ['wind', 'sneak', 'climb'],
  ['rain', 'forage', 'camp'],
  ['heat', 'swim', 'forage'],
  ['snow', 'track', 'camp'],
  ['storm', 'sneak', 'swim'],
])('%s helps a %s check and hinders a %s check, and no other', (weather, helped, hindered) => {
  expect([helped, hindered, 'lore'].map((tag) => fromWeather(checkIn(weather, tag)))).toEqual([1, -1, 0]);
  expect(checkIn(weather, helped).target).toBe(checkIn('clear', helped).target + 1);
});

test('a campaign dealt before weather changed checks plays on without it', () => {
  expect(fromWeather(checkIn('wind', 'sneak', { weatherChecks: {} }))).toBe(0);
});

test('rain tells on a night without a Tent, and a Tent keeps it off', () => {
  const night = (pack, ...faces) =>
    trail('quiet', { pack }, { rulings: everyDay('quiet', 'rain') })
      .play('ann', PASS, ...DAY)
      .play('ann', SUPPER, ...faces);
  expect(fromWeather(night({ kebble: 1 }, 1).told('checked').check)).toBe(-1);
  expect(night({ kebble: 1, tent: 1 }).told('camped').rested).toBe(true);
});

test('snow helps a tracker', () => {
  const knows = { routes: { lane: { ...SMALL_WILDS.surveys.lane, researched: false, travelled: true } } };
  const game = trail('quiet', { knows }, { rulings: everyDay('quiet', 'snow') });
  game.play('ann', { type: 'track', route: 'lane', species: 'sprout' }, 1, 6, 1);
  expect(fromWeather(game.told('checked').check)).toBe(1);
});
