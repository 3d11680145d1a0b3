// The real server, with a campaign's dice loaded so that a test's story is bound to happen. Each move is tried on
// several seeded throws, under the real rules, and one is kept: the worst for the second seat in the first month, and
// otherwise the best for whoever moved. No seed is picked to suit the content, so a change to it leaves the story alone.
import { crc32 } from 'node:zlib';
import { seededDice } from '@monster-trainer/engine/core';
import { battleOf } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { serveAltered } from './altered.ts';

const THROWS = 60;

function troubleOf({ trainers, battles }, seat) {
  const trainer = trainers[seat];
  if (!trainer) return 0;
  const battle = battleOf(battles, seat);
  const health = (battle?.home.team ?? trainer.team).reduce((sum, { hp }) => sum + hp, 0);
  return (trainer.plight ? 1000 : 0) + (battle?.kind === 'angry' ? 200 : 0) + 50 * trainer.injuries - health;
}

function apply(state, act, world) {
  const seed = crc32(JSON.stringify([state.month, state.trainers[act.seat], battleOf(state.battles, act.seat)]));
  const outcomes = Array.from({ length: act.by === 'seat' ? THROWS : 1 }, (_, attempt) =>
    ichiPlains.apply(state, act, { ...world, dice: seededDice(seed + attempt) }),
  );
  const luck = state.month === 1 && act.seat === state.seats[1] ? -1 : 1;
  const badness = (outcome) => (outcome.ok ? luck * troubleOf(outcome.state, act.seat) : 0);
  return outcomes.reduce((kept, outcome) => (badness(outcome) < badness(kept) ? outcome : kept));
}

const setup = (options, seats, world, pack) =>
  ichiPlains.setup(options, seats, { ...world, dice: seededDice(1) }, pack);

await serveAltered({ setup, apply });
