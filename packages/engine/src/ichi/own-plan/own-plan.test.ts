import { describe, expect, test } from 'vitest';
import { REFEREE } from '../../core/ruleset.ts';
import { DAY, FIRST, meeting, PASS, sure, trail } from '../expedition/trail.fixture.ts';
import { folkFrontier } from '../folk/folk.fixture.ts';
import { friends, gathered } from '../party/party.fixture.ts';
import { ichiPlains } from '../ruleset.ts';
import { CREATIONS } from '../staging/staging.fixture.ts';
import { backerOf } from '../story/standing.ts';
import { feuding, STANCES } from '../story/story.fixture.ts';
import { frontier, MILLBROOK } from '../testing/frontier.ts';
import { viewOf } from '../view.ts';
import { PEER_BOUNDS, PLAN_LIMITS } from './own-plan.ts';
import { awaitsJudge } from './view.ts';

const REFEREED = { officials: { host: null, referee: true } };
const STUCK = { plight: { cause: 'pit', route: 'lane', ruin: null, beacon: null } } as const;

const propose = (at, which = '') => ({ type: 'proposePlan', at, which, text: 'I build a ladder.' }) as const;
const idOf = (table) => table.game.ownPlans.ann.id;
const ruling = (table, terms = {}) =>
  ({
    type: 'rulePlan',
    plan: idOf(table),
    tag: 'mend',
    without: [],
    factors: [],
    listed: 0,
    gains: [],
    risks: [],
    ...terms,
  }) as const;
const telling = (table, more = {}) =>
  ({ type: 'narratePlan', plan: idOf(table), text: 'Up you go.', ...more }) as const;
const judging = (table, terms = {}) =>
  ({ type: 'judgePlan', plan: idOf(table), tag: 'mend', favour: 0, listed: 0, ...terms }) as const;
const settled = (table, terms, ...die) => table.order(ruling(table, terms), ...die).order(telling(table));
const refusalOf = (table, command) => table.refusal({ by: 'referee', command });
const typesOpen = (table, seat = 'ann') => table.choices(seat).map(({ command }) => command.type);

const atCliff = (changes = REFEREED, encounter = {}) => meeting(encounter, {}, changes).play('ann', propose('trail'));
const inTown = (changes = REFEREED, at = 'minor') =>
  frontier({ ann: {}, bob: {}, cy: {} }, changes).play('ann', propose(at));

describe('with a referee', () => {
  test('the check is the trainer’s own in that skill, with the referee’s factors, and less what they strike out', () => {
    const targetWith = (terms) => {
      const table = atCliff();
      return table.order(ruling(table, terms), 1).told('planRolled').check.target;
    };
    expect(targetWith({})).toBe(3);
    expect(targetWith({ factors: [{ name: 'a good plan', amount: 1 }] })).toBe(4);
    expect(targetWith({ without: [0] })).toBe(1);
  });

  test('nothing is applied until the telling, which pays the listed outcome and the referee’s own', () => {
    const table = atCliff();
    table.order(ruling(table, { gains: [{ is: 'rank', amount: 3 }], risks: [{ is: 'pit' }] }), 3);
    expect(table.trainer()).toMatchObject({ rank: 0, expedition: { leg: { at: 'meeting' } } });
    table.order(telling(table));
    expect(table.trainer()).toMatchObject({ rank: 3, team: [{ xp: 1 }], expedition: { leg: { at: 'camp' } } });
    expect(table.playerView().own.ownPlans.verdict).toMatchObject({ how: 'passed', text: 'Up you go.' });
  });

  test('a failure brings the risks, which the telling may soften', () => {
    const terms = { listed: null, risks: [{ is: 'pit' }] };
    expect(settled(atCliff(), terms, 4).trainer().plight.cause).toBe('pit');
    const table = atCliff();
    table.order(ruling(table, terms), 4).order(telling(table, { effects: [{ is: 'money', amount: -50 }] }));
    expect(table.trainer()).toMatchObject({ plight: null, money: 950, injuries: 0 });
  });

  test('a plan that needs no roll works', () => {
    expect(settled(inTown(), { tag: null }).trainer().money).toBe(1300);
  });

  test('everyone sees the die, and only the writer and the referee see the words and what helped', () => {
    const table = atCliff();
    expect(table.heardBy('bob')).toEqual([]);
    expect(JSON.stringify([viewOf(table.game, 'bob'), viewOf(table.game, null)])).not.toContain('ladder');
    expect(JSON.stringify(viewOf(table.game, REFEREE))).toContain('ladder');
    table.order(ruling(table), 2);
    expect(table.heardBy(null)).toEqual(['planRolled']);
    expect(table.told('planRolled').check).toMatchObject({ faces: [2], bonuses: [] });
    expect(table.order(telling(table)).heardBy('bob')).toEqual([]);
  });

  test('no player may judge', () => {
    const table = atCliff();
    expect(table.refusal('bob', judging(table))).toBe('notNow');
  });

  test('a roll cannot be dodged or made again', () => {
    const table = atCliff();
    table.order(ruling(table), 6);
    expect(typesOpen(table)).toEqual(['takeOutcome']);
    expect(table.refusal('ann', FIRST)).toBe('notNow');
    expect(refusalOf(table, ruling(table))).toBe('planRolled');
    expect(refusalOf(table, { type: 'returnPlan', plan: idOf(table), text: '' })).toBe('planRolled');
  });

  test.each([
    [{ listed: 9 }, 'noSuchThing'],
    [{ risks: [{ is: 'pit' }] }, 'notThere'],
    [{ gains: [{ is: 'xp', amount: -1 }] }, 'outOfRange'],
    [{ gains: [{ is: 'money', amount: 10_001 }] }, 'outOfRange'],
    [{ plan: 'another' }, 'planGone'],
  ])('in town the ruling %j is refused', (terms, code) => {
    const table = inTown();
    expect(refusalOf(table, ruling(table, terms))).toBe(code);
  });

  test('the desk is awaited, and the writer is not, for as long as the plan is there', () => {
    const table = atCliff();
    expect([ichiPlains.awaitsReferee(table.game), ichiPlains.asked(table.game)]).toEqual([true, ['bob']]);
    settled(table, {}, 1);
    expect([ichiPlains.awaitsReferee(table.game), ichiPlains.asked(table.game)]).toEqual([false, ['ann', 'bob']]);
  });

  test('a verdict stays until its reader’s next move', () => {
    const table = settled(inTown(), {}, 1).play('bob', { type: 'endMonth' });
    expect(table.playerView().own.ownPlans.verdict.how).toBe('passed');
    expect(table.play('ann', { type: 'endMonth' }).playerView().own.ownPlans.verdict).toBeNull();
  });
});

describe('in every situation', () => {
  test.each(['minor', 'major'])('a plan for the month takes its %s action, pass or fail', (at) => {
    const took = { major: false, minor: false, [at]: true };
    expect(settled(inTown(REFEREED, at), {}, 1).trainer()).toMatchObject({ money: 1300, took });
    expect(settled(inTown(REFEREED, at), {}, 6).trainer()).toMatchObject({ money: 1000, took });
  });

  test('a plan for the month waits while the other action is taken', () => {
    const table = trail('quiet', {}, REFEREED)
      .play('ann', propose('minor'))
      .play('ann', PASS, ...DAY);
    expect(settled(table, {}, 1).trainer()).toMatchObject({ money: 1300, expedition: { day: 1 } });
  });

  test('a caller can be answered by one, and remembers how it went', () => {
    const table = folkFrontier({ caller: true }, undefined, { month: 2, ...REFEREED });
    const { money, folk, knows } = settled(table.play('ann', propose('visit', 'mabel')), {}, 1).trainer();
    expect([money, folk.visits, knows.characters.mabel.last.passed]).toEqual([1100, {}, true]);
  });

  test('the magnates can be answered by one', () => {
    const table = feuding({ ann: {}, bob: {} }, REFEREED).play('ann', propose('audience', 'town'));
    settled(table, { listed: STANCES.dare }, 1);
    expect(backerOf(table.game.story.feud, 'ann')).toMatchObject({ side: 'baron', sway: 4, heard: ['town'] });
  });

  test('a sighted legamon can be won over, or turn on the trainer', () => {
    const sighted = () =>
      trail('wild', {}, { ...REFEREED, rulings: { angryOneIn: 1000 } })
        .loose()
        .play('ann', PASS)
        .play('ann', propose('trail'));
    const { id } = sighted().trainer().expedition.leg.legamon;
    expect(settled(sighted(), { gains: [{ is: 'joins' }] }, 1).trainer().team[1].id).toBe(id);
    expect(settled(sighted(), {}, 6).battle()).toMatchObject({ kind: 'angry', away: { team: [{ id }] } });
  });

  test('a stuck trainer can get out by one, and the beacon goes out', () => {
    const table = frontier({ ann: STUCK, bob: {} }, REFEREED)
      .loose()
      .play('ann', { type: 'sendBeacon' })
      .play('ann', propose('stuck'));
    expect(settled(table, {}, 1).trainer().plight).toBeNull();
    expect(table.game.beacons).toEqual({});
  });
});

describe('nobody is stuck waiting', () => {
  test('a plan is withdrawn for nothing, by a word or by a listed approach', () => {
    const before = meeting({}, {}, REFEREED).trainer();
    expect(atCliff().play('ann', { type: 'withdrawPlan' }).trainer()).toEqual(before);
    const table = atCliff().play('ann', { type: 'approach', index: 1 });
    expect([table.game.ownPlans, table.told('planDropped').why]).toEqual([{}, 'withdrawn']);
  });

  test('one that is sent back costs nothing, and says why', () => {
    const table = inTown();
    table.order({ type: 'returnPlan', plan: idOf(table), text: 'With what wood?' });
    expect(table.playerView().own.ownPlans.verdict).toMatchObject({ how: 'returned', text: 'With what wood?' });
    expect(table.trainer().took.minor).toBe(false);
  });

  test('it lapses at the deadline, and the listed approaches are left to the bot', () => {
    const table = atCliff({ ...REFEREED, closesAt: 0 }).system({ type: 'deadline' });
    expect(table.told('planDropped').why).toBe('lapsed');
    expect(typesOpen(table)).toContain('approach');
    expect(typesOpen(table)).not.toContain('proposePlan');
  });

  test.each([
    ['its writer goes on', (table) => table.play('ann', { type: 'takeOutcome' })],
    ['time is up', (table) => table.system({ type: 'deadline' })],
  ])('a roll that is never told counts when %s', (_, goOn) => {
    const table = atCliff({ ...REFEREED, closesAt: 0 });
    goOn(table.order(ruling(table), 6));
    expect([table.game.ownPlans, table.trainer().injuries]).toEqual([{}, 1]);
  });

  test('it passes to the other players if the referee goes, and goes with a writer who resigns', () => {
    const table = atCliff().system({ type: 'officials', officials: { host: null, referee: false } });
    expect(typesOpen(table, 'bob')).toContain('judgePlan');
    expect(table.system({ type: 'resign', seat: 'ann' }).game.ownPlans).toEqual({});
  });

  test('a month takes only so many', () => {
    const table = frontier({ ann: {}, bob: {} }, REFEREED);
    for (let sent = 0; sent < PLAN_LIMITS.sent; sent++)
      table.play('ann', propose('minor')).play('ann', { type: 'withdrawPlan' });
    expect(table.refusal('ann', propose('minor'))).toBe('tooManyPlans');
    expect(table.endMonth().refusal('ann', propose('minor'))).toBeNull();
  });
});

describe('with no referee', () => {
  test('any other player may judge, and whoever rolls has the telling', () => {
    const table = inTown({});
    expect(table.refusal('ann', judging(table))).toBe('notNow');
    table.play('bob', judging(table), 3);
    expect(table.refusal('cy', telling(table))).toBe('notNow');
    expect(table.play('bob', telling(table)).trainer().money).toBe(1300);
    expect(table.trainer('bob').money).toBe(1000);
  });

  test('the odds are never better than 4 in 6, nor the favour more than 1', () => {
    const table = frontier({ ann: { pack: { rope: 1 } }, bob: {} }).play('ann', propose('minor'));
    expect(table.refusal('bob', judging(table, { favour: 2 }))).toBe('outOfRange');
    expect(table.play('bob', judging(table, { favour: 1 }), 5).told('planRolled').check).toMatchObject({
      target: 4,
      passed: false,
    });
  });

  test('at those odds a plan earns less than a job, and teaches no more than training', () => {
    const table = inTown({});
    const [money, xp] = table.game.ownPlans.ann.situation.listed.map(
      ({ pass: [{ amount }] }) => (amount * PEER_BOUNDS.bestTarget) / 6,
    );
    const wages = [1, 2, 3, 4].map(
      (die) =>
        frontier({ ann: { money: 0 } })
          .play('ann', { type: 'job' }, die)
          .trainer().money,
    );
    expect(money).toBeLessThan(wages.reduce((sum, wage) => sum + wage) / wages.length);
    expect(xp).toBeLessThanOrEqual(table.game.rulings.trainingXp);
  });

  test('an approach that has a price cannot be had without it', () => {
    const bought = { ...sure({ is: 'helped' }), needs: { is: 'money', amount: 400 } };
    const table = atCliff({}, { approaches: [bought, sure({ is: 'injury' })] });
    expect(table.refusal('bob', judging(table))).toBe('outOfRange');
    expect(
      table
        .play('bob', judging(table, { listed: 1 }), 6)
        .play('bob', telling(table))
        .trainer().injuries,
    ).toBe(1);
  });

  test('a trainer has two such rolls a month', () => {
    const table = trail('hazard', { place: MILLBROOK }).loose();
    const judged = (at) => table.play('ann', propose(at)).play('bob', judging(table), 1).play('bob', telling(table));
    judged('minor').play('ann', PASS);
    judged('trail').play('ann', { type: 'camp', eat: true, fire: false }).play('ann', { type: 'pressOn' });
    expect(table.refusal('ann', propose('trail'))).toBe('tooManyPlans');
  });
});

test('a created item can be at stake, under its own name, and is a secret unless it is won', () => {
  const gains = [{ is: 'item', item: 'curio:made-key', count: 1, name: 'Forged' }];
  const planned = () => inTown({ ...REFEREED, creations: CREATIONS });
  const won = settled(planned(), { listed: null, gains }, 1);
  expect(won.trainer().pack['curio:made-key']).toBe(1);
  expect(won.playerView('ann').own.ownPlans.verdict.stakes).toEqual([{ ...gains[0], name: 'Brass key' }]);
  expect(JSON.stringify(viewOf(settled(planned(), { gains }, 6).game, 'ann'))).not.toMatch(/Brass key|made-key/);
  const table = planned();
  for (const item of ['curio:made-moth', 'curio:constructor'])
    expect(refusalOf(table, ruling(table, { gains: [{ is: 'item', item, count: 1 }] }))).toBe('noSuchThing');
});

test('a friend cannot take a trainer along on the action that their plan has been rolled for', () => {
  const table = gathered(friends('quiet', { ann: {}, bob: {} }), PASS).play('ann', propose('major'));
  table.play('bob', judging(table), 1);
  expect(table.trainer().party).toBeUndefined();
  table.play('bob', PASS).play('bob', telling(table));
  expect(table.trainer()).toMatchObject({ money: 1300, expedition: null, took: { major: true } });
});

test('a trainer only awaits the judge once the plan leaves them nothing else to do', () => {
  expect(awaitsJudge(atCliff().playerView('ann'))).toBe(true);
  expect(awaitsJudge(inTown().playerView('ann'))).toBe(false);
  const spent = frontier({ ann: { took: { major: true, minor: false } }, bob: {} }).play('ann', propose('minor'));
  expect(['ann', 'bob'].map((seat) => awaitsJudge(spent.playerView(seat)))).toEqual([true, false]);
});
