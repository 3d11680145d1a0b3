import { describe, expect, test } from 'vitest';
import { USUAL_ROUTINE } from '../expedition/routine.ts';
import { FIRST, LANE, ON, PASS, SUPPER, sure } from '../expedition/trail.fixture.ts';
import { ichiPlains } from '../ruleset.ts';
import { DUSTWELL, HIGHGATE, legamon, MILLBROOK, OLD_WELL, SMALL_LORE } from '../testing/frontier.ts';
import { friends, LIVE, out } from './party.fixture.ts';
import { USUAL_TERMS } from './party.ts';

const [PASSES, FAILS] = [1, 6];
const SECOND = { type: 'approach', index: 1 };
const HOME = { type: 'carryHome' };
const BOTH = { ann: {}, bob: {} };
const each = (game, read, seats = ['ann', 'bob']) => seats.map((seat) => read(game.trainer(seat)));
const cliff = (approaches) => ({
  ...SMALL_LORE,
  encounters: { cliff: { ...SMALL_LORE.encounters.cliff, approaches } },
});
const atCliff = (sketches = BOTH, changes = {}) => out(friends('hazard', sketches, changes), PASS);
const atCamp = (sketches) => out(friends('quiet', sketches), PASS);
const checkOf = (game, seat) => game.trainer(seat).expedition.leg.meeting.prospects[0].check;

describe('scenes', () => {
  test('a friend’s help is +1 to a check, and +2 with the Knack for it', () => {
    const climber = Object.entries(atCliff().game.almanac.knacks).find(([, { tag }]) => tag === 'climb')[0];
    const game = atCliff({ ann: {}, bob: { knack: climber } });
    const help = (seat) => checkOf(game, seat).bonuses.find(({ why }) => why === 'party').amount;
    expect([help('ann'), help('bob')]).toEqual([2, 1]);
  });

  test('all have the gains, a purse is divided, and the harm is the chooser’s alone', () => {
    const effects = [{ is: 'overcome' }, { is: 'item', item: 'rope', count: 1 }, { is: 'money', amount: 300 }];
    const game = atCliff(BOTH, { lore: cliff([sure(...effects, { is: 'injury' })]) });
    expect(game.trainer().expedition.leg.meeting.prospects[0].pass).toContainEqual({ is: 'money', amount: 150 });
    game.play('bob', FIRST);
    expect(each(game, ({ team, pack, money, injuries }) => [team[0].xp, pack.rope, money, injuries])).toEqual([
      [1, 1, 1150, 0],
      [1, 1, 1150, 1],
    ]);
  });

  test('what the party has met does not come again under another leader', () => {
    const game = out(friends('obstacle', BOTH, { lore: cliff([sure({ is: 'overcome' })]) }), PASS);
    expect(game.trainer().expedition.leg.at).toBe('meeting');
    for (const command of [FIRST, SUPPER, ON]) game.play('bob', command);
    expect(game.trainer().expedition).toMatchObject({ day: 2, leg: { at: 'camp' } });
  });

  test('nor does what one of them met before they set out together', () => {
    const { knows } = friends('obstacle', BOTH).trainer('bob');
    const game = out(friends('obstacle', { ann: {}, bob: { knows: { ...knows, met: { cliff: 1 } } } }), PASS);
    expect(game.trainer().expedition).toMatchObject({ day: 1, leg: { at: 'camp' } });
  });

  test('all arrive together, and each charts the route', () => {
    const game = atCamp(BOTH);
    while (game.trainer().expedition) game.play('ann', game.trainer().expedition.leg.at === 'camp' ? SUPPER : ON);
    expect(each(game, ({ place, rank, party }) => [place, rank, party])).toEqual(
      Array(2).fill([HIGHGATE, 10, undefined]),
    );
    expect([game.game.parties, each(game, ({ team }) => team[0].xp)]).toEqual([{}, [3, 3]]);
  });

  test('the XP for seeing it through goes to the legamon of lowest level', () => {
    const game = atCamp({ ann: { team: [legamon({ id: 'old', level: 10 }), legamon({ id: 'new' })] }, bob: {} });
    while (game.trainer().expedition) game.play('ann', game.trainer().expedition.leg.at === 'camp' ? SUPPER : ON);
    expect(game.trainer().team.map(({ xp }) => xp)).toEqual([0, 3]);
  });

  test('one Rope and one Flashlight serve in a ruin, and each finds the secret for themselves', () => {
    const sketches = {
      ann: { place: DUSTWELL },
      bob: { place: DUSTWELL, pack: { rope: 1, flashlight: 1, kebble: 3 } },
    };
    const game = out(friends('quiet', sketches), { type: 'visitRuin', ruin: OLD_WELL });
    while (game.trainer().expedition) game.play('ann', game.trainer().expedition.leg.at === 'camp' ? SUPPER : ON);
    expect([game.told('descended').dark, game.told('checked')]).toEqual([false, undefined]);
    expect(game.tellings.filter(({ event }) => event.type === 'secret').map(({ to }) => to)).toContainEqual(['bob']);
  });
});

describe('camp', () => {
  test('one Tent shelters all, and one who has no Kebble is given a friend’s', () => {
    const game = atCamp({ ann: { pack: {} }, bob: {} }).play('ann', { ...SUPPER, eat: false });
    expect([game.told('checked'), game.told('camped').rested]).toEqual([undefined, true]);
    expect(game.trainer('bob').pack.kebble).toBe(4);
  });

  test('but not if the friend’s terms keep it', () => {
    const game = atCamp({ ann: { pack: {} }, bob: { terms: { ...USUAL_TERMS, food: 'keep' } } });
    game.play('ann', { ...SUPPER, eat: false }, FAILS);
    expect(each(game, ({ restless, pack }) => [restless, pack.kebble])).toEqual([
      [1, undefined],
      [0, 5],
    ]);
  });

  test.each([
    ['wary', 0, false],
    ['bold', 1, true],
  ])('an absent member who is %s has %i injuries from a second bad night', (fights, injuries, goesOn) => {
    const bob = { pack: {}, restless: 1, terms: { ...USUAL_TERMS, fights } };
    const game = atCamp({ ann: { pack: { tent: 1 } }, bob }).play('ann', { ...SUPPER, eat: false }, FAILS);
    expect([game.trainer('bob').injuries, !!game.trainer('bob').expedition]).toEqual([injuries, goesOn]);
    expect(game.trainer('ann').expedition).not.toBeNull();
  });
});

describe('by post', () => {
  test('whoever chooses leads, at once, and the other is told the tale', () => {
    const game = atCliff();
    expect(game.waiting).toEqual(['ann', 'bob', 'zed']);
    game.play('bob', FIRST, PASSES);
    expect(game.tellings.find(({ event }) => event.type === 'approached')).toMatchObject({
      to: ['ann', 'bob'],
      chapter: 1,
    });
    expect(game.play('ann', SUPPER).trainer('bob').expedition.leg.at).toBe('crossroads');
    expect(ichiPlains.deadline(game.game)).toBeNull();
  });

  test('one who says that they are there is waited for', () => {
    const game = atCliff().play('bob', { type: 'takePart', part: 'asked' }).play('ann', FIRST);
    expect([game.told('approached'), game.waiting]).toEqual([undefined, ['bob', 'zed']]);
  });

  const following = (game) => game.play('bob', { type: 'takePart', part: 'following' });

  test.each([
    ['wary', false],
    ['bold', true],
  ])('a follower who is %s, and whom the lead leaves, is still out: %s', (fights, stillOut) => {
    const game = following(atCliff({ ann: {}, bob: { terms: { ...USUAL_TERMS, fights } } }));
    expect(each(game.play('ann', { type: 'leaveParty' }), ({ expedition }) => !!expedition)).toEqual([true, stillOut]);
  });

  test('a follower is not taken to be there because the lead has fallen', () => {
    const bob = { pack: {}, restless: 1, routine: USUAL_ROUTINE };
    const game = following(atCliff({ ann: { pack: {} }, bob }, { lore: cliff([sure({ is: 'pit' })]) }));
    expect(game.play('ann', FIRST).told('camped')).toBeUndefined();
    expect([game.waiting, game.trainer('bob').injuries]).toEqual([['bob', 'zed'], 0]);
  });

  test('when time is up only the lead is played for, and a party that has none goes home', () => {
    expect(ichiPlains.delegated(atCliff().order({ type: 'closeMonth' }).game)).toEqual(['ann']);
    const game = atCliff().play('ann', { type: 'leaveParty' }).order({ type: 'closeMonth' });
    expect(each(game, ({ expedition }) => expedition !== null)).toEqual([true, false]);
  });
});

describe('live', () => {
  const lore = cliff([sure({ is: 'overcome' }), sure({ is: 'delay' })]);
  const voting = (sketches = BOTH) => atCliff(sketches, { ...LIVE, lore });

  test('a choice is a vote that the others see, and the most votes win', () => {
    const game = voting({ ...BOTH, cy: {} }).play('ann', FIRST);
    expect(game.playerView('bob').own.party.members[0].vote).toEqual(FIRST);
    expect(game.refusal('ann', SECOND)).toBe('notNow');
    game.play('bob', SECOND).play('cy', SECOND);
    expect([game.told('partyChose').roll, game.told('delayed').seat]).toEqual([null, 'bob']);
  });

  test.each([
    [1, 'ann'],
    [2, 'bob'],
  ])('a tie is rolled for, and a %i goes %s’s way', (face, seat) => {
    expect(voting().play('ann', FIRST).play('bob', SECOND, face).told('approached').seat).toBe(seat);
  });

  test('of those who agree, the one with the best odds makes the check', () => {
    const game = atCliff({ ann: {}, bob: { pack: { rope: 1 } } }, LIVE);
    const { target } = checkOf(game, 'bob');
    expect(target).toBeGreaterThan(checkOf(game, 'ann').target);
    expect(game.play('bob', FIRST).play('ann', FIRST).told('approached')).toMatchObject({
      seat: 'bob',
      check: { target },
    });
  });

  test('it waits a minute for a vote, through any pause, and then not again until that member chooses', () => {
    const game = voting().play('ann', FIRST);
    const due = ichiPlains.deadline(game.game);
    expect([due - game.now, ichiPlains.deadline(ichiPlains.postpone(game.game, 5)) - due]).toEqual([60_000, 5]);
    game.now = due;
    expect(game.system({ type: 'deadline' }).told('approached').seat).toBe('ann');
    expect(game.play('ann', SUPPER).told('camped')).toBeDefined();
    game.play('bob', ON);
    expect(game.waiting).toEqual(['ann', 'zed']);
  });

  test('a member who resigns is not waited for', () => {
    const game = voting().play('ann', FIRST).system({ type: 'resign', seat: 'bob' });
    expect([game.told('approached').seat, game.game.parties]).toEqual(['ann', {}]);
  });
});

describe('parting', () => {
  test('one who splits off faces the same scene alone, and hears no more of the rest', () => {
    const game = atCliff({ ...BOTH, cy: {} }).play('cy', { type: 'leaveParty' });
    expect(checkOf(game, 'cy').bonuses.map(({ why }) => why)).not.toContain('party');
    expect(game.play('ann', FIRST, PASSES).heardBy('cy')).toEqual([]);
    expect(each(game, ({ expedition }) => expedition.leg.at, ['bob', 'cy'])).toEqual(['camp', 'meeting']);
  });

  const fallen = (plan = PASS) =>
    out(friends('hazard', BOTH, { lore: cliff([sure({ is: 'pit' })]) }), plan).play('ann', FIRST);

  test('one who would be stuck is carried, and comes home with no beacon and no aftermath', () => {
    const game = fallen();
    expect([game.trainer().plight, game.waiting]).toEqual([null, ['bob', 'zed']]);
    expect(game.refusal('bob', { type: 'leaveParty' })).toBe('carrying');
    game.play('bob', HOME);
    expect(game.events.map(({ type }) => type)).toEqual(['carriedHome', 'returned']);
    expect(each(game, ({ place, expedition }) => [place, expedition])).toEqual(Array(2).fill([MILLBROOK, null]));
  });

  test('by post the fallen lead need not wait to be carried home', () => {
    expect(fallen().play('ann', HOME).told('returned')).toBeDefined();
  });

  test('carrying is −1 to checks, and if the last of them falls, all are stuck', () => {
    const game = out(friends('hazard', { ann: { injuries: 2 }, bob: { injuries: 2 } }), LANE).play('ann', FIRST, FAILS);
    game.game = { ...game.game, rulings: { ...game.game.rulings, freshMonths: 0 } };
    game
      .do((move) => move.trainer('bob').expedition.hidden.tried.splice(0))
      .play('bob', SUPPER)
      .play('bob', ON);
    expect(checkOf(game, 'bob').bonuses).toContainEqual({ why: 'carrying', amount: -1 });
    expect(each(game.play('bob', FIRST, FAILS), ({ plight }) => plight.cause)).toEqual(['injuries', 'injuries']);
  });
});
