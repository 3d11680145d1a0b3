import type { Call } from '@monster-trainer/engine/ichi';
import type { ComponentChildren } from 'preact';
import './notices.css';

export interface BillPaperProps {
  kind: Call['kind'] | 'beacon';
  banner: string;
  title: string;
  picture: ComponentChildren;
  children: ComponentChildren;
}

/** One sheet on the notice board. */
export const BillPaper = ({ kind, banner, title, picture, children }: BillPaperProps) => (
  <li class={`bill bill-${kind}`}>
    <h3>
      <span class="bill-banner">{banner}</span> <bdi>{title}</bdi>
    </h3>
    <div class="bill-picture">{picture}</div>
    {children}
  </li>
);
