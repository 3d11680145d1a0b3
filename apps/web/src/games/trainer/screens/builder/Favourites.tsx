// The builds that a player has kept: one to start from, and the way to keep another.
import { type Build, monsterTrainer, starterOf } from '@monster-trainer/engine/trainer';
import { useFavourites } from '../../../../site/profile/keepsakes/use-favourites.ts';
import { profile } from '../../../../site/profile/profile.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Portrait } from '../../art/Portrait.tsx';
import { TERMS, TYPE_NAMES } from '../../words/terms.ts';
import { completed } from './design.ts';
import './favourites.css';

/** The server keeps only what parses as a build. */
export function FavouriteBuild({ build }: { build: object }) {
  const starter = starterOf(build as Build, '');
  return (
    <span class="favourite-build">
      <Portrait monster={starter} />
      <span>
        <bdi>{starter.name}</bdi>
        <span class="aside">
          {TYPE_NAMES[starter.type]}, {TERMS[starter.special]}
        </span>
      </span>
    </span>
  );
}

export function Favourites({ build, onPick }: { build: Build; onPick(build: Build): void }) {
  const { favourites = [], add } = useFavourites();
  if (!profile.value) return null;
  const kept = favourites.filter(({ ruleset }) => ruleset === monsterTrainer.id);
  return (
    <fieldset class="favourites">
      <legend class={kept.length > 0 ? 'label' : 'unseen'}>
        {kept.length > 0 ? 'Start from a favourite' : 'Favourites'}
      </legend>
      <div>
        {kept.map(({ id, build: favourite }) => (
          <Button key={id} onClick={() => onPick({ ...(favourite as Build), place: build.place })}>
            <FavouriteBuild build={favourite} />
          </Button>
        ))}
        <Button icon="love" onClick={() => add(monsterTrainer.id, completed(build))}>
          Keep as a favourite
        </Button>
      </div>
    </fieldset>
  );
}
