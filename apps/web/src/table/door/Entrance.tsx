// Settling who this browser is at a table before it joins. Where that is in doubt, the player is asked.
import { ApiError, choosePlace, placesAt } from '@monster-trainer/client/core';
import type { HttpErrorCode, Place } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BASE, goTo } from '../../route.ts';
import { identifyAt, profile } from '../../site/profile/profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Message } from '../../ui/Page.tsx';
import { toast } from '../../ui/toasts.tsx';
import { changeCredentials, credentialsFor, saveCredentials } from '../credentials.ts';
import { Connecting } from './Connecting.tsx';
import { shownDoor } from './Door.tsx';
import type { PrivateLink } from './private-link.ts';

const RETRY_MS = 2000;
const UNREADABLE: HttpErrorCode[] = ['damaged', 'laterRelease'];

/** Null when there is nothing more to ask. */
type Doubt =
  | { is: 'swap'; mine: Place; theirs: Place; token: string }
  | { is: 'claim'; mine: Place }
  | { is: 'several'; places: Place[] }
  | null;

const wordPlace = ({ name, referee }: Place): string => name ?? (referee ? 'the referee' : 'the host');

async function playAs(code: string, { person }: Place): Promise<null> {
  if (!credentialsFor(code).token) await choosePlace(BASE, code, person);
  changeCredentials(code, { chosen: person, seated: undefined });
  return null;
}

async function takeLink(code: string, token: string, place: Place): Promise<null> {
  saveCredentials(code, { token, commitment: credentialsFor(code).commitment });
  await identifyAt(code);
  return playAs(code, place);
}

async function doubtAt(code: string, link: PrivateLink | null): Promise<Doubt> {
  await identifyAt(code);
  if (!link?.secret && !profile.peek()?.doubled.includes(code)) return null;
  const { token, chosen } = credentialsFor(code);
  const places = await placesAt(BASE, code, token);
  const [mine] = places;
  if (link?.kind === 'seat' && link.secret) {
    const [theirs] = await placesAt(BASE, code, link.secret);
    if (theirs && places.some(({ person }) => person === theirs.person)) return playAs(code, theirs);
    if (theirs) return mine ? { is: 'swap', mine, theirs, token: link.secret } : takeLink(code, link.secret, theirs);
    toast('That link no longer holds a seat at this table.');
  }
  if (link?.kind === 'claim' && mine && mine.name === null) return { is: 'claim', mine };
  return places.length > 1 && mine?.person !== chosen ? { is: 'several', places } : null;
}

interface EntranceProps {
  code: string;
  link: PrivateLink | null;
  /** The table itself. `ticket` is the link's, unless the player has turned it down. */
  children(ticket?: string): ComponentChildren;
}

export function Entrance({ code, link: given, children }: EntranceProps) {
  const [link, setLink] = useState(given);
  const [step, setStep] = useState<{ run(): Promise<Doubt>; failed?: boolean }>({ run: () => doubtAt(code, link) });
  const [settled, setSettled] = useState<{ step: typeof step; doubt: Doubt }>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    step.run().then(
      (doubt) => {
        if (doubt) shownDoor.value = null;
        setSettled({ step, doubt });
      },
      (error) => {
        // Joining meets the same fault, and has the words for it.
        if (error instanceof ApiError && UNREADABLE.includes(error.code)) setSettled({ step, doubt: null });
        else timer = setTimeout(() => setStep({ run: () => doubtAt(code, link), failed: true }), RETRY_MS);
      },
    );
    return () => clearTimeout(timer);
  }, [step]);
  if (settled?.step !== step) return <Connecting slow={step.failed} />;

  const { doubt } = settled;
  const ignoreLink = () => {
    goTo(`g/${code}`, { replace: true });
    setLink(null);
    setStep({ run: () => doubtAt(code, null) });
  };
  switch (doubt?.is) {
    case undefined:
      return <>{children((link?.kind === 'claim' && link.secret) || undefined)}</>;
    case 'swap':
      return (
        <Message title="Swap seats?">
          <p>
            At this table you are <bdi>{wordPlace(doubt.mine)}</bdi>, and this link is for{' '}
            <bdi>{wordPlace(doubt.theirs)}</bdi>.{' '}
            {credentialsFor(code).token
              ? 'If you swap, this browser forgets its own place.'
              : 'If you swap, your profile keeps both, and you can swap back.'}
          </p>
          <div class="pair">
            <Button look="main" onClick={ignoreLink}>
              {doubt.mine.name === null ? `Stay ${wordPlace(doubt.mine)}` : 'Keep my seat'}
            </Button>
            <Button onClick={() => setStep({ run: () => takeLink(code, doubt.token, doubt.theirs) })}>
              Take the link’s seat
            </Button>
          </div>
        </Message>
      );
    case 'claim':
      return (
        <Message title="Use this link yourself?">
          <p>
            At this table you are {wordPlace(doubt.mine)}. This link works once, for whoever opens it first.
            {doubt.mine.referee && ' A referee cannot also have a seat.'}
          </p>
          <div class="pair">
            <Button look="main" onClick={ignoreLink}>
              {`Stay ${wordPlace(doubt.mine)}`}
            </Button>
            <Button onClick={() => setSettled({ step, doubt: null })}>Use the link</Button>
          </div>
        </Message>
      );
    case 'several':
      return (
        <Message title="Who are you here?">
          <p>Your profile has more than one place at this table. You can change your mind from the table’s menu.</p>
          {doubt.places.map((place) => (
            <Button key={place.person} onClick={() => setStep({ run: () => playAs(code, place) })}>
              {`Go on as ${wordPlace(place)}`}
            </Button>
          ))}
        </Message>
      );
  }
}
