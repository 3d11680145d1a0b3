import { GAMES } from '../../games.ts';
import { Picks } from '../../ui/fields.tsx';

const PICKS = GAMES.map(({ id, name, about }) => ({
  value: id,
  content: (
    <>
      {name}
      <span class="aside">{about}</span>
    </>
  ),
}));

export const GamePicks = (props: { value: string; disabled?: boolean; onPick(ruleset: string): unknown }) => (
  <Picks hideLabel label="Game" look="tiles" picks={PICKS} {...props} />
);
