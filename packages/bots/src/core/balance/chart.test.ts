import { expect, test } from 'vitest';
import { barChart } from './chart.ts';

const strokes = (svg) =>
  [...svg.matchAll(/H(\d+)" stroke="(#\w+)" stroke-width/g)].map(([, end, ink]) => ({ end, ink }));

test('bars are as long as their values, and one that misses the target stands out', () => {
  const bars = [0, 0.2, 0.3, 0.4].map((value) => ({ label: 'a', value }));
  const [zero, fifth, inside, outside] = strokes(barChart({ title: '', bars, target: { from: 0.18, to: 0.32 } }));
  expect((outside.end - zero.end) / (fifth.end - zero.end)).toBeCloseTo(2, 1);
  expect([inside.ink === fifth.ink, outside.ink === fifth.ink]).toEqual([true, false]);
});

test('a label stays text', () => {
  expect(barChart({ title: 'A & B', bars: [{ label: '<b>', value: 1 }] })).toMatch(/A &amp; B.*&lt;b>/s);
});
