import { pack, Unpackr } from '@colyseus/msgpackr';
import { randomBot } from '@monster-trainer/bots';
import { seededDice, seededRandom } from '@monster-trainer/engine/core';
import { monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import { expect, test } from 'vitest';
import { packed, RECORDS } from './packing.ts';

const newcomer = () => new Unpackr({ structures: structuredClone(RECORDS) });

test('a message of many unknown shapes is read by a newcomer, and by one who has read others', () => {
  const regular = newcomer();
  for (let move = 0; move < 5; move++) {
    const events = Array.from({ length: 90 }, (_, at) => ({ type: 'odd', [`f${(at + move) % 70}`]: { [at % 3]: at } }));
    const moved = { move, notices: [], events };
    const bytes = packed(moved);
    expect([regular.unpack(bytes), newcomer().unpack(bytes)]).toEqual([moved, moved]);
  }
});

test('the records fit the events of Monster Trainer, so that they pack to under half', async () => {
  const [world, random] = [{ dice: seededDice(1), now: 0 }, seededRandom(1)];
  const bytes = { packed: 0, plain: 0 };
  let { state } = monsterTrainer.setup(PRESETS.classic, ['s1', 's2'], world);
  for (let move = 0; move < 300 && !monsterTrainer.outcome(state); move++) {
    const [seat] = monsterTrainer.waitingOn(state);
    const command = await randomBot(monsterTrainer).decide(monsterTrainer.view(state, seat), random);
    const step = monsterTrainer.apply(state, { by: 'seat', seat, command }, world);
    const moved = { move, notices: [], events: step.events.map(({ event }) => event) };
    expect(newcomer().unpack(packed(moved))).toEqual(moved);
    bytes.packed += packed(moved).length;
    bytes.plain += pack(moved).length;
    state = step.state;
  }
  expect(bytes.packed).toBeLessThan(bytes.plain / 2);
});
