// Formatting for the numbers, lists and names that go into sentences.

export { named } from '@monster-trainer/engine/core';

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

/** Making one takes far longer than using it, and a map's cards are named again at every move. */
const LIST = /* @__PURE__ */ new Intl.ListFormat('en-GB');

export const listOf = (items: string[]): string => LIST.format(items);

/** Never rounds a chance to certainty, either way. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1%';
  return whole === 100 && chance < 1 ? '>99%' : `${whole}%`;
}

export const average = (value: number): string => String(Number(value.toFixed(1)));

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
