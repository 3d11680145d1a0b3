import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sealedBids } from '../auction/ruleset.ts';
import { randomCampaign } from '../ichi/testing/random-campaign.ts';
import { frozen, playOut } from '../testing/random-play.ts';
import { PACES, PRESETS } from '../trainer/options.ts';
import { monsterTrainer } from '../trainer/ruleset.ts';
import { choiceFor, objection, sample } from './choice.ts';
import { pick, seededDice, seededRandom } from './random.ts';
import { hears } from './ruleset.ts';

const choicesOf = (ruleset, state, seat) => ruleset.choices(ruleset.view(state, seat));
const isOwed = ({ shut, free }) => !shut && !free;
const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => void check(seed)),
    { seed: 1, numRuns, endOnFailure: true },
  );

const TRAINER = {
  ruleset: monsterTrainer,
  options: (random) => ({
    ...PRESETS.quick,
    champion: 3,
    pace: pick(random, PACES),
    shape: pick(random, ['ring', 'island']),
  }),
  order: { type: 'callLastRound' },
  moves: 250,
  upset: 0.006,
};
const BIDS = {
  ruleset: sealedBids,
  options: () => ({ lasts: 100 }),
  order: { type: 'close' },
  moves: 250,
  upset: 0.15,
};
// Its state and its list of choices are far larger, so it plays a share of the seeds. Longer runs are in `ichi/`.
const ICHI = { ...randomCampaign(250), share: 0.25 };
const seedsFor = (game, most) => Math.ceil(most * (game.share ?? 1));
const eachRuleset = test.each([
  ['Monster Trainer', TRAINER],
  ['Ichi Plains', ICHI],
  ['sealed bids', BIDS],
]);

eachRuleset('%s: every open choice is accepted, and any other command is refused without a roll', (_, game) => {
  const { ruleset } = game;
  const dice = seededDice(0);
  const noDice = { roll: () => expect.unreachable('A refused command rolled dice') };
  forSeeds(seedsFor(game, 10), (seed) => {
    const seen = [];
    for (const { state, seats, random } of playOut(game, seed)) {
      const seat = pick(random, [...seats, ...ruleset.waitingOn(state), 'stranger']);
      const choices = choicesOf(ruleset, state, seat);
      const offered = choices.map((choice) => [sample(choice, random), !choice.shut]);
      seen.push(...offered.map(([command]) => command));
      // Commands that some seat was offered at some time, as they were or with a field spoiled.
      const others = Array.from({ length: seen.length > 0 ? 6 : 0 }, () => {
        const old = pick(random, seen);
        const field = pick(random, Object.keys(old));
        const command = random() < 0.5 ? old : { ...old, [field]: pick(random, [-1, 0.5, null, 'none']) };
        const choice = choiceFor(choices, command);
        return [command, !!choice && !objection(choice, command)];
      });
      for (const [command, legal] of [...offered, ...others]) {
        const { ok } = ruleset.apply(state, { by: 'seat', seat, command }, { dice: legal ? dice : noDice, now: 0 });
        if (ok !== legal) expect.unreachable(`${JSON.stringify(command)} was ${ok ? 'accepted' : 'refused'}`);
      }
    }
  });
});

eachRuleset('%s: until it ends someone has a move, and exactly the seats waited on owe one', (_, game) => {
  forSeeds(seedsFor(game, 30), (seed) => {
    for (const { state, seats } of playOut(game, seed)) {
      const waiting = game.ruleset.waitingOn(state);
      // A champion of Ichi Plains waits on the host, who need not have a seat.
      expect(waiting.length === 0).toBe(game.ruleset.outcome(state) !== null || state.phase === 'crowned');
      expect(seats.filter((seat) => choicesOf(game.ruleset, state, seat).some(isOwed)).sort()).toEqual(
        waiting.toSorted(),
      );
    }
  });
});

eachRuleset('%s: the same seed and commands give the same game, even through JSON after every move', (_, game) => {
  forSeeds(seedsFor(game, 4), (seed) => {
    const told = (keep) => [...playOut(game, seed, keep)].map(({ state, events }) => ({ state, events }));
    const [direct, stored] = [told(frozen), told((state) => JSON.parse(JSON.stringify(state)))];
    expect(JSON.stringify(stored) === JSON.stringify(direct)).toBe(true);
    expect(stored.at(-1)).toStrictEqual(direct.at(-1));
  });
});

test("sealed bids: no view or event shows another seat's die or bid", () => {
  forSeeds(30, (seed) => {
    for (const { state, events, seats } of playOut(BIDS, seed)) {
      for (const viewer of [...seats, null]) {
        const hands = Object.entries(state.hands).map(([seat, hand]) => [
          seat,
          seat === viewer ? hand : { die: 7, bid: hand.bid && hand.bid + 1 },
        ]);
        expect(sealedBids.view({ ...state, hands: Object.fromEntries(hands) }, viewer)).toEqual(
          sealedBids.view(state, viewer),
        );
        const heard = events.filter(({ to, event }) => hears(to, viewer) && event.seat !== viewer);
        expect(
          heard.flatMap(({ event }) => Object.keys(event)).filter((key) => key !== 'type' && key !== 'seat'),
        ).toEqual([]);
      }
    }
  });
});

test('sealed bids: the deadline closes it, and not before its time', () => {
  const at = (now) => ({ dice: seededDice(1), now });
  const { state: dealt } = sealedBids.setup({ lasts: 100 }, ['a', 'b'], at(5));
  const { state } = sealedBids.apply(dealt, { by: 'seat', seat: 'b', command: { type: 'bid', amount: 1 } }, at(6));
  const deadline = (now) => sealedBids.apply(state, { by: 'system', command: { type: 'deadline' } }, at(now));
  expect([sealedBids.deadline(state), deadline(104).ok]).toEqual([105, false]);
  expect([sealedBids.outcome(deadline(105).state), sealedBids.deadline(deadline(105).state)]).toEqual([
    { winners: ['b'] },
    null,
  ]);
});

test('Monster Trainer, all at once: the order in which commands arrive changes nothing', () => {
  const play = (seed, arrival) => {
    const world = { dice: seededDice(seed), now: 0 };
    const seats = ['a', 'b', 'c', 'd'];
    const randoms = Object.fromEntries(seats.map((seat, index) => [seat, seededRandom(seed + index)]));
    let { state } = monsterTrainer.setup({ ...PRESETS.quick, width: 4, height: 4 }, seats, world);
    while (state.round < 25 && state.phase !== 'over') {
      const seat = pick(arrival, monsterTrainer.waitingOn(state));
      // A trade is between two people, and so does depend on when each of them acts.
      const open = choicesOf(monsterTrainer, state, seat).filter(
        ({ shut, command }) => !shut && command.type !== 'offerTrade',
      );
      const command = sample(pick(randoms[seat], open), randoms[seat]);
      state = monsterTrainer.apply(state, { by: 'seat', seat, command }, world).state;
    }
    return state;
  };
  forSeeds(12, (seed) => expect(play(seed, seededRandom(1))).toEqual(play(seed, seededRandom(2))));
});
