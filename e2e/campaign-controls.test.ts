// Whatever the rules leave open can be done by pressing controls. The screen is a phone's, which hides the most.
import { choiceFor, objection, REFEREE } from '@monster-trainer/engine/core';
import { ITEM_IDS, RULES } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { ichiRequests } from '@monster-trainer/protocol/ichi';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launch, newPerson, PHONE } from './support/browser.ts';
import { crawl, serveStill } from './support/crawl.ts';
import { DESKS, POSITIONS } from './support/positions.ts';

let [still, browser, page] = [];
beforeAll(async () => {
  [still, browser] = await Promise.all([serveStill(), launch()]);
  page = await newPerson(browser, PHONE);
  await page.goto(still.url);
}, 180_000);
afterAll(() => Promise.all([browser?.close(), still?.close()]));

/** Each value of each range, on its own. Amounts and text are free, but for the dice that an attack spends. */
const variations = (ranges = {}) =>
  Object.entries(ranges).flatMap(([field, range]) => {
    if (range.kind === 'fields') return variations(range.fields).map((part) => ({ [field]: part }));
    const dice = field === 'dice' ? Array.from({ length: range.max }, (_, at) => at + 1) : [];
    return (range.values ?? dice).map((value) => ({ [field]: value }));
  });

const openTo = (game) => ichiPlains.choices(ichiPlains.view(game, 'ann')).filter(({ shut }) => !shut);

function waysOf({ command, ranges = {} }) {
  const fixed = Object.fromEntries(Object.entries(command).filter(([field]) => !ranges[field]));
  return [{}, ...variations(ranges)].map((part) => ({ ...fixed, ...part }));
}

/** Each opens an editor of endless settings, which has tests of its own. */
const UNPRESSED = ['Workshop', 'Change my face'];
/** Forms of many settings that nearly every position has. Each is gone through where one of its commands is sought. */
const LONG_FORMS = {
  'Time away': ['setStanding'],
  'Party terms': ['setTerms', 'takePart', 'leaveParty'],
};
const unpressedFor = (wanted) => [
  ...UNPRESSED,
  ...Object.keys(LONG_FORMS).filter((name) => !wanted.some(({ type }) => LONG_FORMS[name].includes(type))),
];

async function pressEverything(game, viewer, wanted, wanderings = 2000) {
  const seats = Object.fromEntries(
    game.seats.map((seat) => [seat, { name: seat, person: seat, counter: 'flame', decision: 0 }]),
  );
  const position = { view: ichiPlains.view(game, viewer), table: { move: 1, seats }, host: viewer === REFEREE };
  const found = await page.evaluate(crawl, { position, wanted, wanderings, unpressed: unpressedFor(wanted) });
  expect(page.faults.splice(0)).toEqual([]);
  return found;
}

test('the positions open every kind of command, the buying of every item, and a use for each that is used', () => {
  const commands = POSITIONS.flatMap(([, make]) => openTo(make().game).flatMap(waysOf));
  // Standing orders are followed by the bot that stands in for their author.
  const forPeople = Object.keys(RULES).filter((type) => type !== 'followStanding');
  expect(new Set(commands.map(({ type }) => type))).toEqual(new Set(['create', ...forPeople]));
  const bought = commands.flatMap(({ type, thing }) => (type === 'buy' ? thing : []));
  expect(ITEM_IDS.filter((item) => !bought.includes(item))).toEqual([]);
  // Gear works by being carried, and Kebble, Matches and Repel have commands of their own.
  expect(ITEM_IDS.filter((item) => !commands.some((command) => command.item === item))).toEqual([
    ...['repel', 'kebble', 'rope', 'flashlight', 'matches', 'runningShoes', 'tent'],
  ]);
});

/** These positions name their seats, where a table numbers them. */
const asAtATable = (sent) => JSON.parse(JSON.stringify(sent).replaceAll('"ann"', '"s1"').replaceAll('"bob"', '"s2"'));

const ANY_TIME = ['design', 'proposePlan', 'nickname', 'setRoutine', 'leaveOrders', 'setStanding', 'setTerms', 'give'];
const sought = new Set();
/** Variants of one position share the work, and so do all for the forms that are open at any time. */
const SEARCHES = POSITIONS.map(([name, make]) => {
  const { game } = make();
  const wanted = openTo(game)
    .flatMap(waysOf)
    .filter((way) => {
      const key = JSON.stringify([way, ANY_TIME.includes(way.type) || name.replace(/, with .*/, '')]);
      return !sought.has(key) && sought.add(key);
    });
  return [name, game, wanted];
});

test.each(SEARCHES)('%s, every open choice has controls, and they send nothing else', async (_, game, wanted) => {
  const open = openTo(game);
  const { sent, missed } = await pressEverything(game, 'ann', wanted);
  expect(missed).toEqual([]);
  const refused = (command) => !choiceFor(open, command) || objection(choiceFor(open, command), command);
  expect(sent.filter(refused)).toEqual([]);
  for (const command of sent) ichiRequests.command.parse(asAtATable(command));
});

test('every order of the host and the referee has controls', async () => {
  const sent = [];
  for (const [make, wanted] of DESKS) {
    const found = await pressEverything(make().game, REFEREE, wanted);
    expect(found.missed).toEqual([]);
    sent.push(...found.sent.map((order) => ichiRequests.order.parse(asAtATable(order)).type));
  }
  const types = ichiRequests.order.options.flatMap(({ shape: { type } }) => type.options ?? type.value);
  // These take forms that are filled in with sense, as `workshop.test.ts` does.
  expect(new Set([...sent, 'make', 'unmake', 'release'])).toEqual(new Set(types));
});

test('a command that no control sends is reported', async () => {
  const { game } = POSITIONS.find(([name]) => name === 'stuck')[1]();
  const { missed } = await pressEverything(game, 'ann', [{ type: 'job' }, { type: 'giveUp' }], 20);
  expect(missed).toEqual([{ type: 'job' }]);
});
