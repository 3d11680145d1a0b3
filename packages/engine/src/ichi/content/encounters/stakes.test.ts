import { expect, test } from 'vitest';
import type { Approach } from '../lore.ts';
import { check, item, money, paying, scene, simply, using } from '../scene.ts';
import { obviousIn, pointlessIn } from './stakes.fixture.ts';

const ford = (...approaches: Approach[]) => scene('Ford', 'A river.', ...approaches);
const swim = check('swim', 'Swim', ['', 'overcome'], ['', 'delay']);

test('a sure loss is pointless beside a check that risks only that loss', () => {
  expect(pointlessIn(ford(swim, simply('Wait', '', 'delay')))).toEqual(['Ford: Wait']);
  expect(pointlessIn(ford(swim, simply('Wade', '', 'loseItem')))).toEqual([]);
});

test('a check that brings more at the same risk makes another pointless, and one at a different risk does not', () => {
  const climb = (risk: 'delay' | 'pit') => check('climb', 'Climb', ['', 'overcome', money(100)], ['', risk]);
  expect(pointlessIn(ford(swim, climb('delay')))).toEqual(['Ford: Swim']);
  expect(pointlessIn(ford(swim, climb('pit')))).toEqual([]);
});

test('a tool is the obvious choice unless a gamble brings more, and a price keeps a sure thing from being so', () => {
  const rope = using('rope', 'Rope', '', 'overcome');
  const fish = check('swim', 'Swim', ['', 'overcome', item('kebble')], ['', 'delay']);
  expect(obviousIn(ford(swim, rope))).toEqual(['Ford: Rope']);
  expect(obviousIn(ford(fish, rope))).toEqual([]);
  expect(obviousIn(ford(swim, paying(50, 'Ferry', '', 'overcome')))).toEqual([]);
});
