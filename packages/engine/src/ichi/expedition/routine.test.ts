import { expect, test } from 'vitest';
import { DUSTWELL, frontier, HIGHGATE, legamon, OLD_WELL, SMALL_WILDS } from '../testing/frontier.ts';
import { NOTHING } from '../town/trade.ts';
import { haltsAtCamp, haltsInMorning, USUAL_ROUTINE } from './routine.ts';
import { DAY, KIT, ON, PASS, SUPPER, trail } from './trail.fixture.ts';

const knows = { routes: { pass: { ...SMALL_WILDS.surveys.pass, researched: false, travelled: true } } };
const quiet = (ann = {}, routine = {}, changes = {}) =>
  trail('quiet', { knows, ...ann, routine: { ...USUAL_ROUTINE, ...routine } }, changes);
const days = (count) => Array(count).fill(DAY).flat();

function halted(game) {
  const { open, trainer } = game.playerView();
  const { expedition } = trainer;
  const halts =
    expedition.leg.at === 'camp' ? haltsAtCamp(trainer, expedition) : haltsInMorning(open, trainer, expedition);
  return [expedition.day, expedition.leg.at, ...halts];
}

test('with nothing at stake, one press crosses a route, and each night is fed and told', () => {
  const game = quiet().play('ann', PASS, ...days(4));
  expect(game.trainer()).toMatchObject({ place: HIGHGATE, expedition: null, pack: { kebble: 3 } });
  expect(game.allTold('camped').map(({ rested }) => rested)).toEqual([true, true, true]);
});

test('a match is struck only when it would heal, and only if the routine allows', () => {
  const matches = (hp, routine) =>
    quiet({ pack: { ...KIT, matches: 6 }, team: [legamon({ hp })] }, routine)
      .play('ann', PASS, ...days(4))
      .trainer().pack.matches;
  expect([matches(15), matches(9), matches(9, { matches: 'save' })]).toEqual([6, 5, 6]);
});

test('a trainer may choose to be asked at camp, or in the morning', () => {
  expect(halted(quiet({}, { supper: 'ask' }).play('ann', PASS, ...DAY))).toEqual([1, 'camp']);
  expect(halted(quiet({}, { morning: 'ask' }).play('ann', PASS, ...DAY))).toEqual([1, 'crossroads']);
});

test('camp stops for the last Kebble, unless it is the last night too', () => {
  expect(halted(quiet({ pack: { tent: 1, kebble: 2 } }).play('ann', PASS, ...days(2)))).toEqual([
    2,
    'camp',
    'lastKebble',
  ]);
  expect(
    quiet({ pack: { tent: 1, kebble: 3 } })
      .play('ann', PASS, ...days(4))
      .trainer().expedition,
  ).toBeNull();
});

test('a forager who slept badly is asked before going hungry again', () => {
  const game = quiet({}, { supper: 'forage' }).play('ann', PASS, ...DAY, 6, ...DAY);
  expect(halted(game)).toEqual([2, 'camp', 'hungry']);
  expect(game.trainer().pack.kebble).toBe(6);
});

test('the printed camp rules hold for a traveller with nothing, who is warned, and then worn to a standstill', () => {
  const game = quiet({ pack: {}, injuries: 1 }).play('ann', PASS, ...DAY, 6, 6);
  expect(halted(game)).toEqual([1, 'crossroads', 'sleepless']);
  game.play('ann', ON, ...DAY, 6, 6, ...DAY, 6, 6);
  expect(game.trainer().plight.cause).toBe('injuries');
});

test.each([
  ['hurt', { team: [legamon({ hp: 7 })] }],
  ['injuries', { injuries: 2 }],
])('morning stops once for %s, and the trainer may turn back or go on', (halt, ann) => {
  const stopped = () => quiet(ann).play('ann', PASS, ...DAY);
  expect(halted(stopped())).toEqual([1, 'crossroads', halt]);
  expect(
    stopped()
      .play('ann', { type: 'turnBack' }, ...DAY)
      .told('returned').achieved,
  ).toBe(false);
  expect(
    stopped()
      .play('ann', ON, ...days(3))
      .told('returned').achieved,
  ).toBe(true);
});

test('past halfway, a hurt team stops the morning only if there is medicine to give it', () => {
  const hurtOnDayTwo = (pack) =>
    quiet({ pack }, { supper: 'ask' })
      .play('ann', PASS, ...DAY)
      .play('ann', SUPPER, ...DAY)
      .do((move) => Object.assign(move.team('ann')[0], { hp: 2 }))
      .loose()
      .play('ann', SUPPER);
  expect(halted(hurtOnDayTwo(KIT))).toEqual([3, 'camp']);
  expect(halted(hurtOnDayTwo({ ...KIT, yummyJuice: 1 }))).toEqual([2, 'crossroads', 'hurt']);
});

test('a ruin stops at the edge of the dark', () => {
  const game = quiet({ place: DUSTWELL }).play('ann', { type: 'visitRuin', ruin: OLD_WELL }, 1);
  expect(halted(game)).toEqual([1, 'crossroads', 'dark']);
});

test('once time is up, every morning is left to the bot', () => {
  const game = quiet({}, { supper: 'ask' })
    .play('ann', PASS, ...DAY)
    .order({ type: 'closeMonth' });
  expect(halted(game.play('ann', SUPPER))).toEqual([1, 'crossroads']);
});

test('changing the routine is free, and plays no decision that is in hand', () => {
  const game = quiet({}, { supper: 'ask' }).play('ann', PASS, ...DAY);
  game.play('ann', { type: 'setRoutine', ...USUAL_ROUTINE, supper: 'forage' });
  expect([game.trainer().routine.supper, ...halted(game)]).toEqual(['forage', 1, 'camp']);
});

const spent = (ann = {}, changes = {}) =>
  frontier({ ann: { took: { major: true, minor: false }, routine: USUAL_ROUTINE, ...ann }, bob: {} }, changes);
const endsItself = (game) => game.play('ann', { type: 'job' }, 1).trainer().done;

test('a month ends by itself when its last action is over, and not before', () => {
  expect(endsItself(spent())).toBe(true);
  expect(endsItself(spent({ took: { major: false, minor: false } }))).toBe(false);
  const game = quiet({ took: { major: false, minor: true } }, { morning: 'ask' }).play('ann', PASS, ...DAY);
  expect(game.trainer().done).toBe(false);
  expect(game.play('ann', { type: 'turnBack' }, ...DAY).trainer().done).toBe(true);
});

test('it stays open for a trainer who says so, has an offer open, or is about to enter IPRIC', () => {
  const offer = { type: 'proposeTrade', to: 'ann', give: { ...NOTHING, money: 1 }, take: NOTHING };
  const games = [
    spent({ routine: { ...USUAL_ROUTINE, monthEnd: 'ask' } }),
    spent().play('bob', offer),
    spent({ rank: 100 }, { month: 9 }),
  ];
  expect(games.map(endsItself)).toEqual([false, false, false]);
});
