// Every thread that the reader has, and everybody to whom they could write.
import {
  belongs,
  lettersBetween,
  notesOf,
  type Person,
  TABLE_THREAD,
  type Thread,
} from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { listOf } from '../../ui/text.ts';
import type { TableSnapshot } from '../session.ts';
import type { ThreadProps } from './Posts.tsx';
import { Unread } from './Unread.tsx';
import { iconOf, wordSeats, wordThread, wordTime } from './words.ts';

const MOST_SPECTATORS = 20;

/** The referee, the players, and the spectators who have given a name. */
function correspondentsAt({ table, presence, person }: TableSnapshot): Person[] {
  const members = [table.referee, ...table.seating.map((seat) => table.seats[seat]?.person), table.host];
  const watching = Object.keys(presence.people).filter((other) => presence.people[other] && !belongs(table, other));
  const everybody = new Set([...members.flatMap((member) => member ?? []), ...watching.slice(0, MOST_SPECTATORS)]);
  return [...everybody].filter((other) => other !== person);
}

const latestFirst = (threads: Thread[]): Thread[] =>
  threads.toSorted((one, other) => Number(other.open) - Number(one.open) || other.at - one.at);

export function lettersIn({ writing, snapshot }: Omit<ThreadProps, 'thread'>): Thread[] {
  const begun = Object.values(writing.threads.value).filter(({ kind }) => kind === 'letter');
  const ids = [
    ...begun.map(({ id }) => id),
    ...correspondentsAt(snapshot).map((other) => lettersBetween(snapshot.person, other)),
  ];
  return latestFirst([...new Set(ids)].map((id) => writing.thread(id)));
}

export function ThreadList({
  lettersOnly,
  children,
  ...props
}: ThreadProps & { lettersOnly: boolean; children: ComponentChildren }) {
  const { writing, snapshot, thread: shown } = props;
  const entry = (thread: Thread) => {
    const { id, kind, seats, last, read, mentioned, at } = thread;
    const open = () => {
      writing.opened.value = { thread: id };
    };
    return (
      <li key={id}>
        <button type="button" aria-current={id === shown} onClick={open}>
          <Icon name={iconOf(kind)} />
          <span>
            <bdi>{wordThread(snapshot, thread)}</bdi>{' '}
            <span class="aside">
              {[listOf(wordSeats(snapshot, seats)), last > 0 && wordTime(at)].filter(Boolean).join(' · ')}
            </span>
          </span>
          <Unread count={last - read} called={kind !== 'letter' && mentioned > read} />
        </button>
      </li>
    );
  };
  const games = Object.values(writing.threads.value).filter(
    ({ seats, open, last }) => seats.length > 0 && (open || last > 0),
  );
  const letters = lettersIn(props);
  const next = writing.next.value;
  return (
    <nav class={`thread-list${lettersOnly ? ' letters-only' : ''}`} aria-label="All threads">
      <ul>{[TABLE_THREAD, notesOf(snapshot.person)].map((id) => entry(writing.thread(id)))}</ul>
      <section class="thread-letters">
        <h3 class="label">Letters</h3>
        {letters.length > 0 ? (
          <ul>{letters.map(entry)}</ul>
        ) : (
          <p class="aside">There is nobody else here to write to.</p>
        )}
      </section>
      {games.length > 0 && (
        <section>
          <h3 class="label">From the game</h3>
          <ul>{latestFirst(games).map(entry)}</ul>
        </section>
      )}
      {next !== null && (
        <Button look="quiet" onClick={() => writing.list(next)}>
          Earlier threads
        </Button>
      )}
      {children}
    </nav>
  );
}
