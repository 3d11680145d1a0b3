// A profile's favourite builds. Each game shows its own.
import { gameById } from '../../../games.ts';
import { Confirm } from '../../../ui/Confirm.tsx';
import { Lazy } from '../../../ui/loading.tsx';
import { useFavourites } from './use-favourites.ts';

export function KeptBuilds() {
  const { favourites, remove } = useFavourites();
  return (
    <section class="paper stack" aria-labelledby="kept-builds">
      <h2 id="kept-builds">Favourite builds</h2>
      <p class="aside">
        Keep one under “Design my own”, and start from it in any later game. It has the same dice as any other.
      </p>
      <ul class="kept-builds">
        {favourites?.map(({ id, ruleset, build }) => {
          const load = gameById(ruleset)?.screens.favourite;
          return (
            <li key={id}>
              {load && <Lazy load={load} props={{ build }} />}
              <Confirm
                text="Remove"
                question="This build will be gone from your favourites."
                onConfirm={() => remove(id)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
