import { expect, test } from 'vitest';
import { LORE } from '../content/base.ts';
import { legamon } from '../testing/frontier.ts';
import { FIRST, meeting, sure } from './trail.fixture.ts';

const promised = (effect, ann, changes) =>
  meeting({ approaches: [sure(effect)] }, ann, changes).trainer().expedition.leg.meeting.prospects[0].pass;

test('a prospect keeps what a pass brings apart from what a failure does', () => {
  const failure = { text: '', effects: [{ is: 'money', amount: -50 }] };
  const approach = { ...sure({ is: 'remnant' }, { is: 'delay' }), check: 'dig', failure };
  expect(meeting({ approaches: [approach] }).trainer().expedition.leg.meeting.prospects).toMatchObject([
    {
      pass: [{ is: 'remnant' }, { is: 'xp', amount: 5 }, { is: 'days', amount: -1 }],
      fail: [{ is: 'money', amount: -50 }],
    },
  ]);
});

test.each([
  ['takes no more money than there is', { is: 'money', amount: -300 }, { money: 40 }, [{ is: 'money', amount: -40 }]],
  ['leaves the lead 1 hp', { is: 'hurt', hp: 9 }, { team: [legamon({ hp: 3 })] }, [{ is: 'hp', amount: -2 }]],
  ['says when an injury would be the last', { is: 'injury' }, { injuries: 2 }, [{ is: 'stuck' }]],
  ['says that healing is moot for a team that is well', { is: 'heal' }, {}, [{ is: 'moot', gain: 'heal' }]],
])('a promise %s', (_, effect, ann, stakes) => expect(promised(effect, ann)).toEqual(stakes));

test('no day is threatened once no more can be lost', () => {
  expect(promised({ is: 'delay' }, {}, { rulings: { mostDelays: 0 } })).toEqual([]);
});

const sumOf = (list) => list.reduce((sum, { amount }) => sum + amount, 0);

test('every approach in the lore pays the Rank, XP, money and days that it promises', () => {
  const results = Object.values(LORE.encounters).flatMap(({ approaches }) =>
    approaches.flatMap(({ success, failure }) => (failure ? [success, failure] : success)),
  );
  for (const effects of new Set(results.map((result) => JSON.stringify(result.effects)))) {
    const game = meeting({ approaches: [sure(...JSON.parse(effects))] }, { money: 150 }).loose();
    const { pass } = game.trainer().expedition.leg.meeting.prospects[0];
    game.play('ann', FIRST);
    const paid = {
      rank: sumOf(game.allTold('rank')),
      // A wild legamon that turns up is entered in the Legamonicon, and thanks are promised without a sum.
      xp: sumOf(game.allTold('xp').filter(({ cause }) => cause !== 'entry' && cause !== 'completed')),
      money: sumOf(game.allTold('money').filter(({ cause }) => cause !== 'homesteader')),
      days: game.allTold('shortcut').length - game.allTold('delayed').length,
    };
    for (const [is, amount] of Object.entries(paid))
      expect(sumOf(pass.filter((stake) => stake.is === is)), `${is} of ${effects}`).toBe(amount);
  }
});
