import { expect, test } from 'vitest';
import { zoneNamed } from './zones.ts';

test.each([
  ['America/New_York', ['America/New_York', ' new york ', 'NEW-YORK', 'america / new york', 'EST', 'Eastern Time']],
  ['Europe/London', ['london', 'UK', 'BST', 'Ｌｏｎｄｏｎ', 'London time']],
  ['America/Sao_Paulo', ['São Paulo', 'sao paulo']],
  ['Europe/Kyiv', ['kyiv', 'europe/kyiv']],
  ['Asia/Kolkata', ['Kolkata', 'ASIA/KOLKATA', 'Mumbai']],
  ['America/Los_Angeles', ['US/Pacific', 'Pacific Standard Time', 'san francisco']],
  ['UTC', ['utc', 'GMT']],
  ['+05:30', ['UTC+5:30', 'gmt +0530', '+05:30']],
  ['-03:00', ['UTC-3', 'GMT−3']],
])('%s is found by %j', (zone, names) => {
  expect(names.map(zoneNamed)).toEqual(names.map(() => zone));
});

test('every zone that the runtime lists is found by its own name', () => {
  const zones = Intl.supportedValuesOf('timeZone');
  expect(zones.filter((zone) => zoneNamed(zone) !== zone)).toEqual([]);
});

test.each(['', ' ', 'Narnia', 'IST', 'Europe/', 'UTC+15', '20:00', 'constructor'])('%j names no zone', (text) => {
  expect(zoneNamed(text)).toBeNull();
});
