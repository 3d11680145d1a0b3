// A club's page, or its door for somebody who is not a member.
import { ApiError, fetchClub, fetchClubRecords } from '@monster-trainer/client/core';
import type { Club } from '@monster-trainer/protocol/table';
import { useEffect, useState } from 'preact/hooks';
import { BASE, goTo, route } from '../../route.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Message, Page } from '../../ui/Page.tsx';
import { PhraseOffer } from '../profile/Phrase.tsx';
import { syncProfile } from '../profile/profile.ts';
import { Banner } from './Banner.tsx';
import { ClubDoor } from './ClubDoor.tsx';
import { ClubInvite } from './ClubInvite.tsx';
import { ClubSettings } from './ClubSettings.tsx';
import { ClubTables } from './ClubTables.tsx';
import { Hall } from './Hall.tsx';
import { clubAddress, readClubLink } from './link.ts';
import { PastGames } from './PastGames.tsx';
import { Records } from './Records.tsx';
import { usePages } from './use-pages.ts';
import { usePolled } from './use-polled.ts';
import './club.css';

const REFRESH_MS = { club: 2500, door: 60_000 };

function Clubhouse({ club, offline, reload }: { club: Club; offline: boolean; reload(): void }) {
  const [dialog, setDialog] = useState<'invite' | 'settings' | null>(null);
  const { value: records } = useLoaded(() => fetchClubRecords(BASE, club.id), [club.edition, club.members.length]);
  const champions = usePages(club, true);
  const close = () => setDialog(null);
  const invite = () => setDialog('invite');
  // So that the address in the bar is the club's link.
  useEffect(() => {
    if (route.peek().hash !== club.key) goTo(clubAddress(club.id, club.key), { replace: true });
  }, [club.key]);
  const tools = (
    <>
      <Button look="quiet" icon="link" onClick={invite}>
        Invite
      </Button>
      <Button look="quiet" icon="people" onClick={() => setDialog('settings')}>
        Members
      </Button>
    </>
  );
  return (
    <Page title={club.name} tools={tools}>
      <div class="club">
        {offline && (
          <p class="warning" role="alert">
            The server cannot be reached, so this page may be out of date. It will catch up by itself.
          </p>
        )}
        <Banner club={club} reigning={champions.latest} />
        <ClubTables club={club} onInvite={invite} onChanged={reload} />
        {records && (
          <Records club={club} records={records}>
            <Hall club={club} pages={champions} />
          </Records>
        )}
        {club.games > 0 && <PastGames club={club} />}
        <PhraseOffer />
      </div>
      {dialog === 'invite' && <ClubInvite club={club} onClose={close} />}
      {dialog === 'settings' && <ClubSettings club={club} onChanged={reload} onClose={close} />}
    </Page>
  );
}

const isShutOut = (error?: Error): boolean =>
  error instanceof ApiError && ['noSuchClub', 'signedOut', 'removedFromClub'].includes(error.code);

function ClubOrDoor({ id, secret }: { id: string; secret?: string }) {
  // Null for somebody who is not a member, which is no fault.
  const load = async (): Promise<Club | null> =>
    fetchClub(BASE, id).catch((error: Error) => (isShutOut(error) ? null : Promise.reject(error)));
  const { value: club, error, reload } = usePolled(load, (found) => REFRESH_MS[found === null ? 'door' : 'club']);
  if (club) return <Clubhouse club={club} offline={!!error} reload={reload} />;
  if (club === null) return <ClubDoor id={id} secret={secret} onIn={reload} />;
  return error ? <Message title="The club cannot be reached">{wordFailure(error)}</Message> : null;
}

export function ClubScreen() {
  const link = readClubLink(route.value.href.slice(BASE.length));
  useEffect(() => void syncProfile().catch(() => {}), []);
  if (!link)
    return (
      <Message title="That link is not right">It is cut short, or has been changed. Ask a member for it again.</Message>
    );
  return <ClubOrDoor id={link.id} secret={link.key} />;
}
