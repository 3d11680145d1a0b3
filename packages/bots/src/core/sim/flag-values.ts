// Reading the value of a flag. Each throws a sentence that says what is wrong with it.

export function named<T>(flag: string, text: string, table: Record<string, T>): T {
  const entry = Object.entries(table).find(([name]) => name === text);
  if (!entry) throw new Error(`--${flag} must be ${Object.keys(table).join(' or ')}, not "${text}".`);
  return entry[1];
}

export function whole(flag: string, text: string, min: number, max: number): number {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= min && value <= max) return value;
  throw new Error(`--${flag} must be a whole number from ${min} to ${max}, not "${text}".`);
}
