import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';

const NEAR_THE_END_PX = 40;

/** Lines that arrive at the bottom and are read out. It follows them, unless the reader has scrolled back. */
export function Feed({
  label,
  role,
  children,
}: {
  label: string;
  role: 'log' | 'region';
  children: ComponentChildren;
}) {
  const feed = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = () => following.current && feed.current?.scrollTo(0, feed.current.scrollHeight);
  useLayoutEffect(() => void follow());
  useEffect(() => {
    const resizes = new ResizeObserver(follow);
    if (feed.current) resizes.observe(feed.current);
    return () => resizes.disconnect();
  }, []);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }) => {
    following.current = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END_PX;
  };
  return (
    <div {...{ role, 'aria-label': label, tabIndex: 0 }} ref={feed} class="feed" aria-live="polite" onScroll={onScroll}>
      {children}
    </div>
  );
}
