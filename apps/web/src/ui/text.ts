// Formatting for the numbers, lists and names that go into sentences.

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${amount === 1 ? one : many}`;

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}\p{Script=Nko}]/u;

/** A player's text for use in a sentence. A right-to-left name is isolated, or it would reorder the words around it. */
export const named = (text: string): string => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

export const listOf = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);

/** Never rounds a chance to certainty, either way. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1%';
  return whole === 100 && chance < 1 ? '>99%' : `${whole}%`;
}

export const average = (value: number): string => String(Number(value.toFixed(1)));

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
