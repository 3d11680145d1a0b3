import { GAMES, type GameId } from '../../games.ts';
import { Picks } from '../../ui/fields.tsx';

const PICKS = (Object.keys(GAMES) as GameId[]).map((value) => ({
  value,
  content: (
    <>
      {GAMES[value].name}
      <span class="aside">{GAMES[value].about}</span>
    </>
  ),
}));

export const GamePicks = (props: { value: string; disabled?: boolean; onPick(game: GameId): unknown }) => (
  <Picks hideLabel label="Game" look="tiles" picks={PICKS} {...props} value={props.value as GameId} />
);
