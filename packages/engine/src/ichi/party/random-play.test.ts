// Years of random play in parties: nothing is ever stuck, and nothing of a party's reaches anybody outside it.
import { expect, test } from 'vitest';
import { hears } from '../../core/ruleset.ts';
import { playOut } from '../../testing/random-play.ts';
import { ichiPlains } from '../ruleset.ts';
import { randomParties } from '../testing/random-parties.ts';
import { companyIn } from './tale.ts';

const GAMES = [1, 2, 3, 4].map((seed) => [...playOut(randomParties(700), seed)]);

const journeyOf = ({ expedition: { goal, day, progress, weather, returning, hidden } }) =>
  JSON.stringify([goal, day, progress, weather, returning, hidden]);

test('members share one journey, and whoever is waited for has a move', () => {
  const told = new Set();
  for (const { state, events, now } of GAMES.flat()) {
    for (const { event } of events)
      told.add(event.type === 'battleBegan' && event.opening.allies ? 'together' : event.type);
    const waiting = ichiPlains.waitingOn(state);
    const owing = state.seats.filter((seat) =>
      ichiPlains.choices(ichiPlains.view(state, seat)).some(({ shut, free }) => !shut && !free),
    );
    const parties = Object.values(state.parties);
    const away = parties.filter(({ out }) => out);
    const faults = {
      owing: owing.join() !== waiting.join(),
      overdue: (ichiPlains.deadline(state) ?? Number.POSITIVE_INFINITY) <= now,
      stalled: state.phase !== 'over' && away.some(({ members }) => !members.some((seat) => waiting.includes(seat))),
      apart: away.some(({ members }) => new Set(members.map((seat) => journeyOf(state.trainers[seat]))).size > 1),
      strayed: parties.some(({ id, members }) => members.some((seat) => state.trainers[seat].party !== id)),
      orphan: Object.values(state.trainers).some(({ party }) => party && !state.parties[party]),
      late: state.phase !== 'month' && state.phase !== 'over' && parties.length > 0,
    };
    for (const [fault, found] of Object.entries(faults)) if (found) expect.unreachable(fault);
  }
  expect([...told]).toEqual(expect.arrayContaining(['together', 'partyChose', 'partyLeft', 'fell', 'carriedHome']));
});

test('what befalls a party is heard only by those who were in it', () => {
  let kept = 0;
  for (const game of GAMES) {
    for (const [at, { state, events, seats }] of game.entries()) {
      const before = game[at - 1]?.state ?? state;
      const members = [before, state].flatMap(({ parties }) => Object.values(parties).flatMap((each) => each.members));
      for (const { to, event } of events.filter(
        ({ to, event }) => to !== 'all' && (companyIn(event)[0] || event.ally),
      )) {
        const stranded = event.type === 'rescueTold' ? event.whom : null;
        const outsiders = [...seats, null].filter((seat) => !members.includes(seat) && seat !== stranded);
        // With no referee, a plan is put before the players who may judge it.
        if (!event.type.startsWith('plan')) expect(outsiders.filter((seat) => hears(to, seat))).toEqual([]);
        kept++;
      }
    }
  }
  expect(kept).toBeGreaterThan(500);
});

test('no view depends on another party’s doings, nor a member’s on a friend’s purse or knowledge', () => {
  let compared = 0;
  for (const { state, seats } of GAMES.flat().filter((_, at) => at % 5 === 0)) {
    for (const party of Object.values(state.parties).filter(({ out }) => out)) {
      const changed = (change) => ({
        ...state,
        trainers: {
          ...state.trainers,
          ...Object.fromEntries(party.members.flatMap((seat) => change(state.trainers[seat]))),
        },
      });
      const elsewhere = changed(({ seat, ...trainer }) => [
        [
          seat,
          { seat, ...trainer, pack: {}, injuries: 9, expedition: { ...trainer.expedition, day: 99, progress: 99 } },
        ],
      ]);
      for (const viewer of [...seats, null].filter((seat) => !party.members.includes(seat))) {
        const [one, other] = [state, elsewhere].map((each) => ichiPlains.view(each, viewer));
        const unjudged = ({ open, secret }) => [open.trainers, open.battles, { ...secret, ownPlans: 0, proposals: 0 }];
        expect(unjudged(other)).toEqual(unjudged(one));
      }
      const [viewer] = party.members;
      const richer = changed((trainer) =>
        trainer.seat === viewer ? [] : [[trainer.seat, { ...trainer, money: 9e6, knows: {}, stored: { rope: 9 } }]],
      );
      expect(ichiPlains.view(richer, viewer).secret.party).toEqual(ichiPlains.view(state, viewer).secret.party);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(50);
});
