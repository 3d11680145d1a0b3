import { expect, test } from 'vitest';
import { FIRST, PASS } from '../expedition/trail.fixture.ts';
import { friends, gathered, LIVE, out, TOGETHER } from '../party/party.fixture.ts';
import { CREATIONS } from '../staging/staging.fixture.ts';
import { DUSTWELL } from '../testing/frontier.ts';

const DESK = { officials: { host: null, referee: true }, creations: CREATIONS };
const PROPOSE = { type: 'proposePlan', at: 'trail', which: '', text: 'We make a chain.' } as const;
const pair = (happening, changes = {}) => friends(happening, { ann: {}, bob: {} }, { ...DESK, ...changes });
const planned = (table = pair('hazard')) => out(table, PASS).play('bob', PROPOSE);

function rolled(table, terms, die) {
  const plan = table.game.ownPlans.bob.id;
  return table.order(
    { type: 'rulePlan', plan, tag: 'mend', without: [], factors: [], listed: 0, gains: [], risks: [], ...terms },
    die,
  );
}
const told = (table) => table.order({ type: 'narratePlan', plan: table.game.ownPlans.bob.id, text: 'So.' });
const both = (table, field) => ['ann', 'bob'].map((seat) => table.trainer(seat)[field]);

test('a party reads a member’s plan and its ruling, and nobody else does', () => {
  const table = planned();
  expect([table.heardBy('ann'), table.heardBy('zed')]).toEqual([['planProposed'], []]);
  told(rolled(table, {}, 1));
  expect(['ann', 'bob', 'zed'].map((seat) => table.playerView(seat).own.ownPlans.verdict?.text)).toEqual([
    'So.',
    'So.',
    undefined,
  ]);
});

test('the party shares the gains, and the planner alone bears the harm', () => {
  const gains = [
    { is: 'rank', amount: 4 },
    { is: 'money', amount: 100 },
  ];
  const won = told(rolled(planned(), { gains }, 1));
  expect([both(won, 'rank'), both(won, 'money')]).toEqual([
    [4, 4],
    [1050, 1050],
  ]);
  const lost = told(rolled(planned(), { risks: [{ is: 'money', amount: -100 }] }, 6));
  expect([both(lost, 'injuries'), both(lost, 'money')]).toEqual([
    [0, 1],
    [1000, 900],
  ]);
});

test('no member can vote the party past a failed roll, and any may take it untold', () => {
  const table = rolled(planned(), {}, 6);
  expect(table.refusal('ann', { type: 'approach', index: 1 })).toBe('notNow');
  expect(both(table.play('ann', { type: 'takeOutcome' }), 'injuries')).toEqual([0, 1]);
});

test('a plan for one legamon of a herd leaves the others to the rest', () => {
  const table = planned(pair('wild', { ...LIVE, rulings: { angryOneIn: 1000 } }));
  const { id } = table.trainer('bob').expedition.leg.legamon;
  told(rolled(table, { gains: [{ is: 'joins' }] }, 1));
  expect(table.trainer('bob').team[1].id).toBe(id);
  expect(table.trainer('ann').expedition.leg.at).toBe('sighting');
});

test('what is sent to one member is met by the party, once', () => {
  const table = pair('quiet').order({
    type: 'send',
    what: 'made-toll',
    level: null,
    angry: false,
    seat: 'bob',
    trail: true,
  });
  expect(both(out(table, PASS), 'expedition').map(({ leg }) => leg.meeting.title)).toEqual(['The toll', 'The toll']);
  expect(table.game.cues).toEqual({});
});

test('a party finishes a quest together, and it ends once', () => {
  const table = pair('quiet').order({ type: 'postQuest', what: 'made-child', place: DUSTWELL, only: null });
  const [call] = Object.keys(table.game.calls);
  out(table, { type: 'answerCall', call }).play('ann', FIRST).play('ann', FIRST, 1);
  expect(table.allTold('questEnded')).toMatchObject([{ party: ['ann', 'bob'], won: true }]);
  expect([both(table, 'money'), table.refusal('zed', { type: 'answerCall', call })]).toEqual([
    [1250, 1250],
    'questOver',
  ]);
});

test('a vote cast before the roll does not take the party past it either', () => {
  const table = out(pair('hazard', LIVE), PASS).play('ann', { type: 'approach', index: 1 }).play('bob', PROPOSE);
  expect(rolled(table, {}, 6).waiting).toEqual(['ann', 'bob', 'zed']);
  expect(table.game.parties[table.trainer().party].due).toBeNull();
  expect(both(table.play('ann', { type: 'takeOutcome' }), 'injuries')).toEqual([0, 1]);
});

test('a wary member who angers a legamon and leaves is still spared', () => {
  const table = gathered(pair('wild', { rulings: { angryOneIn: 1000, wildSpread: [9] } }), PASS);
  told(rolled(table.play('bob', TOGETHER).play('bob', PROPOSE), {}, 6));
  expect(table.battle('bob').kind).toBe('angry');
  table.do((move) => Object.assign(move.edit('battles', table.battle('bob').id).away.form, { attack: 99 }));
  table.play('ann', { type: 'leadOn' });
  expect([table.told('battleEnded').kind, table.told('fainted')]).toEqual(['angry', undefined]);
});

const posted = (table) => {
  table.order({ type: 'postQuest', what: 'made-child', place: DUSTWELL, only: null });
  return { type: 'answerCall', call: Object.keys(table.game.calls)[0] } as const;
};

test('a party that is gathering for a quest gives it up once somebody else is out on it', () => {
  const table = pair('quiet');
  const quest = posted(table);
  gathered(table, quest).play('zed', quest);
  expect([table.game.parties, table.game.calls[quest.call].out]).toEqual([{}, ['zed']]);
});

test('a party that splits on a quest cannot finish it twice', () => {
  const table = pair('quiet');
  out(table, posted(table)).play('ann', FIRST).play('ann', { type: 'leaveParty' });
  table.play('ann', FIRST, 1).play('bob', FIRST);
  expect([both(table, 'money'), both(table, 'expedition')]).toEqual([
    [1500, 1000],
    [null, null],
  ]);
});
