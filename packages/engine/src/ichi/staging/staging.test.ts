import { describe, expect, test } from 'vitest';
import { planFor } from '../expedition/plan.ts';
import { FIRST, PASS, SUPPER, trail } from '../expedition/trail.fixture.ts';
import { DUSTWELL, MILLBROOK } from '../testing/frontier.ts';
import { viewOf } from '../view.ts';
import { MOST_CUES } from './cue.ts';
import { CREATIONS } from './staging.fixture.ts';

const desk = () => trail('quiet', {}, { creations: CREATIONS }, { bob: { place: MILLBROOK }, cy: {} }).loose();
const refusalOf = (table, command) => table.refusal({ by: 'referee', command });
const CUE = { level: null, angry: false };
const send = (what, more = {}) => ({ type: 'send', what, ...CUE, seat: 'ann', trail: false, ...more }) as const;
const leave = (what, site, once = false) => ({ type: 'leave', what, ...CUE, site: String(site), once }) as const;
const waiting = (table, seat = 'ann') => table.playerView(seat).own.cues;
const meetIt = (table, seat = 'ann') => table.play(seat, { type: 'meetCue', cue: waiting(table, seat)[0].id });
const titleOf = (table, seat = 'ann') => table.trainer(seat).expedition.leg.meeting?.title;

describe('what is sent', () => {
  test('a scene is met in town by that trainer alone, once, and for no action', () => {
    const table = desk().order(send('made-toll'));
    expect([table.heardBy('bob'), waiting(table, 'bob')]).toEqual([[], []]);
    expect(titleOf(meetIt(table))).toBe('The toll');
    expect(table.play('ann', FIRST).trainer()).toMatchObject({
      money: 990,
      expedition: null,
      took: { major: false, minor: false },
    });
    expect(table.game.cues).toEqual({});
  });

  test('others see a trainer who meets it at the edge of town, and hear of no job done or undone', () => {
    const table = meetIt(desk().order(send('made-ida')));
    expect(viewOf(table.game, 'bob').open.trainers.ann.doing).toBe('meeting');
    expect(table.play('ann', FIRST).heardBy('bob')).toEqual(['befriended']);
  });

  test('one that is kept for the trail is not heard of, and is the first day’s encounter', () => {
    const table = desk().order(send('made-ida', { trail: true }));
    expect([table.heardBy('ann'), waiting(table)]).toEqual([[], []]);
    expect(titleOf(table.play('ann', PASS))).toBe('One');
    expect(table.play('ann', FIRST).trainer().knows.characters['made-ida'].friend).toBe(true);
  });

  test('a created legamon is a secret until it is seen, and comes at its level and in its temper', () => {
    const table = desk().order(send('made-moth', { level: 4, angry: true }));
    expect(JSON.stringify([viewOf(table.game, 'ann'), table.events])).not.toMatch(/Lampmoth|made-moth/);
    expect(meetIt(table).battle()).toMatchObject({ kind: 'angry', away: { team: [{ name: 'Lampmoth', level: 4 }] } });
  });

  test('an item is picked up', () => {
    expect(meetIt(desk().order(send('made-key'))).trainer()).toMatchObject({
      pack: { 'curio:made-key': 1 },
      expedition: null,
    });
  });

  test('it can be taken back, and goes with a trainer who leaves', () => {
    const table = desk()
      .order(send('pup'))
      .order(send('pup', { seat: 'bob' }));
    table.order({ type: 'takeBack', id: waiting(table)[0].id }).system({ type: 'resign', seat: 'bob' });
    expect(table.game.cues).toEqual({});
  });

  test('only so many wait at once', () => {
    const table = desk();
    for (let sent = 0; sent < MOST_CUES; sent++) table.order(send('pup'));
    expect(refusalOf(table, send('pup'))).toBe('tooManyCues');
  });
});

describe('what is left on the map', () => {
  test.each([
    [false, 'The toll'],
    [true, undefined],
  ])('on a route, with once %s, the second to come meets %s', (once, title) => {
    const table = desk().order(leave('made-toll', 'pass', once));
    expect(titleOf(table.play('ann', PASS))).toBe('The toll');
    expect(titleOf(table.play('bob', PASS), 'bob')).toBe(title);
    expect(titleOf(table.play('ann', FIRST).play('ann', SUPPER).play('ann', { type: 'pressOn' }))).toBeUndefined();
  });

  test('a character in a settlement tells one scene a month to whoever is there, until there are no more', () => {
    const table = desk().order(leave('made-ida', MILLBROOK));
    expect(waiting(table, 'cy')).toEqual([]);
    expect(waiting(meetIt(table).play('ann', FIRST))).toEqual([]);
    expect(titleOf(meetIt(table.endMonth()))).toBe('Two');
    expect(waiting(table.play('ann', FIRST).endMonth())).toEqual([]);
  });

  test('a place takes the chosen card, opens with its scene, and has its secret at the bottom', () => {
    const table = desk().order({ type: 'putOnMap', what: 'made-mine', place: 7 });
    expect(viewOf(table.game, null).open.region.ruins[7]).toEqual({
      name: 'The Glass Mine',
      about: 'It rings.',
      base: MILLBROOK,
      created: true,
    });
    expect(planFor(table.playerView('ann'), { type: 'visitRuin', ruin: 7 }).days).toEqual({ least: 1, most: 5 });
    expect(refusalOf(table, { type: 'putOnMap', what: 'made-mine', place: 6 })).toBe('placedAlready');
    expect(titleOf(table.play('ann', { type: 'visitRuin', ruin: 7 }))).toBe('The gate');
    expect(table.play('ann', FIRST).told('secret').passage.text).toBe('It sings.');
  });

  test.each([
    ['researches it', 'quiet', { type: 'research', about: 'place', id: 7 }],
    ['reaches its bottom', 'quiet', { type: 'visitRuin', ruin: 7 }],
    ['meets one', 'wild', { type: 'visitRuin', ruin: 7 }],
  ])('a created species that lives in a place is a secret until somebody %s', (_, happening, command) => {
    const mine = CREATIONS['made-mine'];
    const body = { ...mine.body, species: ['made-moth'], scene: null };
    const table = trail(happening, {}, { creations: { ...CREATIONS, 'made-mine': { ...mine, body } } }).loose();
    table.order({ type: 'putOnMap', what: 'made-mine', place: 7 });
    expect(JSON.stringify([viewOf(table.game, 'ann'), table.events])).not.toMatch(/Lampmoth|made-moth/);
    expect(table.play('ann', command).game.almanac.species['made-moth'].name).toBe('Lampmoth');
  });

  test('a correction to a place reaches the map', () => {
    const table = desk().order({ type: 'putOnMap', what: 'made-mine', place: 7 });
    const body = { ...CREATIONS['made-mine'].body, name: 'The Salt Mine', secret: 'It hums.', scene: null };
    table.order({ type: 'make', id: 'made-mine', made: { kind: 'place', body } });
    expect(table.game.region.ruins[7].name).toBe('The Salt Mine');
    expect(table.game.wilds.secrets.slice(2).map(({ text }) => text)).toEqual(['It hums.']);
  });
});

describe('a quest', () => {
  const POST = { type: 'postQuest', what: 'made-child', place: DUSTWELL, only: null } as const;
  const answer = (table) => ({ type: 'answerCall', call: Object.keys(table.game.calls)[0] }) as const;
  const atLedge = (table, seat = 'ann') => table.play(seat, answer(table)).play(seat, FIRST);

  test('has the referee’s names, branches and ending, whose reward is promised on the button', () => {
    const table = desk().order(POST);
    expect(table.told('callPosted').call).toMatchObject({ name: 'Widow Amsel', title: 'Down the sinkhole', until: 2 });
    expect(atLedge(table).trainer().expedition.leg.meeting.prospects[0].pass).toEqual([{ is: 'money', amount: 500 }]);
    table.play('ann', FIRST, 1);
    expect(table.told('epilogue').text).toBe('The bell is rung.');
    expect(table.told('questEnded')).toMatchObject({ party: ['ann'], ending: 'Tilly is home', won: true });
    expect(table.trainer()).toMatchObject({ money: 1500, expedition: null, took: { major: true } });
  });

  test('for one party only is shut while somebody is out on it, and for good once it is won', () => {
    const table = atLedge(desk().order(POST));
    expect(table.refusal('bob', answer(table))).toBe('questTaken');
    expect(refusalOf(table, { type: 'takeBack', id: answer(table).call })).toBe('underWay');
    expect(table.play('ann', FIRST, 1).refusal('bob', answer(table))).toBe('questOver');
    expect(refusalOf(table, { ...POST, only: 'bob' })).toBe('postedAlready');
  });

  test.each([
    ['lost', (table) => table.play('ann', FIRST, 6)],
    ['given up', (table) => table.play('ann', { type: 'turnBack' })],
    ['left by a player who resigns', (table) => table.system({ type: 'resign', seat: 'ann' })],
  ])('is open to others again once it is %s', (_, end) => {
    const table = end(atLedge(desk().order(POST)));
    expect(table.refusal('bob', answer(table))).toBeNull();
  });

  test('that is open to all can be won by each, and its ending is told to nobody else', () => {
    const body = { ...CREATIONS['made-child'].body, single: false };
    const table = desk()
      .order({ type: 'make', id: 'made-child', made: { kind: 'quest', body } })
      .order(POST);
    atLedge(atLedge(table), 'bob').play('ann', FIRST, 1).play('bob', FIRST, 1);
    expect([table.trainer().money, table.trainer('bob').money, table.told('questEnded').ending]).toEqual([
      1500,
      1500,
      '',
    ]);
  });

  test('for one trainer ends without the others hearing its name', () => {
    const table = atLedge(desk().order({ ...POST, only: 'ann' })).play('ann', FIRST, 1);
    expect(['ann', 'bob'].map((seat) => table.heardBy(seat).includes('questEnded'))).toEqual([true, false]);
  });

  test('for one trainer is on no board but theirs', () => {
    const table = desk().order({ ...POST, only: 'ann' });
    expect([table.refusal('ann', answer(table)), table.refusal('bob', answer(table))]).toEqual([null, 'notNow']);
  });
});

test.each([
  [send('made-child'), 'noSuchThing'],
  [send('nothing'), 'noSuchThing'],
  [send('pup', { seat: 'dee' }), 'trainerGone'],
  [leave('pup', 9), 'noSuchThing'],
  [{ type: 'putOnMap', what: 'made-mine', place: DUSTWELL }, 'cardTaken'],
  [{ type: 'putOnMap', what: 'made-toll', place: 7 }, 'noSuchThing'],
  [{ type: 'postQuest', what: 'made-child', place: 7, only: null }, 'noSuchThing'],
  [{ type: 'takeBack', id: 'nothing' }, 'noSuchThing'],
])('the order %j is refused', (order, code) => {
  expect(refusalOf(desk(), order)).toBe(code);
});
