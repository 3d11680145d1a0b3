import { seededDice } from '@monster-trainer/engine/core';
import { type Event, monsterTrainer, PRESETS } from '@monster-trainer/engine/trainer';
import { monster } from '@monster-trainer/engine/trainer/testing';
import type { Notice } from '@monster-trainer/protocol';
import { expect, test } from 'vitest';
import { GamePresenter, type Players } from './presenter.ts';

const { state: game } = monsterTrainer.setup(PRESETS.quick, ['s1', 's2'], { dice: seededDice(1), now: 0 });
const players: Players = {
  s1: { name: 'Ada', counter: 'flame' },
  s2: { name: 'Cy', counter: 'flame', formerNames: [{ name: 'Bo', until: 5 }] },
};
const moved = (move: number, events: Event[], notices: Notice[] = []) => ({ move, events, notices });
const texts = (lines: { text: string }[]) => lines.map(({ text }) => text.replace(/\p{Cf}/gu, ''));

function shownTo(seat: string, history: ReturnType<typeof moved>[]): GamePresenter {
  const presenter = new GamePresenter();
  presenter.playback.me.value = seat;
  presenter.jump(game, players, history);
  return presenter;
}

test('a reloaded log credits each move to the name that the seat and the Monster had then', () => {
  const { log } = shownTo('s1', [
    moved(3, [{ type: 'boughtMarks', seat: 's2', name: 'Pip', marks: 1 }]),
    moved(6, [{ type: 'renamed', seat: 's2', was: 'Pip', name: 'Max' }]),
    moved(7, [{ type: 'boughtMarks', seat: 's2', name: 'Max', marks: 1 }]),
  ]);
  expect(texts(log.value)).toEqual(['Bo buys 1 mark for Pip.', 'Pip is now called Max.', 'Cy buys 1 mark for Max.']);
});

test('a player’s own lines hold what others did to them and a bot did for them, however much has happened since', () => {
  const others = Array.from({ length: 200 }, (_, at) => moved(10 + at, [{ type: 'walkedAway', seat: 's2' }]));
  const { own } = shownTo('s1', [
    moved(6, [{ type: 'wonDuel', seat: 's2', loser: 's1' }]),
    moved(7, [{ type: 'walkedAway', seat: 's1' }], [{ type: 'timedOut', name: 'Ada' }]),
    moved(8, [], [{ type: 'timedOut', name: 'Cy' }]),
    ...others,
  ]);
  expect(texts(own.value)).toEqual([
    'Cy wins the duel with Ada.',
    'Ada walks away.',
    expect.stringMatching(/^Ada ran out of time/),
  ]);
});

test('whoever comes into a seat is told its past, and no longer that of the seat they had', () => {
  const presenter = shownTo('s1', [
    moved(6, [{ type: 'walkedAway', seat: 's1' }]),
    moved(7, [{ type: 'boughtMarks', seat: 's2', name: 'Pip', marks: 1 }]),
  ]);
  presenter.playback.me.value = 's2';
  expect(texts(presenter.own.value)).toEqual(['Cy buys 1 mark for Pip.']);
});

test('in a duel each blow stands under the emblem of whoever struck it', () => {
  const fighter = (seat: string) => ({ seat, monster: monster({ name: seat }) });
  const contest = { own: { faces: [] }, against: { faces: [] } };
  const blow = (side: string) => ({ type: 'attacked', seat: 's1', side, name: 'A', foe: 'B', damage: 0, contest });
  const began = { type: 'battleBegan', seat: 's1', battle: { home: fighter('s1'), away: fighter('s2') } };
  const { log } = shownTo('s1', [moved(6, [began, blow('home'), blow('away')] as Event[])]);
  expect(log.value.map(({ seat }) => seat)).toEqual(['s1', 's1', 's2']);
});
