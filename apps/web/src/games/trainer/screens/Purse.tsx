import { useRef } from 'preact/hooks';
import { Icon } from '../../../ui/Icon.tsx';
import { count } from '../../../ui/text.ts';

/** The player's coins, and what they have gained or lost by and since their last move. */
export function Purse({ coins, lastMove }: { coins: number; lastMove: number }) {
  const seen = useRef({ coins, lastMove, before: coins });
  const { current } = seen;
  seen.current = { coins, lastMove, before: lastMove === current.lastMove ? current.before : current.coins };
  const change = coins - seen.current.before;
  return (
    <span>
      {change !== 0 && <b class={`tag ${change > 0 ? 'good' : 'bad'}`}>{change > 0 ? `+${change}` : `−${-change}`}</b>}
      {change === 0 && <Icon name="coins" />}
      <span>{count(coins, 'coin')}</span>
    </span>
  );
}
