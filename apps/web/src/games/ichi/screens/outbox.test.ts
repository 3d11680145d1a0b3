import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

/** Presses all of them before any is answered. */
async function pressAtOnce(commands, accepts = (_command) => true) {
  const outbox = new Outbox();
  const traffic = [];
  const send = async (command) => {
    traffic.push(`sent ${command.type}`);
    await Promise.resolve();
    traffic.push('answered');
    return accepts(command);
  };
  const results = await Promise.all(commands.map((command) => outbox.add(command, () => send(command))));
  expect(outbox.unanswered).toEqual([]);
  return { traffic: traffic.join(', '), results };
}

test('every quick press in the shop is sent, each once the last has been answered', async () => {
  expect(await pressAtOnce([{ type: 'buy' }, { type: 'buy' }, { type: 'clinic' }])).toEqual({
    traffic: 'sent buy, answered, sent buy, answered, sent clinic, answered',
    results: [true, true, true],
  });
});

test.each(['levelUp', 'design', 'grant', 'postNews'])(
  '%s pressed again before its answer is sent once',
  async (type) => {
    expect((await pressAtOnce([{ type }, { type }])).traffic).toBe(`sent ${type}, answered`);
  },
);

test('a refusal ends a run of the same press, and no other', async () => {
  const presses = [{ type: 'buy' }, { type: 'buy' }, { type: 'sell' }];
  expect(await pressAtOnce(presses, ({ type }) => type === 'sell')).toEqual({
    traffic: 'sent buy, answered, sent sell, answered',
    results: [false, false, true],
  });
});
