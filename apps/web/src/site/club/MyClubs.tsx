// The home page's list of a profile's clubs and invitations, and the way to start one.
import { myClubs } from '@monster-trainer/client/core';
import { useState } from 'preact/hooks';
import { remembered } from '../../browser/remembered.ts';
import { BASE } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { lazily } from '../../ui/loading.tsx';
import { usePolled } from './use-polled.ts';
import './parts.css';

const REFRESH_MS = 10_000;
const MOST_DECLINED = 50;
const ABOUT = 'A private page for your group, with its tables, ratings, rivalries and hall of champions.';

const declined = remembered<string[]>('declinedClubs', []);

const decline = (id: string) => {
  declined.value = [...declined.value, id].slice(-MOST_DECLINED);
};

// The home page has a budget for scripts, and most visitors need neither.
const ClubRow = lazily(async () => (await import('./ClubRow.tsx')).ClubRow);
const NewClub = lazily(async () => (await import('./NewClub.tsx')).NewClubDialog);

export function MyClubs() {
  const [founding, setFounding] = useState(false);
  const { value } = usePolled(
    () => myClubs(BASE),
    () => REFRESH_MS,
  );
  const clubs = value?.filter(({ id, invited }) => !invited || !declined.value.includes(id));
  if (!clubs) return null;
  return (
    <section class="paper my-clubs" aria-labelledby="my-clubs">
      <header class="row spread">
        <h2 id="my-clubs">{clubs.length > 0 ? 'My clubs' : 'Clubs'}</h2>
        <Button look={clubs.length > 0 ? 'quiet' : 'plain'} icon="crown" onClick={() => setFounding(true)}>
          Start a club
        </Button>
      </header>
      {clubs.length === 0 && <p class="aside">{ABOUT}</p>}
      <ul>
        {clubs.map((club) => (
          <ClubRow key={club.id} club={club} onHide={() => decline(club.id)} />
        ))}
      </ul>
      {founding && <NewClub about={ABOUT} onClose={() => setFounding(false)} />}
    </section>
  );
}
