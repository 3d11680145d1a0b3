import { monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import { scene } from '@monster-trainer/engine/trainer/testing';
import { expect, test } from 'vitest';
import { play } from '../core/sim/play.ts';
import { trainerBots } from './levels.ts';
import { winChances } from './win-chances.ts';

// The full calibration in docs/bots.md.
const CALIBRATING = process.env.npm_lifecycle_event === 'calibrate';
const [GAMES, BANDS] = CALIBRATING ? [400, 5] : [24, 2];

/** Each player's chance as each round begins, with the share of the win that they went on to have. */
async function forecastsOf(seed) {
  const bot = seed % 2 ? trainerBots.hard : trainerBots.normal;
  const options = seed % 4 < 2 ? PRESETS.quick : PRESETS.classic;
  const rounds = [];
  const enough = (game) => {
    if (game.round > rounds.length) rounds.push(winChances(game));
    return false;
  };
  const bots = { a: bot, b: bot, c: bot, d: bot };
  const { outcome } = await play({
    ruleset: monsterTrainer,
    options,
    bots,
    seed: 1000 + seed,
    mostCommands: 5000,
    enough,
  });
  const wonBy = (seat) => (outcome.winners.includes(seat) ? 1 / outcome.winners.length : 0);
  return rounds.flatMap(Object.entries).map(([seat, chance]) => ({ chance, won: wonBy(seat) }));
}

test('players win about as often as their chances say', async () => {
  const forecasts = [];
  for (let seed = 0; seed < GAMES; seed++) forecasts.push(...(await forecastsOf(seed)));
  for (let band = 0; band < BANDS; band++) {
    const within = forecasts.filter(({ chance }) => Math.min(BANDS - 1, Math.floor(chance * BANDS)) === band);
    const [said, won] = ['chance', 'won'].map(
      (key) => (100 * within.reduce((sum, each) => sum + each[key], 0)) / within.length,
    );
    if (CALIBRATING) console.log(`said ${said.toFixed(0)}%, won ${won.toFixed(0)}%, of ${within.length}`);
    expect(Math.abs(said - won)).toBeLessThan(CALIBRATING ? 8 : 15);
  }
}, 600_000);

test('a leg of the title match that is won raises the chance', () => {
  const { game } = scene({ ann: { rank: 9 }, bob: { rank: 9 } }, { options: { pace: 'allAtOnce' } });
  const teamOf = (seat) => game.titleholder.team.map((monster, index) => ({ ...monster, id: `${seat}${index}` }));
  const chanceWith = (legs) => {
    const { ann, bob } = game.trainers;
    return winChances({
      ...game,
      trainers: { ann: { ...ann, team: teamOf('a'), legs }, bob: { ...bob, team: teamOf('b') } },
    }).ann;
  };
  expect(chanceWith([])).toBeCloseTo(0.5, 9);
  expect(chanceWith([{ monster: 'a0', foe: 'title.0' }])).toBeGreaterThan(0.55);
});
