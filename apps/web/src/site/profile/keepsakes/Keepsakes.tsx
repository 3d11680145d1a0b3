// The profile page's glimpse of its collection.
import { fetchKeptTeams } from '@monster-trainer/client/core';
import { BASE } from '../../../route.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { useLoaded } from '../../../ui/loading.tsx';
import { CreaturePicture } from '../../CreaturePicture.tsx';
import './keepsakes.css';

const GLIMPSED = 5;

export function Keepsakes() {
  const { value } = useLoaded(() => fetchKeptTeams(BASE), []);
  const latest = value?.teams.flatMap(({ ruleset, team }) => team.map((creature) => ({ ruleset, creature }))) ?? [];
  return (
    <section class="paper stack" aria-labelledby="my-collection">
      <h2 id="my-collection">My collection</h2>
      <div class="kept-glimpse">
        {latest.slice(0, GLIMPSED).map(({ ruleset, creature }, at) => (
          <CreaturePicture key={at} ruleset={ruleset} of={creature} />
        ))}
      </div>
      <p>Your teams from past games, the species that you have met, and your favourite builds.</p>
      <a class="button" href="collection">
        <Icon name="book" />
        Open my collection
      </a>
    </section>
  );
}
