// What a table says of its club, in its lobby and at its result.
import { ApiError, bringToClub, clubOfTable, joinClub } from '@monster-trainer/client/core';
import { belongs, seatById } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { BASE, goTo } from '../../route.ts';
import type { TableProps } from '../../table/session.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { lazily } from '../../ui/loading.tsx';
import { toast } from '../../ui/toasts.tsx';
import { profile } from '../profile/profile.ts';
import { asMember } from './identity.ts';
import { clubAddress } from './link.ts';
import { Crest } from './parts.tsx';
import { usePolled } from './use-polled.ts';

const KeepTogether = lazily(async () => (await import('./KeepTogether.tsx')).KeepTogether);

/** At a result, another player may start a club at any moment. */
const REFRESH_MS = { over: 3000, lobby: 60_000 };

const report = (error: unknown) => toast(wordFailure(error));

/** The club's door asks for a name, if the seat's will not do. */
async function accept(id: string, name = ''): Promise<void> {
  await joinClub(BASE, id, await asMember(name)).catch((error: unknown) => {
    if (!(error instanceof ApiError && ['nameTaken', 'badRequest'].includes(error.code))) throw error;
  });
  goTo(clubAddress(id));
}

function Offer({ code, name }: { code: string; name?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <div class="club-note">
      <p>
        <b>Same again next week?</b> A club keeps your ratings and champions.
      </p>
      <Button icon="people" onClick={() => setOpen(true)}>
        Keep this group together
      </Button>
      {open && <KeepTogether code={code} name={name} onClose={() => setOpen(false)} />}
    </div>
  );
}

function Known({ snapshot: { table, seat } }: Pick<TableProps, 'snapshot'>) {
  const over = table.phase === 'over';
  const { value: club, reload } = usePolled(
    () => clubOfTable(BASE, table.code),
    () => REFRESH_MS[over ? 'over' : 'lobby'],
  );
  const myName = seatById(table, seat)?.name;
  const people = Object.values(table.seats).filter(({ person }) => person).length;
  if (!club) return club === null && over && people > 1 ? <Offer code={table.code} name={myName} /> : null;
  const { id, name, standing, uninvited } = club;
  const title = (
    <b>
      <bdi>{name}</bdi>
    </b>
  );
  if (!id)
    return (
      <p class="club-note">
        <span>You are a guest of {title}. Its members will see the result.</span>
      </p>
    );
  const invite = () => bringToClub(BASE, table.code, id).then(reload, report);
  return (
    <div class="club-note" aria-live="polite">
      <Crest id={id} />
      {standing === 'invited' ? (
        <>
          <p>You are invited to {title}, where this game is on record.</p>
          <Button look="main" onClick={() => accept(id, myName).catch(report)}>
            Join the club
          </Button>
        </>
      ) : (
        <>
          <p>
            {over ? 'On record in' : 'A table of'} {title}.
          </p>
          {uninvited && <Button onClick={invite}>Invite the guests</Button>}
          <a class="button" href={clubAddress(id)}>
            Go to the club
          </a>
        </>
      )}
    </div>
  );
}

/** Only somebody with a profile, and a seat or an office, is told anything. */
export const TableClub = ({ snapshot }: Pick<TableProps, 'snapshot'>) =>
  profile.value && belongs(snapshot.table, snapshot.person) ? <Known snapshot={snapshot} /> : null;
