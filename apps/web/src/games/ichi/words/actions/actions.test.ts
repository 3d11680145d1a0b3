import { pick, sample, seededDice, seededRandom } from '@monster-trainer/engine/core';
import { DEFAULT_OPTIONS } from '@monster-trainer/engine/ichi';
import { ichiPlains } from '@monster-trainer/engine/ichi/host';
import { expect, test } from 'vitest';
import { playersNamed } from '../specimens.fixture.ts';
import { actionOf, MENU, menuEntryOf, typesWhere, wordCommand } from './index.ts';

const players = playersNamed({ a: 'Ann', b: 'Bo' });

/** Every decision of random play, in which each type of command is as likely as another. */
function* decisions(moves) {
  const [random, world] = [seededRandom(1), { dice: seededDice(1), now: 0 }];
  let { state } = ichiPlains.setup(DEFAULT_OPTIONS, Object.keys(players), world);
  for (let move = 0; move < moves; move++) {
    const seat = pick(random, ichiPlains.waitingOn(state));
    const view = ichiPlains.view(state, seat);
    const choices = ichiPlains.choices(view);
    yield { open: view.open, own: view.secret, trainer: view.secret.trainer, seat, players, choices };
    const open = choices.filter(({ shut, free }) => !shut && !free);
    const type = pick(random, [...new Set(open.map(({ command }) => command.type))]);
    const ofType = open.filter(({ command }) => command.type === type);
    const applied = ichiPlains.apply(state, { by: 'seat', seat, command: sample(pick(random, ofType), random) }, world);
    if (applied.ok) state = applied.state;
  }
}

const played = [...decisions(400)];

test('every choice that the rules offer has a button with no slip in it', () => {
  const buttons = played.flatMap((campaign) =>
    campaign.choices.map(({ command }) => ({ type: command.type, ...wordCommand(command, campaign) })),
  );
  expect(new Set(buttons.map(({ type }) => type)).size).toBeGreaterThan(40);
  expect(buttons.filter(({ label, notes = [] }) => /^$|undefined|NaN/.test([label, ...notes].join(' ')))).toEqual([]);
});

test('every choice that a battle owes has its place among the battle’s buttons', () => {
  const owed = played.flatMap(({ own, choices }) => (own.battle ? choices.filter(({ free }) => !free) : []));
  expect(owed.length).toBeGreaterThan(0);
  expect(owed.filter(({ command }) => !actionOf(command.type).drawer)).toEqual([]);
});

test('an action that the menu takes at once can be taken in only one way', () => {
  const direct = [...MENU.major, ...MENU.minor].filter((type) => !menuEntryOf(type).list);
  const ways = played.flatMap(({ choices }) =>
    direct.map((type) => choices.filter(({ command }) => command.type === type).length),
  );
  expect(Math.max(...ways)).toBe(1);
});

test('no event is worded by two descriptors', () => {
  const events = typesWhere(() => true).flatMap((type) => Object.keys(actionOf(type).events ?? {}));
  expect(events).toEqual([...new Set(events)]);
});
