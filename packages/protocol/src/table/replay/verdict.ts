// Saying what verifying the dice has found.
import type { DiceVerdict, Restore } from './verify.ts';

const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`;

const wordRestore = ({ move, seal, rolls }: Restore): string =>
  `At move ${move} the game was restored from a backup and took a new seal, ${seal}, which covers ${counted(rolls, 'roll')}.`;

function wordFair({
  rolls,
  dice,
  through,
  withheld,
  posted,
  restores = [],
}: Extract<DiceVerdict, { is: 'fair' }>): string {
  const all = `All ${rolls} rolls (${dice} dice)${through ? ` up to the end of year ${through}` : ''}`;
  const unseen = restores.find(({ witnessed }) => !witnessed);
  return [
    restores.length > 0
      ? `${all} follow from the game’s ${restores.length + 1} seals.`
      : `${all} follow from the secret that was sealed before the game.`,
    posted && `The same holds for ${counted(posted, 'roll')} made in threads.`,
    ...restores.map(wordRestore),
    unseen &&
      `Anyone could add a restore to a replay, so trust the rolls after move ${unseen.move} only if the table itself showed the last of these seals.`,
    through &&
      'Later rolls can be verified when their year ends, and those of the hidden world when the campaign does.',
    withheld && `The dice shown in ${counted(withheld, 'move')} must wait for the campaign’s end too.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The only game with epochs has one a year. */
export function wordVerdict(verdict: DiceVerdict): string {
  switch (verdict.is) {
    case 'fair':
      return wordFair(verdict);
    case 'unfinished':
      return 'The dice cannot be verified yet: their secret is revealed when the game ends, or a year of a campaign does.';
    case 'wrongSecret':
      return 'The revealed secret is not the one that was sealed before the game.';
    case 'wrongSalts':
      return 'The salts mixed into the dice are not the ones that the players gave.';
    case 'altered': {
      const { move, roll, expected } = verdict;
      return `Move ${move} has an altered roll: roll ${roll.index} of stream ${roll.stream} shows ${roll.faces.join(' ')}, but the secret gives ${expected.faces.join(' ')} as its roll ${expected.index}.`;
    }
    case 'misshown':
      return `Move ${verdict.move} has an altered roll: it shows ${verdict.faces.join(' ') || 'dice'}, which it did not roll.`;
  }
}
