import { PRESETS } from '@monster-trainer/engine/trainer';
import { LIMITS } from '@monster-trainer/protocol/table';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { awake, PATIENCE_MS, useFakeClocks } from '../../testing/awake.ts';
import { seededTable } from '../../testing/seeded-table.ts';
import { viewOf } from './table.ts';

const KEBBLE = { type: 'buy', thing: 'kebble', count: 1 };

afterEach(() => vi.useRealTimers());

/** Three trainers in one town. */
async function inTown() {
  const names = ['Ada', 'Bo', 'Cy'];
  const t = seededTable('ichi-plains', { names });
  const character = await t.suggestion('Ada');
  for (const name of names) t.play(name, { ...character, name: '' });
  return t;
}

/** Ada has rolled to travel, and has the step to choose. */
async function onTheRoad(pace, settings = {}) {
  const t = seededTable('monster-trainer', { options: { ...PRESETS.quick, pace }, settings });
  for (const name of ['Ada', 'Bo']) t.play(name, await t.suggestion(name));
  t.play('Ada', { type: 'travel', monster: t.table.state.trainers.s1.team[0].id });
  const { ranges } = t.game.ruleset.choices(t.view('Ada')).find(({ command }) => command.type === 'move');
  const step = { type: 'move', to: ranges.to.values.at(-1) };
  return Object.assign(t, { step });
}

describe('in a campaign', () => {
  test('choices are taken back last first, past other players’ moves, and no further than the last die', async () => {
    const t = await inTown();
    t.play('Ada', KEBBLE);
    t.play('Ada', { type: 'job' });
    const worked = t.table.state.trainers.s1;
    t.play('Ada', KEBBLE);
    t.play('Bo', { type: 'job' });
    t.play('Ada', { type: 'endMonth' });
    const others = t.table.state.trainers.s2;
    expect([t.undo('Ada'), t.undo('Ada'), t.undo('Ada')]).toEqual(['ok', 'ok', 'nothingToUndo']);
    expect(t.table.state.trainers).toMatchObject({ s1: worked, s2: others });
    expect(t.owing()).toContain('Ada');
  });

  test('taking back a private choice looks to the table like any other private move', async () => {
    const t = await inTown();
    t.play('Ada', KEBBLE);
    const bought = t.table;
    t.undo('Ada');
    const undone = [viewOf(t.table, t.game.ruleset), t.notices, t.events.map(({ to }) => to)];
    t.table = bought;
    t.play('Ada', KEBBLE);
    expect(undone).toEqual([viewOf(t.table, t.game.ruleset), [], [['s1']]]);
  });

  test.each([
    ['the last trainer ends the month', (t) => ['Bo', 'Cy'].map((name) => t.play(name, { type: 'endMonth' }))],
    ['the host closes it', (t) => [t.ask('Ada', { type: 'order', order: { type: 'closeMonth' } })]],
    ['the campaign ends', (t) => [t.ask('Ada', { type: 'order', order: { type: 'endCampaign' } })]],
    ['somebody makes an offer', (t) => [t.play('Bo', { type: 'proposeDuel', to: 's1', auto: false })]],
    ['the seat changes hands', (t) => [t.watch('Di').ask('Ada', { type: 'handOver', seat: 's1', to: 'Di' })]],
    [
      'the referee grants something',
      (t) => [
        t.watch('Di').ask('Ada', { type: 'makeReferee', person: 'Di' }),
        t.ask('Di', {
          type: 'order',
          order: { type: 'grant', seat: 's1', grant: { is: 'money', amount: 5 }, reason: '' },
        }),
      ],
    ],
  ])('everything is final once %s', async (_, happen) => {
    const t = await inTown();
    t.play('Ada', KEBBLE);
    t.play('Ada', { type: 'endMonth' });
    expect(t.steps('Ada')).toBe(2);
    expect(new Set(happen(t))).toEqual(new Set(['ok']));
    expect(t.steps('Ada')).toBe(0);
  });

  test('an offer between two others tells a third nothing, and nothing is undoable for them while it stands', async () => {
    const t = await inTown();
    t.play('Ada', KEBBLE);
    t.play('Bo', { type: 'proposeDuel', to: 's3', auto: false });
    t.play('Cy', KEBBLE);
    expect([t.steps('Ada'), t.steps('Cy')]).toEqual([1, 0]);
  });

  test('nothing is undoable in a party', async () => {
    const t = await inTown();
    const invitation = t.game.ruleset
      .choices(t.view('Ada'))
      .find(({ command, shut }) => command.type === 'invite' && !shut);
    expect([t.play('Ada', invitation.command), t.play('Ada', KEBBLE), t.steps('Ada')]).toEqual(['ok', 'ok', 0]);
  });

  test.each([
    ['is not listed', { commands: [] }],
    ['tells an event that is not listed', { events: [] }],
    ['changes a part that is not listed', { reachOf: (path) => (path.includes('money') ? null : 'own') }],
    ['shows more of the private view', { ownView: /money/ }],
  ])('a command is final if it %s', async (_, narrower) => {
    const t = await inTown();
    const { ruleset } = t.game;
    t.game = { ...t.game, ruleset: { ...ruleset, undo: { ...ruleset.undo, ...narrower } } };
    expect([t.play('Ada', KEBBLE), t.undo('Ada')]).toEqual(['ok', 'nothingToUndo']);
  });

  test('only so many steps are kept, a double press takes back one, and a pause holds them', async () => {
    const t = await inTown();
    const legamon = t.table.state.trainers.s1.team[0].id;
    for (let name = 0; name < LIMITS.undoSteps + 5; name++)
      t.play('Ada', { type: 'nickname', legamon, name: `N${name}` });
    const press = { type: 'undo', decision: t.seat('Ada').decision };
    expect([t.ask('Ada', press), t.ask('Ada', press), t.steps('Ada')]).toEqual(['ok', 'stale', LIMITS.undoSteps - 1]);
    t.ask('Ada', { type: 'pause', on: true });
    expect([t.undo('Ada'), t.watch('Di').undo('Di')]).toEqual(['paused', 'notSeated']);
    t.wait(5000).ask('Ada', { type: 'pause', on: false });
    expect(t.undo('Ada')).toBe('ok');
  });

  test('a bot’s choices are final, and so are those before them', async () => {
    const t = await inTown();
    t.play('Ada', KEBBLE);
    t.ask('Ada', { type: 'cover', seat: 's1', on: true });
    expect(t.fromServer({ type: 'botPlays', seat: 's1', decision: t.seat('Ada').decision, command: KEBBLE })).toBe(
      'ok',
    );
    expect(t.table.undo).toBeUndefined();
  });
});

describe('a step', () => {
  test.each([
    ['inTurn', 0],
    ['allAtOnce', 1],
  ])('%s, leaves %i to take back once the next player has moved', async (pace, left) => {
    const t = await onTheRoad(pace);
    const before = t.table.state;
    t.play('Ada', t.step);
    expect([t.undo('Ada'), t.table.state]).toEqual(['ok', before]);
    t.play('Ada', t.step);
    expect(t.play('Bo', { type: 'travel', monster: before.trainers.s2.team[0].id })).toBe('ok');
    expect(t.steps('Ada')).toBe(left);
  });

  test('that is taken back wins no time on the turn timer', async () => {
    const t = await onTheRoad('allAtOnce', { turnSeconds: 30 });
    t.wait(10_000).play('Ada', t.step);
    expect([t.wait(5000).undo('Ada'), t.table.clocks.s1]).toEqual(['ok', 15_000]);
    t.play('Ada', t.step);
    expect(t.wait(15_000).undo('Ada')).toBe('nothingToUndo');
  });

  test('that is taken back has been waited for all along, and one made when overdue is final', async () => {
    useFakeClocks();
    const t = await onTheRoad('inTurn');
    const { live, after } = await awake(t);
    const send = (command) =>
      live.submit({ by: 'Ada', command: { decision: live.table.seats.s1.decision, ...command } });
    await after(0.6 * PATIENCE_MS);
    await send({ type: 'play', command: t.step });
    expect(await send({ type: 'undo' })).toMatchObject({ ok: true });
    await after(0.6 * PATIENCE_MS);
    expect(live.attendance.overdue).toEqual(['s1']);
    await send({ type: 'play', command: t.step });
    expect(await send({ type: 'undo' })).toMatchObject({ refusal: { code: 'nothingToUndo' } });
  });
});
