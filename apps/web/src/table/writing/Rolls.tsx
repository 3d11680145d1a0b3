// The dice of a post. Text cannot be made to look like them.
import type { PostDice } from '@monster-trainer/protocol/table';
import { Icon } from '../../ui/Icon.tsx';
import { totalOf, wordDice } from './words.ts';

/** `verified` is null until their secret has been revealed. */
export const Rolls = ({ dice, verified = null }: { dice: PostDice; verified?: boolean | null }) => (
  <ul class="post-rolls">
    {dice.rolls.map((roll) => (
      <li key={roll.index}>
        <Icon name="dice" />
        <span>
          <span class="unseen">Rolled </span>
          {wordDice(roll)}
        </span>
        {roll.faces.map((face, at) => (
          <span key={at} class="post-die">
            {face}{' '}
          </span>
        ))}
        <b>= {totalOf(roll)}</b>
        {verified !== null && (
          <span class={`tag ${verified ? 'good' : 'bad'}`}>{verified ? 'Verified' : 'Altered'}</span>
        )}
      </li>
    ))}
  </ul>
);
