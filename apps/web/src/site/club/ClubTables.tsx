// A club's tables that have not ended, and a button to start one of each game.
import { changeClub, createGame } from '@monster-trainer/client/core';
import type { Club, ClubTable } from '@monster-trainer/protocol/table';
import { useState } from 'preact/hooks';
import { GAMES } from '../../games.ts';
import { BASE, goTo } from '../../route.ts';
import { changeCredentials, myCounter, myName } from '../../table/credentials.ts';
import { wordFailure } from '../../table/words/refusals.ts';
import { Button } from '../../ui/Button.tsx';
import { Question } from '../../ui/Confirm.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Emblem } from '../../ui/Emblem.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { toast } from '../../ui/toasts.tsx';
import { GroupChat } from '../alerts/GroupChat.tsx';
import { gameName } from '../words.ts';
import { useAttempt } from './use-attempt.ts';

/** Goes to a table and takes a seat there, as the member is known in the club. */
function sitAt(club: Club, code: string, ruleset: string): void {
  const me = club.members.find(({ id }) => id === club.me);
  if (me) [myName.value, myCounter.value] = [me.name, me.counter];
  changeCredentials(code, { ruleset, joinAction: 'sit' });
  goTo(`g/${code}`);
}

function Way({ club, table: { code, ruleset, mine, myMove, open } }: { club: Club; table: ClubTable }) {
  if (!code) return null;
  if (!mine && open)
    return (
      <Button look="main" onClick={() => sitAt(club, code, ruleset)}>
        Join
      </Button>
    );
  return (
    <a class={`button${myMove ? ' main' : ''}`} href={`g/${code}${mine ? '' : '?watch'}`}>
      {mine ? 'Continue' : 'Watch'}
    </a>
  );
}

function Row({ club, table, onDrop }: { club: Club; table: ClubTable; onDrop?(): void }) {
  const { ruleset, phase, players, locked, myMove } = table;
  return (
    <li>
      <div>
        <h3>{gameName(ruleset)}</h3>
        <p class="players">
          {players.map(({ name, counter }, at) => (
            <span key={at}>
              <Emblem counter={counter} />
              <bdi>{name}</bdi>
            </span>
          ))}
        </p>
        <p class="row aside">
          {myMove && <b class="tag gold">Your turn</b>}
          {locked && (
            <b class="tag">
              <Icon name="lock" />
              Locked
            </b>
          )}
          {phase === 'lobby' ? 'Gathering players' : 'Under way'}
        </p>
      </div>
      {onDrop && (
        <Button look="quiet" onClick={onDrop}>
          Take off
        </Button>
      )}
      <Way club={club} table={table} />
    </li>
  );
}

export function ClubTables({ club, onInvite, onChanged }: { club: Club; onInvite(): void; onChanged(): void }) {
  const { busy, problem, attempt } = useAttempt();
  const [dropping, setDropping] = useState<string | null>(null);
  const start = async (ruleset: string) => {
    const { code } = await createGame(BASE, { ruleset, club: club.id });
    changeCredentials(code, { created: true });
    sitAt(club, code, ruleset);
  };
  const drop = (table: string) =>
    changeClub(BASE, club.id, { type: 'dropTable', table }).then(onChanged, (error) => toast(wordFailure(error)));
  return (
    <section class="paper stack club-tables" aria-labelledby="club-tables">
      <h2 id="club-tables">Tables</h2>
      {club.members.length === 1 && (
        <div class="club-note">
          <p>
            <b>It is only you so far.</b> One link lets your friends in.
          </p>
          <Button look="main" icon="link" onClick={onInvite}>
            Invite friends
          </Button>
        </div>
      )}
      <ul aria-live="polite" aria-relevant="additions">
        {club.tables.map((table) => (
          <Row
            key={table.id}
            club={club}
            table={table}
            onDrop={club.owner === club.me ? () => setDropping(table.id) : undefined}
          />
        ))}
      </ul>
      {club.tables.length === 0 && (
        <p class="aside">Nobody is playing just now. Start a table, and it appears here for every member.</p>
      )}
      <div class="club-starts">
        {GAMES.map(({ id, name, about }) => (
          <Button key={id} icon="dice" disabled={busy} onClick={() => attempt(() => start(id))}>
            <span>
              Start {name}
              <span class="aside">{about}</span>
            </span>
          </Button>
        ))}
      </div>
      <DialogButton icon="chat" title="Post to Discord">
        <GroupChat of={{ club: club.id }} />
      </DialogButton>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {dropping && (
        <Question
          question="Its players can play on, but it leaves this page and its result will not count here."
          yes="Yes, take it off"
          onConfirm={() => drop(dropping)}
          onClose={() => setDropping(null)}
        />
      )}
    </section>
  );
}
