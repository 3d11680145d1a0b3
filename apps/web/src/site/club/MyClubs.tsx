// The home page's list of a profile's clubs and invitations, and the way to start one.
import { myClubs } from '@monster-trainer/client/core';
import type { ClubListing } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { remembered } from '../../browser/remembered.ts';
import { BASE } from '../../route.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { count } from '../../ui/text.ts';
import { clubAddress } from './link.ts';
import { NewClub } from './NewClub.tsx';
import { Crest, Huddle } from './parts.tsx';
import { usePolled } from './use-polled.ts';

const REFRESH_MS = 10_000;
const MOST_DECLINED = 50;
const ABOUT = 'A private page for your group, with its tables, ratings, rivalries and hall of champions.';

const declined = remembered<string[]>('declinedClubs', []);

function Row({ club: { id, name, members, invited, openTables } }: { club: ClubListing }) {
  const decline = () => {
    declined.value = [...declined.value, id].slice(-MOST_DECLINED);
  };
  return (
    <li>
      <Crest id={id} />
      <div>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p class="row aside">
          <Huddle members={members} most={5} />
          {invited && <b class="tag gold">You are invited</b>}
          {openTables > 0 && <b class="tag good">{count(openTables, 'table')} open</b>}
        </p>
      </div>
      {invited && (
        <Button look="quiet" label={`Hide ${name}`} onClick={decline}>
          Hide
        </Button>
      )}
      <a class={`button${invited ? ' main' : ''}`} href={clubAddress(id)} aria-label={`Open ${name}`}>
        Open
      </a>
    </li>
  );
}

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
          <Row key={club.id} club={club} />
        ))}
      </ul>
      {founding && (
        <Dialog title="Start a club" onClose={() => setFounding(false)}>
          <p>{ABOUT} One link lets your friends in.</p>
          <NewClub />
        </Dialog>
      )}
    </section>
  );
}
