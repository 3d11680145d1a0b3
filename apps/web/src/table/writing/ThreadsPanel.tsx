// The chat panel of a game that has threads. Talk goes on in it, and it opens letters, notes and the rest in a dialog.

import { notesOf, TABLE_THREAD, type Thread } from '@monster-trainer/protocol/table';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useDraft } from '../../ui/draft.ts';
import { Icon } from '../../ui/Icon.tsx';
import { lazily } from '../../ui/loading.tsx';
import { capital } from '../../ui/text.ts';
import { useResumedTyping } from '../../ui/typing.ts';
import { onTv } from '../play/tv.ts';
import type { TableProps } from '../session.ts';
import { currentWriting } from './current.ts';
import { PostForm } from './PostForm.tsx';
import { Posts } from './Posts.tsx';
import { Unread } from './Unread.tsx';
import { iconOf, wordReaders } from './words.ts';
import { Writing } from './writing.ts';
import './writing.css';

const ThreadsDialog = lazily(async () => (await import('./ThreadsDialog.tsx')).ThreadsDialog);

function Panel({ session, snapshot }: TableProps) {
  const { seat, person } = snapshot;
  const writing = useMemo(() => new Writing(session), []);
  useLayoutEffect(() => {
    const stop = writing.follow();
    currentWriting.value = writing;
    return () => {
      stop();
      if (currentWriting.peek() === writing) currentWriting.value = null;
    };
  }, []);
  const holder = useResumedTyping('chat');

  const [picked, pick] = useState(TABLE_THREAD);
  const [unsent] = useDraft(`post:${picked}`, '');
  const shown = writing.thread(picked);
  const successor = !shown.open && seat && shown.seats.length > 0 ? writing.threadFor(shown.kind, seat)?.id : undefined;
  useEffect(() => {
    if (successor && unsent === '') pick(successor);
  }, [successor, unsent === '']);
  const kinds = new Set(
    Object.values(writing.threads.value).flatMap(({ kind, seats }) => (seats.length > 0 ? kind : [])),
  );
  // One that closes keeps its tab while it is shown, so that words being typed go to no other thread.
  const ofKind = (kind: string) => (shown.kind === kind ? shown : seat && writing.threadFor(kind, seat));
  const tabs = [writing.thread(TABLE_THREAD), ...[...kinds].sort().flatMap((kind) => ofKind(kind) || [])];
  const isLetter = ({ kind }: Thread) => kind === 'letter';
  const opened = writing.opened.value;
  const opener = (kind: string, text: string, target: NonNullable<typeof opened>, unread = 0) => (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => {
        writing.opened.value = target;
      }}
    >
      <Icon name={iconOf(kind)} />
      {text}
      <Unread count={unread} />
    </button>
  );
  const props = { writing, snapshot, thread: picked };
  return (
    <div ref={holder} class="chat threads">
      <fieldset class="thread-tabs" aria-label="Threads">
        {tabs.map(({ id, kind, last, read, mentioned }) => (
          <button key={id} type="button" aria-pressed={id === picked} onClick={() => pick(id)}>
            <Icon name={iconOf(kind)} />
            {capital(kind)}
            <Unread count={last - read} called={mentioned > read} />
          </button>
        ))}
        {opener('letter', 'Letters', { list: 'letters' }, writing.unread(isLetter))}
        {opener('notes', 'Notes', { thread: notesOf(person) })}
        {opener(
          'all',
          'All',
          { list: 'all' },
          writing.unread((thread) => !isLetter(thread) && !tabs.some(({ id }) => id === thread.id)),
        )}
      </fieldset>
      <Posts
        key={picked}
        {...props}
        label="Chat"
        intro={shown.seats.length > 0 ? `${shown.title}. ${wordReaders(snapshot, shown)}` : undefined}
        covered={opened !== null}
      />
      <PostForm {...props} brief />
      {opened && <ThreadsDialog {...props} />}
    </div>
  );
}

export function ThreadsPanel(props: TableProps) {
  const { table, seat, person } = props.snapshot;
  return onTv.value ? null : <Panel key={`${person} ${seat} ${person === table.referee}`} {...props} />;
}
