import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { WebManifest } from '../../manifest.ts';
import { Picks } from '../../ui/fields.tsx';

/** The registry's games. It is a context because a game's screens, which the registry imports, use this picker. */
export const OfferedGames = createContext<WebManifest[]>([]);

export function GamePicks(props: { value: string; disabled?: boolean; onPick(ruleset: string): unknown }) {
  const picks = useContext(OfferedGames).map(({ id, name, about }) => ({
    value: id,
    content: (
      <>
        {name}
        <span class="aside">{about}</span>
      </>
    ),
  }));
  return <Picks hideLabel label="Game" look="tiles" picks={picks} {...props} />;
}
