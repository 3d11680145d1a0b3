// Where an invite link leads a newcomer: who is here, and the choice to join or to watch. It is in the first script that
// a page loads, and is shown while the game's own scripts are on their way. A press waits for them.
import { sameName, tidy } from '@monster-trainer/engine/core';
import type { Invitation } from '@monster-trainer/protocol/table';
import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Emblem } from '../../ui/Emblem.tsx';
import { Form } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { toast } from '../../ui/toasts.tsx';
import { myName } from '../credentials.ts';
import { NAME_MISSING, NOT_ANSWERING } from '../words/refusals.ts';
import { NameAndCounter } from './NameAndCounter.tsx';

export interface DoorView extends Pick<Invitation, 'host' | 'phase' | 'players'> {
  about: string;
  /** The viewer is the host. */
  own?: boolean;
  /** Why there is no seat to be had. */
  shut?: string | null;
  /** The server is slow to let the page in. */
  slow?: boolean;
  /** Only once the table has been joined. */
  table?: {
    sit(): Promise<unknown>;
    watch(): Promise<unknown>;
    tools: ComponentChildren;
    alreadyPlaying(onClose: () => void): ComponentChildren;
  };
}

/** One door stays on the page from the invitation to the answer, so that it keeps its focus, its caret and its dialog. */
export const shownDoor = signal<DoorView | null>(null);

export function Door({ view: { host, phase, players, about, own, shut, slow, table } }: { view: DoorView }) {
  const [wish, setWish] = useState<'sit' | 'watch' | null>(null);
  const [returning, setReturning] = useState(false);
  useLayoutEffect(() => {
    if (wish) void table?.[wish]().finally(() => setWish(null));
  }, [wish, !table]);
  const ask = (next: 'sit' | 'watch') => {
    if (next === 'sit' && !tidy(myName.value)) toast(NAME_MISSING);
    else if (!wish || !table) setWish(next);
  };
  const namesake = players.find(({ name, bot }) => !bot && sameName(name, myName.value));
  const wayBack = !own && (
    <Button
      icon="people"
      look={namesake ? 'main' : 'plain'}
      pending={returning && !table}
      onClick={() => setReturning(true)}
    >
      I am already playing
    </Button>
  );
  return (
    <Page title="Join a game" tools={table?.tools}>
      <section class="paper notice stack door">
        <h1>
          {own ? (
            'Your table is ready'
          ) : host ? (
            <>
              <bdi>{host}</bdi>’s table
            </>
          ) : (
            'You are invited'
          )}
        </h1>
        <p class="aside door-about">{about}</p>
        <p class="players">
          {players.map(({ name, counter }) => (
            <span key={counter}>
              <Emblem counter={counter} />
              <bdi>{name}</bdi>
            </span>
          ))}
        </p>
        {/* First, since an alert's link brings players here on devices that the site does not know. */}
        {phase === 'playing' && wayBack}
        <Form class="stack" onSubmit={() => ask(shut ? 'watch' : 'sit')}>
          <NameAndCounter taken={players.map(({ counter }) => counter)} seatless={!!shut} />
          {namesake ? (
            <p class="warning" role="status">
              <bdi>{namesake.name}</bdi> has a seat here already. If that is you, press “I am already playing”.
            </p>
          ) : (
            shut && <p class="warning">{shut}</p>
          )}
          <div class="pair">
            {!shut && (
              <Button submit look={namesake ? 'plain' : 'main'} icon="dice" pending={wish === 'sit'}>
                Join
              </Button>
            )}
            <Button
              icon="watch"
              look={shut && !namesake ? 'main' : 'plain'}
              pending={wish === 'watch'}
              onClick={() => ask('watch')}
            >
              Watch
            </Button>
          </div>
        </Form>
        {phase !== 'playing' && namesake && wayBack}
        {slow && (
          <p class="warning" role="status">
            {NOT_ANSWERING}
          </p>
        )}
        {returning && table?.alreadyPlaying(() => setReturning(false))}
      </section>
    </Page>
  );
}
