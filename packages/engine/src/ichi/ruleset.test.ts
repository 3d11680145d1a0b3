import { expect, test } from 'vitest';
import { playOut } from '../testing/random-play.ts';
import { yearOf } from './calendar.ts';
import { slotsUsed } from './inventory.ts';
import { ichiPlains } from './ruleset.ts';
import { frontier } from './testing/frontier.ts';
import { randomCampaign } from './testing/random-campaign.ts';

test('over years of random play, nobody is left without a move and no limit is broken', () => {
  const told = new Set();
  for (const seed of [1, 2, 3]) {
    for (const { state, events, now } of playOut(randomCampaign(1200), seed)) {
      for (const { event } of events) told.add(event.type);
      const waiting = ichiPlains.waitingOn(state);
      const owing = state.seats.filter((seat) =>
        ichiPlains.choices(ichiPlains.view(state, seat)).some(({ shut, free }) => !shut && !free),
      );
      const trainers = Object.values(state.trainers);
      const faults = {
        owing: owing.join() !== waiting.join(),
        idle: (waiting.length === 0) !== (state.phase === 'over' || state.phase === 'crowned'),
        undelegated: state.closing && ichiPlains.delegated(state).join() !== waiting.join(),
        overdue: (ichiPlains.deadline(state) ?? Number.POSITIVE_INFINITY) <= now,
        purse: trainers.some(({ money }) => money < 0 || !Number.isInteger(money)),
        pack: trainers.some(({ pack }) => slotsUsed(pack) > 10),
        team: trainers.some(({ team }) => team.length < 1 || team.length > 6),
        stale: Object.values(state.calls).some(({ until }) => until < state.month),
      };
      for (const [fault, found] of Object.entries(faults)) if (found) expect.unreachable(`Seed ${seed}: ${fault}`);
    }
  }
  expect([...told]).toEqual(expect.arrayContaining(['crowned', 'routeOpened', 'timeUp', 'lost', 'designAppeared']));
});

test('ten years of months leave the state no larger than one year does, but for the new routes', () => {
  const table = frontier({ ann: {}, bob: {} });
  const sizes = [];
  while (yearOf(table.game.month) <= 10) sizes.push(JSON.stringify(table.endMonth().game).length);
  expect(Math.max(...sizes.slice(-9))).toBeLessThan(1.1 * Math.max(...sizes.slice(0, 9)));
});

test.each([
  ['a stranger', 'eve', { type: 'job' }, 'notPlaying'],
  ['a seat named after a prototype key', 'constructor', { type: 'job' }, 'notPlaying'],
  ['an unknown type', 'ann', { type: 'toString' }, 'notNow'],
  ['a prototype key for a thing', 'ann', { type: 'buy', thing: '__proto__', count: 1 }, 'notNow'],
  ['a prototype key for a route', 'ann', { type: 'research', about: 'route', id: 'constructor' }, 'outOfRange'],
  ['a prototype key for a proposal', 'ann', { type: 'accept', proposal: 'constructor' }, 'notNow'],
])('a command is refused for %s', (_, seat, command, code) => {
  expect(frontier({ ann: {} }).refusal(seat, command)).toBe(code);
});
