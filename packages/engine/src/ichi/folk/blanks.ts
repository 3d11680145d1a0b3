/** Fills in each `{blank}` that has a word. What is filled in is not read again, so a nickname stays as it was typed. */
export const filled = (text: string, words: Record<string, string>): string =>
  text.replace(/\{(\w+)\}/g, (blank, name: string) => words[name] ?? blank);
