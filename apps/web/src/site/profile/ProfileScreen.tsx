// The page of a browser's profile: its phrase, its devices, and the ways into another or out of it.
import { deleteProfile } from '@monster-trainer/client/core';
import type { Profile } from '@monster-trainer/protocol/table';
import { BASE, goTo } from '../../route.ts';
import { myCounter, myName } from '../../table/credentials.ts';
import { FaceButton } from '../../table/face/FaceButton.tsx';
import { wordFailure } from '../../table/words/refusals.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { Message, Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toasts.tsx';
import { ProfileAlerts } from '../alerts/AlertsForm.tsx';
import { TemporaryAddress } from '../TemporaryAddress.tsx';
import { Devices } from './Devices.tsx';
import { Keepsakes } from './keepsakes/Keepsakes.tsx';
import { PhraseButton } from './Phrase.tsx';
import { leaveProfile, profile, syncProfile } from './profile.ts';
import { RecoverProfile } from './RecoverProfile.tsx';
import './profile.css';

function recovered(): void {
  toast('Welcome back.');
  goTo('./');
}

async function erase(): Promise<void> {
  await deleteProfile(BASE);
  leaveProfile();
  [myName.value, myCounter.value] = ['', null];
  toast('Your profile has been deleted.');
  goTo('./');
}

const Recover = () => (
  <>
    <p>Type your recovery phrase. Or, on a device that has your games, open My profile and choose “Add a device”.</p>
    <RecoverProfile onRecovered={recovered} />
  </>
);

const Known = ({ held }: { held: Profile }) => (
  <Page title="My profile">
    <div class="profile stack">
      <section class="paper stack">
        <div class="with-face">
          <h1>My profile</h1>
          <FaceButton name={myName.value} />
        </div>
        <p>
          It holds your face and your seats at every table on this site, with no password or email. Nobody else can see
          it.
        </p>
        <h2>Recovery phrase</h2>
        <p>
          {held.hasPhrase
            ? 'You have a phrase, which brings your games back in any browser. If you have lost it, make a new one.'
            : 'You have no phrase yet. If this browser ever forgets you, one will bring your games back.'}
        </p>
        <TemporaryAddress>Only your phrase will bring your games and clubs to the new one.</TemporaryAddress>
        <PhraseButton />
      </section>
      <Keepsakes />
      <section class="paper stack" aria-labelledby="my-alerts">
        <h2 id="my-alerts">Alerts</h2>
        <ProfileAlerts />
      </section>
      <Devices of={held} />
      <section class="paper stack">
        <h2>Played somewhere else?</h2>
        <Recover />
      </section>
      <section class="paper stack">
        <h2>Leave for good</h2>
        <p>
          Your face, devices, phrase, alerts and collection are erased. You leave your clubs, and one that you own
          passes to its longest-standing member. What you played and said stays at its tables.
        </p>
        <Confirm
          icon="exit"
          text="Delete my profile"
          question="You will lose your seat at every table, on every device. If others are waiting for you in a game, resign from it first."
          onConfirm={() => erase().catch((error) => toast(wordFailure(error)))}
        />
      </section>
    </div>
  </Page>
);

export function ProfileScreen() {
  const { value, error } = useLoaded(() => syncProfile(), []);
  if (profile.value) return <Known held={profile.value} />;
  if (value === undefined)
    return <Message title="My profile">{error && <p role="alert">{wordFailure(error)}</p>}</Message>;
  return (
    <Message title="Played here before?">
      <Recover />
      <p class="aside">With neither, open your game’s link and choose “I am already playing”.</p>
    </Message>
  );
}
