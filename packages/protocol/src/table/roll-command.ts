// Reading `/roll 2d6+1` in a post.

export const ROLL_LIMITS = { rolls: 5, dice: 20, sides: 1000, plus: 1000 } as const;

export interface AskedRoll {
  count: number;
  sides: number;
  plus: number;
}

const COMMAND = /(?<=^|\s)\/roll(?![a-z])/g;
/** What comes after may be a reason, but not more arithmetic, which would be left out without a word. */
const DICE = /^ ?(\d*) ?d ?(\d+)(?: ?([-+]) ?(\d+))?(?![\da-z]|[.,]\d| ?[-+*/×] ?d?\d)/;

const isWithin = ({ count, sides, plus }: AskedRoll): boolean =>
  count >= 1 &&
  count <= ROLL_LIMITS.dice &&
  sides >= 2 &&
  sides <= ROLL_LIMITS.sides &&
  Math.abs(plus) <= ROLL_LIMITS.plus;

/** The rolls that a tidied text asks for, or null if any cannot be made. A bare `/roll` inside a sentence is a word. */
export function rollsAskedIn(text: string): AskedRoll[] | null {
  const plain = text.normalize('NFKC').toLowerCase().replaceAll('−', '-');
  const asked: AskedRoll[] = [];
  for (const { index, 0: command } of plain.matchAll(COMMAND)) {
    const rest = plain.slice(index + command.length);
    const [, count, sides, sign = '+', plus = '0'] = DICE.exec(rest) ?? [];
    if (!sides && index > 0 && plain[index - 1] !== '\n' && !/^ ?d?\d/.test(rest)) continue;
    const roll = { count: Number(count || 1), sides: Number(sides), plus: Number(sign + plus) || 0 };
    if (!isWithin(roll) || asked.push(roll) > ROLL_LIMITS.rolls) return null;
  }
  return asked;
}
