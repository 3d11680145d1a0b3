// A thread's posts, the latest at the bottom. Give each thread's a key of its own.
import type { Post } from '@monster-trainer/protocol/table';
import { type ComponentType, Fragment } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Feed } from '../../ui/Feed.tsx';
import { useLoaded } from '../../ui/loading.tsx';
import { toast } from '../../ui/toasts.tsx';
import type { TableSnapshot } from '../session.ts';
import { PostView } from './PostView.tsx';
import { useSeen } from './use-seen.ts';
import type { Writing } from './writing.ts';

export interface ThreadProps {
  writing: Writing;
  snapshot: TableSnapshot;
  thread: string;
}

export interface ShownPostProps extends ThreadProps {
  post: Post;
}

interface PostsProps extends ThreadProps {
  label: string;
  /** Said above the first post, where nothing else says what the thread is. */
  intro?: string;
  /** Something lies over it, so nothing in it is being read. */
  covered?: boolean;
  Shown?: ComponentType<ShownPostProps>;
}

const BLANKS: Record<string, string> = {
  table: 'Nobody has said anything yet.',
  letter: 'No letters yet.',
  notes: 'Keep your plans, debts and suspicions here.',
};
const NOT_FETCHED = 'The posts could not be fetched.';

export function Posts({ label, intro, covered, Shown = PostView, ...props }: PostsProps) {
  const { writing, thread: id } = props;
  const { kind, read, last } = writing.thread(id);
  const page = writing.pages.value[id];
  const [tries, setTries] = useState(0);
  const { value: loaded, error } = useLoaded(
    () => writing.load(id).then(() => true),
    [writing, writing.joins.value, tries],
  );
  const holder = useRef<HTMLDivElement>(null);
  const reading = useSeen(holder) && !covered && !!loaded;

  // The line stays where the reader began, though what follows it is marked as read at once.
  const [firstNew, setFirstNew] = useState<number | null>(null);
  const wasReading = useRef(false);
  useEffect(() => {
    if (reading && !wasReading.current) setFirstNew(read < last ? read + 1 : null);
    wasReading.current = reading;
    if (reading) writing.markRead(id);
  }, [reading, last]);
  useLayoutEffect(() => {
    const [feed, line] = ['.feed', '.new-posts'].map((name) => holder.current?.querySelector(name));
    if (feed && line) feed.scrollTop += line.getBoundingClientRect().top - feed.getBoundingClientRect().top;
  }, [firstNew]);

  const posts = page?.posts.filter(({ text }) => text !== '' || kind !== 'notes') ?? [];
  const earlier = () => writing.load(id, page?.posts[0]?.number).catch(() => toast(NOT_FETCHED));
  return (
    <div ref={holder} class="posts">
      <Feed label={label} role="region">
        {loaded && page?.more && (
          <Button look="quiet" onClick={earlier}>
            Earlier posts
          </Button>
        )}
        {intro && !page?.more && <p class="aside">{intro}</p>}
        {loaded && !intro && posts.length === 0 && (
          <p class="aside">{BLANKS[kind] ?? 'Nothing has been written here yet.'}</p>
        )}
        {posts.map((post) => (
          <Fragment key={post.number}>
            {post.number === firstNew && <p class="new-posts">New</p>}
            <Shown {...props} post={post} />
          </Fragment>
        ))}
        {error && (
          <div class="warning row spread">
            {NOT_FETCHED}
            <Button onClick={() => setTries(tries + 1)}>Try again</Button>
          </div>
        )}
      </Feed>
    </div>
  );
}
