import type { ComponentChildren } from 'preact';

/** Lines that arrive at the bottom and are read out. It can be focused, so that a keyboard can scroll it. */
export const Feed = ({
  label,
  role,
  children,
}: {
  label: string;
  role: 'log' | 'region';
  children: ComponentChildren;
}) => (
  <div {...{ role, 'aria-label': label, tabIndex: 0 }} class="feed" aria-live="polite">
    <div>{children}</div>
  </div>
);
