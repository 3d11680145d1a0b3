import { expect, test } from 'vitest';
import { HIDDEN_STREAM } from '../core/dice.ts';
import { seededDice } from '../core/random.ts';
import { hears, REFEREE } from '../core/ruleset.ts';
import { playOut } from '../testing/random-play.ts';
import { DEFAULT_OPTIONS } from './options.ts';
import { ichiPlains } from './ruleset.ts';
import { frontier } from './testing/frontier.ts';
import { randomCampaign } from './testing/random-campaign.ts';
import { randomParties } from './testing/random-parties.ts';

/** The same table's dice over another hidden world. */
function dealWithHidden(seed, hiddenSeed) {
  const [table, hidden] = [seededDice(seed), seededDice(hiddenSeed)];
  const dice = { roll: (stream, ...roll) => (stream === HIDDEN_STREAM ? hidden : table).roll(stream, ...roll) };
  return ichiPlains.setup(DEFAULT_OPTIONS, ['ann'], { dice, now: 0 });
}

test('the hidden dice change the wilds, and nothing that is seen or told at the deal', () => {
  for (let seed = 0; seed < 4; seed++) {
    const [one, other] = [dealWithHidden(seed, 100), dealWithHidden(seed, 200)];
    expect(one.state.wilds).not.toEqual(other.state.wilds);
    expect(ichiPlains.view(one.state, 'ann')).toEqual(ichiPlains.view(other.state, 'ann'));
    expect(one.events).toEqual(other.events);
  }
});

test("no view depends on the wilds, the lore, or an expedition's hidden part", () => {
  const { wilds, lore } = dealWithHidden(9, 9).state;
  let moves = 0;
  for (const { state, seats } of playOut(randomCampaign(600), 1)) {
    if (moves++ % 10 > 0) continue;
    const trainers = Object.entries(state.trainers).map(([seat, trainer]) => [
      seat,
      { ...trainer, expedition: trainer.expedition && { ...trainer.expedition, hidden: { length: 99 } } },
    ]);
    // A plan that somebody has learned is read from the wilds. `gym.test.ts` shows that nobody else sees it.
    const learned = Object.values(state.trainers).flatMap(({ knows }) => Object.keys(knows.gymTeams));
    const gymPlans = { ...wilds.gymPlans, ...Object.fromEntries(learned.map((at) => [at, state.wilds.gymPlans[at]])) };
    const changed = { ...state, wilds: { ...wilds, gymPlans }, lore, trainers: Object.fromEntries(trainers) };
    for (const viewer of [...seats, null])
      expect(ichiPlains.view(changed, viewer)).toEqual(ichiPlains.view(state, viewer));
  }
});

/** Each hidden text, with whether a trainer has earned it. */
function hiddenTexts({ wilds, region }) {
  const designed = (index) => index >= wilds.pieces;
  const beenOn = (trainer, passage) =>
    Object.keys(region.routes).some(
      (id) =>
        wilds.surveys[id].landmark.text === passage.text &&
        (trainer.knows.routes[id] || trainer.expedition?.hidden.route === id || trainer.plight?.route === id),
    );
  return [
    ...wilds.unopened.flatMap(({ id, route }) => [`"${id}"`, route.name]).map((text) => [text, () => false]),
    ...Object.values(wilds.surveys).map(({ landmark }) => [landmark.text, (trainer) => beenOn(trainer, landmark)]),
    ...wilds.secrets.flatMap(({ text, clue }, index) =>
      designed(index)
        ? []
        : [
            [text, ({ knows }) => index in knows.secrets],
            [clue, ({ knows }) => index in knows.clues],
          ],
    ),
    [wilds.answer.text, ({ knows }) => knows.answer !== null],
  ];
}

test('no unopened route, landmark, clue, secret or answer reaches a viewer who has not learned it', () => {
  let earned = 0;
  for (const seed of [1, 2, 3]) {
    let before = {};
    for (const { state, events, seats } of playOut((seed === 3 ? randomParties : randomCampaign)(700), seed)) {
      const texts = hiddenTexts(state);
      for (const viewer of [...seats, null]) {
        const { open, secret } = ichiPlains.view(state, viewer);
        const heard = events.filter(({ to }) => hears(to, viewer));
        if (heard.length === 0) continue;
        const seen = JSON.stringify([heard, { ...open, almanac: null }, secret]);
        const selves = [before[viewer], state.trainers[viewer]].filter(Boolean);
        for (const [text, hasEarned] of texts) {
          if (!seen.includes(text)) continue;
          if (!selves.some(hasEarned)) expect.unreachable(`${viewer} was shown: ${text}`);
          earned++;
        }
      }
      before = state.trainers;
    }
  }
  expect(earned).toBeGreaterThan(100);
});

test("a spectator and other players see no trainer's purse, pack or knowledge, and no gym battle", () => {
  const { game } = frontier({ ann: { money: 4321, pack: { rope: 7 } }, bob: {} })
    .loose()
    .play('ann', { type: 'challengeGym' });
  for (const viewer of ['bob', null, 'constructor']) {
    const view = ichiPlains.view(game, viewer);
    expect(JSON.stringify(view)).not.toMatch(/4321|"rope":7/);
    expect([view.open.battles, view.open.trainers.ann.doing]).toEqual([{}, 'gym']);
  }
  expect(ichiPlains.view(game, 'constructor').secret).toBeNull();
  expect(JSON.stringify(ichiPlains.view(game, 'ann').secret)).toMatch(/4321.*"rope":7.*"kind":"gym"/);
});

test('the referee sees the wilds and every trainer, and has no choices', () => {
  const { game } = frontier({ ann: {} });
  const view = ichiPlains.view(game, REFEREE);
  expect(view.secret).toMatchObject({ role: 'referee', wilds: game.wilds, trainers: game.trainers });
  expect(ichiPlains.choices(view)).toEqual([]);
});

test('what a move leaves alone is the same object in the next view', () => {
  const table = frontier({ ann: {}, bob: {} });
  const before = ichiPlains.view(table.game, null).open;
  const after = ichiPlains.view(table.play('ann', { type: 'job' }, 1).game, null).open;
  expect(after.trainers.ann).not.toBe(before.trainers.ann);
  expect(after.trainers.bob).toBe(before.trainers.bob);
  for (const part of ['almanac', 'region', 'calls', 'battles']) expect(after[part]).toBe(before[part]);
});

test('a view is the one that would be made afresh, and a part that equals the last one is the same object', () => {
  let before = null;
  let shared = 0;
  for (const { state } of playOut(randomParties(400), 4)) {
    const { open } = ichiPlains.view(state, null);
    const unseen = { ...state, region: { ...state.region, map: { ...state.region.map } } };
    const afresh = ichiPlains.view(unseen, null).open;
    for (const part of ['trainers', 'battles', 'calls', 'waiting'])
      expect(JSON.stringify(open[part])).toBe(JSON.stringify(afresh[part]));
    if (String(open.waiting) === String(before?.waiting)) expect(open.waiting).toBe(before.waiting);
    if (open === before) shared++;
    before = open;
  }
  expect(shared).toBeGreaterThan(50);
});
