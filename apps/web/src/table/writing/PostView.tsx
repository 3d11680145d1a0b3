import { type Post, seatById, verifyPostDice } from '@monster-trainer/protocol/table';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Avatar } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Prose } from '../../ui/prose/Prose.tsx';
import type { TableSnapshot } from '../session.ts';
import { Rolls } from './Rolls.tsx';
import { wordTime, wordVoice, wordWriter } from './words.ts';
import './posts.css';

interface PostProps {
  snapshot: TableSnapshot;
  thread: string;
  post: Post;
  /** Beside its heading. */
  tools?: ComponentChildren;
  /** In place of its text. */
  editor?: ComponentChildren;
}

export function PostView({ snapshot: { table, person }, thread, post, tools, editor }: PostProps) {
  const { seat, dice, text, character, referee } = post;
  const player = seatById(table, seat);
  const mentions = useMemo(() => post.mentions?.map(({ name }) => name), [post]);
  const verified = useMemo(
    () => dice && verifyPostDice(table, thread, dice),
    [dice, table.revealed?.epoch, table.secret],
  );
  const called = post.mentions?.some((mention) => mention.person === person);
  const voice = wordVoice(post);
  const isWatcher = !seat && !referee && post.name !== '' && post.person !== table.host;
  return (
    <div class={`post${character === undefined ? '' : ' in-character'}${called ? ' called' : ''}`}>
      <div class="post-heading">
        {player ? <Avatar seat={player} /> : <Icon name={referee ? 'write' : 'watch'} />}
        <b>
          <bdi>{voice}</bdi>
        </b>{' '}
        {referee && voice !== 'The referee' && <span class="tag gold">Referee</span>}
        {isWatcher && <span class="tag">Watching</span>}
        {character !== undefined && <span class="unseen"> in character </span>}
        {character && character !== post.name && <bdi class="aside">({wordWriter(post)})</bdi>}{' '}
        <time class="aside" dateTime={new Date(post.at).toISOString()}>
          {post.revised && text && 'edited · '}
          {wordTime(post.at)}
        </time>
        {tools}
      </div>
      {editor ?? (text ? <Prose text={text} mentions={mentions} /> : <div class="aside">This was erased.</div>)}
      {dice && <Rolls dice={dice} verified={verified} />}
    </div>
  );
}
